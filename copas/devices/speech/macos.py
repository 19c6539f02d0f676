"""Speaks on macOS: through VoiceOver while it runs and allows that, and otherwise through `say`.

A line reaches VoiceOver as an Apple event, sent by accessible_output2. That needs both the player's
consent in macOS and VoiceOver's own permission for AppleScript. An event would wait for the consent
dialog, so consent is checked first, without prompting. Every line tries VoiceOver again.
"""

import re
import subprocess
from collections import deque
from contextlib import suppress
from functools import cache
from threading import Condition, Thread
from typing import Any

from copas.devices.speech.backend_chain import BackendChain
from copas.devices.speech.voice import FINISH_SECONDS, Delivery, Utterance
from copas.devices.system_language import system_languages
from copas.narration.language import matching_tag
from copas.ui.core.ports import OutputCapabilities, SpeechOutcome

_WORDS_A_MINUTE, _FASTER_A_STEP = 180, 1.1
# VoiceOver's braille fades, but it cannot be refreshed: the line would be spoken again too.
_VOICEOVER = OutputCapabilities(speaks=True, is_screen_reader=True, keys_cut=True)
# macOS's error numbers for an Apple event.
_NOT_RUNNING, _CONNECTION_LOST, _TIMED_OUT = -600, -609, -1712
_REFUSED, _NEEDS_CONSENT = -1743, -1744
# The message for each error. Any other is taken to mean that control with AppleScript is off.
_PROBLEMS = {
    _NEEDS_CONSENT: "voiceover-needs-consent",
    _REFUSED: "voiceover-refused",
    **dict.fromkeys((_NOT_RUNNING, _CONNECTION_LOST, _TIMED_OUT), ""),
}
# `say` does not mark its novelty voices, which sing or bleat, and their names may be translated.
# So the plain voices that come with macOS are named here. Reed is one of Eloquence's.
_PLAIN_VOICES = (
    *("Samantha", "Alex", "Daniel", "Luciana", "Felipe", "Joana"),
    *("Mónica", "Monica", "Paulina", "Thomas", "Amélie", "Amelie", "Reed"),
)
_LOCALE_OF_NOVELTIES = "en-US"


def _escape_commands(text: str) -> str:
    """Breaks up double square brackets, which Apple's voices read as embedded commands."""
    return re.sub(r"\[(?=\[)", "[ ", text)


class VoiceOverOrSay(BackendChain):
    """The voice on macOS. A line that VoiceOver refuses goes to `say`, and reports the cause."""

    def __init__(self) -> None:
        self._voiceover = VoiceOver()
        super().__init__([self._voiceover, SayCommandVoice()])

    def say(self, utterance: Utterance) -> Delivery:
        self._voiceover.problem = ""
        return super().say(utterance)._replace(problem=self._voiceover.problem)


class VoiceOver:
    """The back end for VoiceOver. It cannot queue lines, and does not report their end."""

    name = "voiceover"

    def __init__(self) -> None:
        self.problem = ""  # The ID of a message on why a running VoiceOver refused the last line.
        self._output: Any = None
        self._has_consent = False
        self._consent_process: subprocess.Popen[bytes] | None = None

    def say(self, utterance: Utterance) -> Delivery | None:
        if self._output is None:
            from accessible_output2.outputs.voiceover import VoiceOver as Output

            self._output = Output()
        if not self._output.is_active():
            return None
        try:
            self._check_consent()
            # VoiceOver takes one text, and shows on a display what it speaks.
            if text := utterance.braille if utterance.output == "braille" else utterance.speech:
                self._output.speak(_escape_commands(text))
        except Exception as error:  # appscript has several kinds, and only some have a number.
            self._has_consent = False
            self.problem = _PROBLEMS.get(_error_number(error), "voiceover-no-applescript")
            if self.problem == _PROBLEMS[_NEEDS_CONSENT]:
                self._ask_for_consent()
            return None
        return Delivery(self.name, brailled=True, capabilities=_VOICEOVER)

    def stop(self) -> None:
        if self._has_consent:
            self._output.silence()

    def finish(self) -> None:
        """Does nothing, since VoiceOver goes on speaking after the game has ended."""

    def _check_consent(self) -> None:
        """Raises unless macOS allows the events. It never shows the consent dialog."""
        if not self._has_consent:
            # aem is the lower half of appscript, whose own check would show the dialog and wait.
            import aem  # type: ignore[import-not-found]

            with suppress(NotImplementedError):  # Before macOS 10.14, none is needed.
                aem.Application(aem.findapp.byname("voiceover")).permissiontoautomate()
            self._has_consent = True

    def _ask_for_consent(self) -> None:
        """Has another process open the dialog and wait for it.

        macOS gives the consent to the terminal that both processes run in.
        """
        if self._consent_process is None:
            script = 'tell application "VoiceOver" to output ""'
            quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            self._consent_process = subprocess.Popen(["osascript", "-e", script], **quiet)


