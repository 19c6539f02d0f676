"""VoiceOver, through accessible_output2, and the system's `say` command."""

import re
import subprocess
from collections import deque
from contextlib import suppress
from functools import cache
from threading import Condition, Thread
from typing import Any

from copas.devices.speech.voice import FINISH_SECONDS, Delivery, Utterance
from copas.devices.system_language import system_languages
from copas.narration.language import matching_tag
from copas.ui.core.ports import Ending, Traits

_WORDS_A_MINUTE, _FASTER_A_STEP = 180, 1.1
# Its braille fades, but a line that is sent again would be spoken again.
_VOICEOVER = Traits(speaks=True, keys_cut=True)


def _without_commands(text: str) -> str:
    """Apple's voices obey what stands between double square brackets."""
    return re.sub(r"\[(?=\[)", "[ ", text)


class VoiceOver:
    name = "voiceover"
    _output: Any = None

    def say(self, utterance: Utterance) -> Delivery | None:
        if self._output is None:
            from accessible_output2.outputs.voiceover import VoiceOver as Output

            self._output = Output()
        if not self._output.is_active():
            return None
        # VoiceOver takes one text, and shows on a display what it speaks.
        if text := utterance.braille if utterance.output == "braille" else utterance.speech:
            self._output.speak(_without_commands(text))
        return Delivery(self.name, brailled=True, traits=_VOICEOVER)

    def stop(self) -> None:
        self._output.silence()

    def finish(self) -> None:
        """It goes on speaking by itself."""


class Say:
    """The `say` command, once a sentence. The text goes on its input, so it is never an option."""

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
        return Delivery(self.name, lacks_language=voice is None, tells_end=bool(utterance.speech))

    def stop(self) -> None:
        with self._changed:
            while self._waiting:
                self._waiting.popleft()[1].on_end(Ending.CUT)
            if self._process:
                self._is_cut = True
                self._process.terminate()

    def finish(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._process), FINISH_SECONDS)

    def _work(self) -> None:
        while True:
            # A line that `say` fails on was not cut: it would only fail again.
            ending = Ending.UNTIMED
            with suppress(OSError):
                with self._changed:
                    self._process, self._is_cut = None, False
                    self._changed.notify_all()
                    self._changed.wait_for(lambda: self._waiting)
                    command, utterance = self._waiting.popleft()
                    self._process = process = subprocess.Popen(command, stdin=subprocess.PIPE)
                process.communicate(_without_commands(utterance.speech).encode())
                if process.returncode == 0:
                    ending = Ending.SPOKEN
            utterance.on_end(Ending.CUT if self._is_cut else ending)


@cache
def _voice_for(tag: str) -> str | None:
    """A voice's name; "" for the player's own, if the system is in that language; or None."""
    listing = subprocess.run(["say", "-v", "?"], capture_output=True, check=True).stdout
    if matching_tag(next(filter(None, system_languages()), "")) == tag:
        return ""
    voices = re.findall(r"^(.+?)\s+([a-z]+)[_-](\w+)\s+#", listing.decode(), re.MULTILINE)
    near = [voice for voice in voices if voice[1] == tag.split("-")[0]]
    exact = [voice for voice in near if f"{voice[1]}-{voice[2]}" == tag]
    return next((str(name) for name, _, _ in exact or near), None)
