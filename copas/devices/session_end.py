"""Waits for Windows to say that the program must end.

It uses ctypes, because pywin32 is slow to load.
"""

import ctypes
import sys
from collections.abc import Callable
from ctypes.wintypes import BOOL, DWORD, HWND, LPARAM, LPCWSTR, LPVOID, MSG, UINT, WPARAM

assert sys.platform == "win32"

_WM_ENDSESSION = 0x16
_WindowProc = ctypes.WINFUNCTYPE(LPARAM, HWND, UINT, WPARAM, LPARAM)


class _WindowClass(ctypes.Structure):  # WNDCLASSW
    _fields_ = (
        ("style", UINT),
        ("procedure", _WindowProc),
        ("extra_bytes", ctypes.c_int * 2),
        ("resources", LPVOID * 5),
        ("name", LPCWSTR),
    )


def await_session_end(end: Callable[..., None]) -> None:
    """Never returns. Calls `end` at a shutdown, a log-off, Control+Break or a closed console."""
    user32 = ctypes.WinDLL("user32")
    default_proc = _WindowProc(("DefWindowProcW", user32))

    def window_proc(window: int, message: int, ends: int, why: int) -> int:
        if message == _WM_ENDSESSION and ends:
            end()
        return int(default_proc(window, message, ends, why))

    console_handler = ctypes.WINFUNCTYPE(BOOL, DWORD)(end)
    ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(console_handler, True)
    # Once a program has loaded user32, as audio does, only its windows are told of a shutdown.
    hidden = _WindowClass(procedure=_WindowProc(window_proc), name="CopasShutdown")
    user32.RegisterClassW(ctypes.byref(hidden))
    user32.CreateWindowExW(0, hidden.name, "", 0, 0, 0, 0, 0, None, None, None, None)
    message = ctypes.byref(MSG())
    while user32.GetMessageW(message, None, 0, 0) > 0:
        user32.DispatchMessageW(message)
