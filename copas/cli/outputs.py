"""Joins a voice or the terminal, the audio and the transcript into the interface's one output."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from copas.devices.audio import CuePlayer
from copas.devices.printer import print_line
from copas.devices.sounds.files import LIMITS
from copas.devices.sounds.take_picker import TakePicker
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

if TYPE_CHECKING:
    from copas.devices.window.key_window import KeyWindow

_OUTCOME_KINDS = {
    SpeechOutcome.SPOKEN: "speech-end",
    SpeechOutcome.OVER: "speech-end",
    SpeechOutcome.CUT: "speech-cut",
}


class Outputs:
    """The game's `Output`. Until `start_speech`, it only prints, for a screen reader to read."""

    def __init__(
        self, scheduler: Scheduler, preferences: Preferences, transcript: str | None
    ) -> None:
        self._scheduler = scheduler
        self._preferences = preferences
        self.notify: Callable[[str], None] = lambda text: None
        self.window_status = ""
        self._speech: SpeechThread | None = None
        self._prints = True
        self._is_paused = False
        self._transcript = self._open_transcript(transcript) if transcript else None
        scheduler.on_idle = partial(self.log, "idle")
        self.audio = CuePlayer(
            TakePicker(home, self._refuse_sounds), partial(self.notify_soon, "audio-lost")
        )

    def try_open_window(self, *, visible: bool) -> "KeyWindow | None":
        """Words the outcome in `window_status`."""
        say = self._preferences.language
        try:
            from copas.devices.window.key_window import open_window

            window = open_window(visible=visible)
        except Exception as error:
            no_display = type(error).__name__ == "NoSuchDisplayException"
            why = say("cause-no-display" if no_display else "cause-no-graphics")
            self.window_status = say("no-window", cause=why)
            return None
        self.window_status = say("checkup-window" if window.draws else "checkup-blank-window")
        return window

    def start_speech(self, *, also_print: bool = False) -> None:
        self._speech = SpeechThread(create_platform_voice(), self)
        self._prints = also_print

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
        def ended(outcome: SpeechOutcome) -> None:
            if speech and outcome in _OUTCOME_KINDS:
                self.log(_OUTCOME_KINDS[outcome], speech)
            on_end(outcome)

        def post(outcome: SpeechOutcome) -> None:
            self._scheduler.post(partial(ended, outcome))

        output = self._preferences.output
        if self._speech:
            utterance = Utterance(
                speech,
                braille,
                language,
                interrupt=interrupt,
                output=output,
                rate=self._preferences.rate,
                on_end=post,
                is_paused=lambda: self._is_paused,
            )
            self._speech.say(utterance)
        if interrupt:
            self.audio.on_speech_interrupted()
        printed = braille if output == "braille" and not self._speech else speech
        if self._prints and printed and not (print_line(printed) or self._speech):
            self._scheduler.stop()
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
        """Blocks."""
        self.audio.prepare(self._preferences.rules.players, mono=self._preferences.mono)

    def diagnose(self) -> list[str]:
        say = self._preferences.language
        state = self._speech.state() if self._speech else None
        if isinstance(state, Delivery):
            voice = say("checkup-voice", voice=say(f"option-output-{state.voice}"))
            findings = [voice, *([say("checkup-voice-language")] if state.lacks_language else [])]
            if state.problem:
                findings.append(say(state.problem))
            findings.append(say("checkup-braille" if state.brailled else "checkup-no-braille"))
            if state.braille_advice:
                findings.append(say(state.braille_advice))
        elif state:
            findings = [say(state), say("checkup-no-braille")]
        else:
            findings = [say("checkup-printed")]
        findings += map(say, unsupported_python_messages())
        problem = self.audio.open()
        findings.append(say(problem) if problem else say("checkup-audio", driver=self.audio.driver))
        if not problem and not self._preferences.volume:
            findings.append(say("checkup-volume-off"))
        return [*findings, self.window_status or say("checkup-terminal")]

    def await_voice(self) -> bool:
        """Blocks until the voice has all that was said. Returns whether its ends are estimated."""
        state = self._speech.state() if self._speech else None
        return isinstance(state, Delivery) and state.capabilities.speaks and not state.reports_end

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
        say = self._preferences.language
        names = {"wanted": say(f"option-output-{wanted}"), "used": say(f"option-output-{used}")}
        self.notify_soon("no-braille-output" if wanted == "braille" else "output-missing", **names)

    def on_error(self, error: Exception) -> None:
        self._scheduler.report_error(error)

    def _refuse_sounds(self, message: str, files: list[str]) -> None:
        self.notify_soon(message, files=", ".join(files), **LIMITS)

    def notify_soon(self, message: str, /, **values: str | int) -> None:
        """Safe from any thread."""
        self._scheduler.post(lambda: self.notify(self._preferences.language(message, **values)))

    def log(self, kind: str, text: str = "") -> None:
        if self._transcript:
            self._transcript.add(kind, text)

    def _open_transcript(self, name: str) -> Transcript:
        def stopped(error: OSError) -> None:
            self.notify_soon(
                "transcript-stopped", cause=self._preferences.language(file_error_cause(error))
            )

        try:
            return Transcript(expand_user(name), stopped)
        except OSError as error:
            why = file_error_cause(error)
            raise BadInput("transcript-unwritable", file=name, cause=lambda say: say(why)) from None
