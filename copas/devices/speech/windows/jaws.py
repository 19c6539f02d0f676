"""Speaks and brailles through JAWS, with accessible_output2."""

import time
from typing import Any

from copas.devices.speech.voice import Delivery, Utterance
from copas.devices.speech.windows.com import new_output
from copas.ui.core.ports import OutputCapabilities

_RECONNECT_SECONDS = 2.0


class Jaws:
    """The back end for JAWS. It does not report when a line ends."""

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
            # The text goes inside a string in a JAWS script. The library replaces double quotes,
            # and backslashes are doubled here, so that neither can end the string.
            self._output.braille(utterance.braille.replace("\\", "\\\\"))
        capabilities = OutputCapabilities(
            speaks,
            is_screen_reader=True,
            keys_cut=speaks,
            braille_fades=True,
            resends_held_keys=True,
        )
        # Those calls do not fail if JAWS has quit in the meantime, so it is asked again.
        is_taken = self._output.is_active()
        return Delivery(self.name, brailled=True, capabilities=capabilities) if is_taken else None

    def stop(self) -> None:
        self._output.object.StopSpeech()

    def finish(self) -> None:
        """Does nothing, since JAWS goes on speaking after the game has ended."""

    def _is_running(self) -> bool:
        if self._output and self._output.is_active():
            return True
        # A connection dies with JAWS, so a new one is made now and then, in case it has restarted.
        if self._output and time.monotonic() < self._next_connection:
            return False
        self._next_connection = time.monotonic() + _RECONNECT_SECONDS
        self._output = new_output(self.name)
        return bool(self._output.is_active())
