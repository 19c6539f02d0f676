"""This module tells whether NVDA is still starting.

For several seconds a starting NVDA answers every call and speaks none of the lines: it drops them,
and later cancels them to announce the window. No call reports that state. But NVDA holds a mutex
from its first moment, and its hidden window answers a message only once its main loop runs.
"""

import ctypes
import sys
import time
from ctypes import byref, c_size_t, wintypes

assert sys.platform == "win32"

from copas.devices.speech.windows.nvda_rpc import desktop_name

_LONGEST_START = 30.0  # After that it is taken to be ready, in case its window has changed.
_ANSWER_MILLISECONDS = 500
_SYNCHRONIZE, _WM_NULL = 0x100000, 0

_kernel = ctypes.WinDLL("kernel32")
_user = ctypes.WinDLL("user32")
_kernel.OpenMutexW.restype = _user.FindWindowW.restype = wintypes.HANDLE


class NvdaStartup:
    """What is known of NVDA's start. Once an NVDA is ready, a check only looks its window up."""

    def __init__(self) -> None:
        self._mutex_name = f"Local\\NVDA_{desktop_name()}"
        self._ready_window: int | None = None
        self._starting_since: float | None = None

    def is_under_way(self) -> bool:
        window = _user.FindWindowW("wxWindowClassNR", "NVDA")
        if window and (window == self._ready_window or _answers(window)):
            self._ready_window, self._starting_since = window, None
            return False
        if not self._has_mutex():
            self._starting_since = None
            return False
        self._starting_since = self._starting_since or time.monotonic()
        return time.monotonic() < self._starting_since + _LONGEST_START

    def _has_mutex(self) -> bool:
        if mutex := _kernel.OpenMutexW(_SYNCHRONIZE, False, self._mutex_name):
            _kernel.CloseHandle(wintypes.HANDLE(mutex))
        return bool(mutex)


def _answers(window: int) -> bool:
    message = wintypes.HWND(window), _WM_NULL, c_size_t(), c_size_t()
    return bool(_user.SendMessageTimeoutW(*message, 0, _ANSWER_MILLISECONDS, byref(c_size_t())))
