"""NVDA. From 2024.1 on, it takes a line's language and tells when the line ends."""

import sys
from functools import cached_property

from copas.devices.speech.voice import Delivery, Utterance
from copas.devices.speech.windows.nvda_follower import Follower
from copas.ui.core.ports import Traits

assert sys.platform == "win32"

from copas.devices.speech.windows.nvda_controller import NvdaController


class Nvda:
    name = "nvda"
    _was_running = False

    @cached_property
    def _controller(self) -> NvdaController:
        return NvdaController()

    @cached_property
    def _follower(self) -> Follower:
        return Follower(self._controller)

    def say(self, utterance: Utterance) -> Delivery | None:
        # To ask first would delay every answer, so an NVDA that has quit is found out afterwards.
        if not (self._was_running or self._controller.is_running()):
            return None
        speaks = utterance.output != "braille"
        tells_end = speaks and bool(utterance.speech.strip()) and self._follower.say(utterance)
        if utterance.braille:
            self._controller.braille(utterance.braille)
        self._was_running = self._controller.is_running()
        if not self._was_running:
            return None
        traits = Traits(speaks, keys_cut=speaks, shift_pauses=speaks, braille_fades=True)
        return Delivery(self.name, brailled=True, tells_end=tells_end, traits=traits)

    def stop(self) -> None:
        self._follower.stop()

    def finish(self) -> None:
        self._follower.finish()
