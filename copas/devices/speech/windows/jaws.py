"""JAWS, through accessible_output2. It does not tell when a line ends."""

import time
from typing import Any

from copas.devices.speech.voice import Delivery, Utterance
from copas.devices.speech.windows.com import new_output
from copas.ui.core.ports import OutputCapabilities

_RECONNECT_SECONDS = 2.0


class Jaws:
    name = "jaws"
    _output: Any = None
    _next_connection = 0.0

    def say(self, utterance: Utterance) -> Delivery | None:
        if not self._is_running():
            return None
        speaks = utterance.output != "braille"
        if speaks and utterance.speech:
            self._output.speak(utterance.speech, interrupt=utterance.interrupt)
        if utterance.braille:
            # It goes inside a string of JAWS script. The library takes the double quotes out, and
            # a doubled backslash cannot escape the closing one.
            self._output.braille(utterance.braille.replace("\\", "\\\\"))
        capabilities = OutputCapabilities(
            speaks, keys_cut=speaks, braille_fades=True, resends_held_keys=True
        )
        # Those calls do not report a reader that quit in the meantime.
        is_taken = self._output.is_active()
        return Delivery(self.name, brailled=True, capabilities=capabilities) if is_taken else None

    def stop(self) -> None:
        self._output.object.StopSpeech()

    def finish(self) -> None:
        """It goes on speaking by itself."""

    def _is_running(self) -> bool:
        if self._output and self._output.is_active():
            return True
        # A connection may have died with the reader that has since been started again.
        if self._output and time.monotonic() < self._next_connection:
            return False
        self._next_connection = time.monotonic() + _RECONNECT_SECONDS
        self._output = new_output(self.name)
        return bool(self._output.is_active())
