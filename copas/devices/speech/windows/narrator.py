"""Speaks through Narrator, which has no speech interface but reads a window's notifications."""

import ctypes
import sys
from ctypes import wintypes
from functools import cache

from copas.devices.speech.voice import Delivery, Utterance
from copas.ui.core.ports import OutputCapabilities

assert sys.platform == "win32"

from copas.devices.speech.windows.uia import UiaProvider, own_window

_SYNCHRONIZE = 0x100000
_CAPABILITIES = OutputCapabilities(
    speaks=True, is_screen_reader=True, keys_cut=True, braille_fades=True
)

_provider = cache(UiaProvider)
_kernel = ctypes.WinDLL("kernel32")
_kernel.OpenMutexW.restype = wintypes.HANDLE


def _is_running() -> bool:
    """Checks for Narrator's mutex, which is also how browsers detect it."""
    if mutex := _kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
        _kernel.CloseHandle(wintypes.HANDLE(mutex))
    return bool(mutex)


class Narrator:
    """The back end for Narrator. It needs a visible window, and does not report a line's end."""

    name = "narrator"

    def say(self, utterance: Utterance) -> Delivery | None:
        if not (_is_running() and (window := own_window())):
            return None
        # It takes one text, and shows on a display what it speaks.
        text = utterance.braille if utterance.output == "braille" else utterance.speech
        if text and not _provider().notify(window, text, interrupt=utterance.interrupt):
            return None
        return Delivery(self.name, brailled=True, capabilities=_CAPABILITIES)

    def stop(self) -> None:
        """Does nothing, since only the player can silence Narrator."""

    def finish(self) -> None:
        """Does nothing, since Narrator goes on speaking after the game has ended."""