def _error_number(error: BaseException | None) -> int:
    """Returns macOS's number for one of appscript's errors, or for its cause, or else 0."""
    while error:
        number = getattr(error, "errornumber", error.args[0] if error.args else None)
        if isinstance(number, int):
            return number
        error = error.__cause__
    return 0


class SayCommandVoice:
    """The back end for the `say` command. It runs one process for each line, in order.

    The text goes to the process's standard input, where it cannot be taken for an option.
    """

    name = "system"

    def __init__(self) -> None:
        self._changed = Condition()
        self._waiting: deque[tuple[list[str], Utterance]] = deque()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_cut = False
        Thread(target=self._work, name="say", daemon=True).start()

    def say(self, utterance: Utterance) -> Delivery:
        voice = _voice_for(utterance.language)
        command = ["say", *(["-v", voice] if voice else [])]
        if utterance.rate:
            command += ["-r", str(round(_WORDS_A_MINUTE * _FASTER_A_STEP**utterance.rate))]
        if utterance.speech:
            if utterance.interrupt:
                self.stop()
            with self._changed:
                self._waiting.append((command, utterance))
                self._changed.notify_all()
        return Delivery(self.name, lacks_language=voice is None, reports_end=bool(utterance.speech))

    def stop(self) -> None:
        with self._changed:
            while self._waiting:
                self._waiting.popleft()[1].on_end(SpeechOutcome.CUT)
            if self._process:
                self._is_cut = True
                self._process.terminate()

    def finish(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._process), FINISH_SECONDS)

    def _work(self) -> None:
        while True:
            # A line that `say` fails on is not reported as cut, since a repeat would fail too.
            outcome = SpeechOutcome.UNTIMED
            with suppress(OSError):
                with self._changed:
                    self._process, self._is_cut = None, False
                    self._changed.notify_all()
                    self._changed.wait_for(lambda: self._waiting)
                    command, utterance = self._waiting.popleft()
                    self._process = process = subprocess.Popen(command, stdin=subprocess.PIPE)
                process.communicate(_escape_commands(utterance.speech).encode())
                if process.returncode == 0:
                    outcome = SpeechOutcome.SPOKEN
            utterance.on_end(SpeechOutcome.CUT if self._is_cut else outcome)


@cache
def _voice_for(tag: str) -> str | None:
    """Returns the name of a voice for the language, or None if there is none.

    If the system itself is in that language, it returns "", which keeps the player's own voice.
    """
    listing = subprocess.run(["say", "-v", "?"], capture_output=True, check=True).stdout
    if matching_tag(next(filter(None, system_languages()), "")) == tag:
        return ""
    voices = re.findall(r"^(.+?)\s+([a-z]+)[_-](\w+)\s+#", listing.decode(), re.MULTILINE)
    ranked = (
        (f"{language}-{region}" != tag, _rank(name, f"{language}-{region}"), str(name))
        for name, language, region in voices
        if language == tag.split("-")[0]
    )
    best = min(ranked, default=None)
    return best[-1] if best else None


def _rank(voice: str, locale: str) -> int:
    """Ranks a voice such as "Luciana (Enhanced)". The plainest has the lowest rank."""
    name = voice.split(" (")[0]
    if name in _PLAIN_VOICES:
        return _PLAIN_VOICES.index(name)
    return len(_PLAIN_VOICES) + (locale == _LOCALE_OF_NOVELTIES)
