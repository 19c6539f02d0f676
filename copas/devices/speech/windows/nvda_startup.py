"""Tells whether NVDA is still starting.

For several seconds a starting NVDA answers every call and speaks none of the lines: it drops them,
and later cancels them to announce the window. No call reports that state. But NVDA holds a mutex
from its first moment, and its hidden windows answer a message only once its main loop runs.

While NVDA is starting, lines go to the next voice. A false alarm would therefore bypass the
player's own screen reader, so in any doubt NVDA counts as ready.
"""

import ctypes
import sys
import time
from collections.abc import Iterator
from ctypes import byref, c_size_t, c_uint64, wintypes
from math import inf

assert sys.platform == "win32"

from copas.devices.speech.windows.nvda_rpc import NvdaRpc, desktop_name

_LONGEST_START = 20.0  # In seconds. A process that is older is ready, whatever its windows do.
_ANSWER_MILLISECONDS = 200
_FIRST_WORDS_SECONDS = 0.5  # Once its loop runs, NVDA still cancels speech to announce the window.
_SYNCHRONIZE, _QUERY_LIMITED_INFORMATION, _WM_NULL = 0x100000, 0x1000, 0
_TICKS_A_SECOND = 10_000_000

_kernel = ctypes.WinDLL("kernel32")
_user = ctypes.WinDLL("user32")
_kernel.OpenMutexW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_user.FindWindowExW.restype = wintypes.HWND


class NvdaStartup:
    """Checks each new NVDA process until it is ready."""

    def __init__(self, rpc: NvdaRpc) -> None:
        self._rpc = rpc
        self._mutex_name = f"Local\\NVDA_{desktop_name()}"
        self._starting_process: int | None = None
        self._ready_process: int | None = None

    def is_under_way(self) -> bool:
        """Returns whether NVDA is still starting. It blocks briefly, but only around a start."""
        process = self._rpc.process_id() if self._has_mutex() else None
        if process is None or process == self._ready_process:
            return False
        if _process_age(process) < _LONGEST_START and not any(
            map(_is_responding, _windows_of(process))
        ):
            self._starting_process = process
            return True
        if process == self._starting_process:
            time.sleep(_FIRST_WORDS_SECONDS)
        self._ready_process = process
        return False

    def _has_mutex(self) -> bool:
        if mutex := _kernel.OpenMutexW(_SYNCHRONIZE, False, self._mutex_name):
            _kernel.CloseHandle(wintypes.HANDLE(mutex))
        return bool(mutex)


def _process_age(process: int) -> float:
    """Returns the age in seconds, or infinity if Windows will not say."""
    handle = wintypes.HANDLE(_kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
    created, unused, now = c_uint64(), c_uint64(), c_uint64()
    is_known = _kernel.GetProcessTimes(handle, byref(created), *[byref(unused)] * 3)
    _kernel.CloseHandle(handle)
    _kernel.GetSystemTimeAsFileTime(byref(now))
    return abs(now.value - created.value) / _TICKS_A_SECOND if is_known else inf


def _windows_of(process: int) -> Iterator[wintypes.HWND]:
    """Yields NVDA's hidden windows. They are found by class, since forks change their titles."""
    window, owner = wintypes.HWND(), wintypes.DWORD()
    while found := _user.FindWindowExW(None, window, "wxWindowClassNR", None):
        window = wintypes.HWND(found)
        _user.GetWindowThreadProcessId(window, byref(owner))
        if owner.value == process:
            yield window


def _is_responding(window: wintypes.HWND) -> bool:
    message = window, _WM_NULL, c_size_t(), c_size_t()
    return bool(_user.SendMessageTimeoutW(*message, 0, _ANSWER_MILLISECONDS, byref(c_size_t())))
