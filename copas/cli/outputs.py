"""Joins a voice or the terminal, the audio and the transcript into the interface's one output."""

from collections.abc import Callable

from copas.devices.audio import Audio
from copas.devices.printer import print_line
from copas.devices.speech import Speech
from copas.devices.voice import Utterance
from copas.storage.transcript import Transcript


class Outputs:
    """With no `speech`, announcements are printed, for a screen reader to read by itself."""

    def __init__(
        self, audio: Audio, transcript: Transcript | None, on_unread: Callable[[], None]
    ) -> None:
        self.speech: Speech | None = None
        self.audio = audio
        self._transcript = transcript
        self._on_unread = on_unread

    def say(self, speech: str, braille: str, *, language: str, interrupt: bool) -> None:
        if self.speech:
            self.speech.say(Utterance(speech, braille, language, interrupt))
        elif not print_line(speech):
            self._on_unread()
        self._log("speech", speech)
        self._log("braille", braille)

    def stop_speech(self) -> None:
        if self.speech:
            self.speech.stop()

    def play(self, cue: str, pan: float, volume: float) -> None:
        self.audio.play(cue, pan, volume)
        self._log("cue", str(cue))

    def close(self) -> None:
        for part in (self._transcript, self.audio, self.speech):
            if part:
                part.close()

    def _log(self, kind: str, text: str) -> None:
        if self._transcript:
            self._transcript.add(kind, text)
