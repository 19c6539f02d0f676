"""Combines the voice or the terminal, the audio and the transcript into the interface's output."""

from collections.abc import Callable
from functools import partial

from copas.audio.files import LIMITS
from copas.audio.take_picker import TakePicker
from copas.cli.window_attempt import WindowAttempt
from copas.devices.audio import CuePlayer
from copas.devices.printer import print_line
from copas.devices.speech.speech_thread import (
    SpeechThread,
    create_platform_voice,
    unsupported_python_messages,
)
from copas.devices.speech.voice import Delivery, Utterance
from copas.narration.cues import Cue, SoundRoute
from copas.settings.preferences import Preferences
from copas.settings.values import BadInput
from copas.storage.folders import expand_user, home
from copas.storage.os_errors import file_error_cause
from copas.storage.transcript import Transcript
from copas.ui.core.ports import OutputCapabilities, SpeechOutcome
from copas.ui.core.scheduler import Scheduler

# The kind of transcript entry that records each way in which a line can end.
_OUTCOME_KINDS = {
    SpeechOutcome.SPOKEN: "speech-end",
    SpeechOutcome.OVER: "speech-end",
    SpeechOutcome.CUT: "speech-cut",
}


class Outputs:
    """Implements the interface's `Output` with the real devices, and logs to the transcript.

    Until `start_speech` is called, lines are only printed, for a screen reader to read from the
    terminal. The speech thread calls the `on_` methods to report its problems.
    """

    def __init__(
        self, scheduler: Scheduler, preferences: Preferences, transcript: str | None
    ) -> None:
        self._scheduler = scheduler
        self._preferences = preferences
        self.notify: Callable[[str], None] = lambda text: None  # Replaced once the app exists.
        self.window_attempt: WindowAttempt | None = None  # It stays None with --terminal.
        self._speech: SpeechThread | None = None
        self._prints = True
        self._is_paused = False
        self._transcript = self._open_transcript(transcript) if transcript else None
        scheduler.on_idle = partial(self.log, "idle")
        self.audio = CuePlayer(
            TakePicker(home, self._report_unused_sounds), partial(self.notify_soon, "audio-lost")
        )

    def start_speech(self, *, also_print: bool = False) -> None:
        self._speech = SpeechThread(create_platform_voice(), self)
        self._prints = also_print

    def prepare_voice(self) -> None:
        """Has the voice load in the background, so that the first words need not wait for that."""
        if self._speech:
            self._speech.prepare(self._preferences.lang, self._preferences.output)

    @property
    def capabilities(self) -> OutputCapabilities:
        return self._speech.capabilities if self._speech else OutputCapabilities()

    @property
    def is_audible(self) -> bool:
        return self.audio.has_device

    def say(
        self,
        speech: str,
        braille: str,
        *,
        language: str,
        interrupt: bool,
        on_end: Callable[[SpeechOutcome], None],
    ) -> None:
        def on_line_end(outcome: SpeechOutcome) -> None:
            if speech and outcome in _OUTCOME_KINDS:
                self.log(_OUTCOME_KINDS[outcome], speech)
            on_end(outcome)

        def post_line_end(outcome: SpeechOutcome) -> None:
            self._scheduler.post(partial(on_line_end, outcome))

        output = self._preferences.output
        if self._speech:
            utterance = Utterance(
                speech,
                braille,
                language,
                interrupt=interrupt,
                output=output,
                rate=self._preferences.rate,
                on_end=post_line_end,
                is_paused=lambda: self._is_paused,
            )
            self._speech.say(utterance)
        if interrupt:
            self.audio.on_speech_interrupted()
        printed = braille if output == "braille" and not self._speech else speech
        if self._prints and printed and not (print_line(printed) or self._speech):
            self._scheduler.stop()  # The output is closed and there is no voice, so nobody hears.
        if speech:
            self.log("speech", speech)
        if braille:
            self.log("braille", braille)

    def stop_speech(self) -> None:
        if self._speech:
            self._speech.stop()
        self.audio.on_speech_interrupted()

    def expect_pause(self, is_paused: bool) -> None:
        self._is_paused = is_paused

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> None:
        take = self.audio.play(cue, route, volume)
        if self._transcript:
            self._transcript.add("cue", cue.family, lambda: {"sound": take().name})

    def prepare_sounds(self) -> None:
        """Loads the cues and places them at the seats. This blocks, so it needs its own thread."""
        self.audio.prepare(self._preferences.rules.players, mono=self._preferences.mono)

    def diagnose(self) -> list[str]:
        language = self._preferences.language
        state = self._speech.state() if self._speech else None
        if isinstance(state, Delivery):
            voice = language("checkup-voice", voice=language(f"option-output-{state.voice}"))
            findings = [
                voice,
                *([language("checkup-voice-language")] if state.lacks_language else []),
            ]
            if state.problem:
                findings.append(language(state.problem))
            findings.append(language("checkup-braille" if state.brailled else "checkup-no-braille"))
            if state.braille_advice:
                findings.append(language(state.braille_advice))
        elif state:
            findings = [language(state), language("checkup-no-braille")]
        else:
            findings = [language("checkup-printed")]
        findings += map(language, unsupported_python_messages())
        problem = self.audio.open()
        findings.append(
            language(problem) if problem else language("checkup-audio", driver=self.audio.driver)
        )
        if not problem and not self._preferences.volume:
            findings.append(language("checkup-volume-off"))
        attempt = self.window_attempt
        return [*findings, attempt.status(language) if attempt else language("checkup-terminal")]

    def await_voice(self) -> None:
        """Blocks until the voice has every line."""
        if self._speech:
            self._speech.state()

    def close(self) -> None:
        for part in (self._transcript, self.audio, self._speech):
            if part:
                part.close()

    def on_unspoken(self, speech: str) -> None:
        if not self._prints:
            print_line(speech)

    def on_voice_problem(self, message: str) -> None:
        self.notify_soon(message)

    def on_fallback(self, wanted: str, used: str) -> None:
        language = self._preferences.language
        names = {
            "wanted": language(f"option-output-{wanted}"),
            "used": language(f"option-output-{used}"),
        }
        self.notify_soon("no-braille-output" if wanted == "braille" else "output-missing", **names)

    def on_error(self, error: Exception) -> None:
        self._scheduler.report_error(error)

    def _report_unused_sounds(self, message: str, files: list[str]) -> None:
        self.notify_soon(message, files=", ".join(files), **LIMITS)

    def notify_soon(self, message: str, /, **values: str | int) -> None:
        """Tells the player a message, from any thread, once the interface is free."""
        self._scheduler.post(lambda: self.notify(self._preferences.language(message, **values)))

    def log(self, kind: str, text: str = "") -> None:
        if self._transcript:
            self._transcript.add(kind, text)

    def _open_transcript(self, name: str) -> Transcript:
        def on_write_error(error: OSError) -> None:
            self.notify_soon(
                "transcript-stopped", cause=self._preferences.language(file_error_cause(error))
            )

        try:
            return Transcript(expand_user(name), on_write_error)
        except OSError as error:
            why = file_error_cause(error)
            raise BadInput(
                "transcript-unwritable", file=name, cause=lambda language: language(why)
            ) from None
