"""Raises UI Automation notifications from the game's window."""

import ctypes
import sys
import threading
from ctypes import c_int, c_long, c_void_p, wintypes
from typing import Any

assert sys.platform == "win32"

_IUNKNOWN = bytes.fromhex("00000000 0000 0000 c000000000000046")
_IRAW_ELEMENT_PROVIDER_SIMPLE = bytes.fromhex("d168ddd6 fd86 3243 86669abedea2d24c")
_S_OK, _E_NOINTERFACE = 0, -0x7FFFBFFE
_SERVER_SIDE_PROVIDER = 2
_VT_EMPTY = 0
_KIND_OTHER = 4
_PROCESS_ALL, _PROCESS_MOST_RECENT = 2, 3

_automation = ctypes.WinDLL("oleaut32")
_automation.SysAllocString.restype = c_void_p


def own_window() -> int | None:
    """Returns the handle of the main thread's window, if one is visible."""
    user, windows = ctypes.WinDLL("user32"), []

    def collect(window: int, _: int) -> bool:
        if user.IsWindowVisible(wintypes.HWND(window)):
            windows.append(window)
        return True

    callback = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(collect)
    user.EnumThreadWindows(threading.main_thread().native_id, callback, None)
    return windows[0] if windows else None


class UiaProvider:
    """A minimal IRawElementProviderSimple, which leaves every property to its window.

    It is a COM object built by hand, with `methods` as its vtable. Windows may call it at any time,
    so it must be kept for as long as the process runs.
    """

    def __init__(self) -> None:
        self._core = ctypes.windll.uiautomationcore
        self._window = wintypes.HWND()
        methods: list[tuple[Any, ...]] = [
            (self._query_interface, c_void_p, c_void_p),
            (lambda this: 1,),  # AddRef.
            (lambda this: 1,),  # Release.
            # Options.
            (lambda this, out: _write_result(c_int(_SERVER_SIDE_PROVIDER), out), c_void_p),
            (lambda this, pattern, out: _write_result(c_void_p(), out), c_int, c_void_p),
            (
                lambda this, property, out: _write_result(wintypes.WORD(_VT_EMPTY), out),
                c_int,
                c_void_p,
            ),
            (self._host, c_void_p),
        ]
        self._methods = [
            ctypes.WINFUNCTYPE(c_long, c_void_p, *types)(method) for method, *types in methods
        ]
        addresses = [ctypes.cast(method, c_void_p) for method in self._methods]
        self._object = ctypes.pointer(ctypes.pointer((c_void_p * len(addresses))(*addresses)))

    def notify(self, window: int, text: str, *, interrupt: bool) -> bool:
        self._window.value = window
        processing = _PROCESS_MOST_RECENT if interrupt else _PROCESS_ALL
        strings = [c_void_p(_automation.SysAllocString(each)) for each in (text, "Copas")]
        try:
            raise_event = self._core.UiaRaiseNotificationEvent
            return bool(raise_event(self._object, _KIND_OTHER, processing, *strings) == _S_OK)
        finally:
            for string in strings:
                _automation.SysFreeString(string)

    def _query_interface(self, this: int, interface: int, out: int) -> int:
        is_known = ctypes.string_at(interface, 16) in (_IUNKNOWN, _IRAW_ELEMENT_PROVIDER_SIMPLE)
        _write_result(c_void_p(this if is_known else None), out)
        return _S_OK if is_known else _E_NOINTERFACE

    def _host(self, this: int, out: int) -> int:
        return int(self._core.UiaHostProviderFromHwnd(self._window, c_void_p(out)))


def _write_result(value: c_int | c_void_p | wintypes.WORD, out: int) -> int:
    ctypes.memmove(out, ctypes.byref(value), ctypes.sizeof(value))
    return _S_OK
