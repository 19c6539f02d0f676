"""Presses keys on an X display from this process, so that the instant of each press is known."""

import ctypes
import time


class Keyboard:
    """Sends key presses through the X server's XTest extension."""

    def __init__(self, display: str) -> None:
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))

    def press(self, name: str) -> float:
        """Presses and releases a key, and returns the wall-clock time at which it went down."""
        symbol = ctypes.c_ulong(self._x11.XStringToKeysym(name.encode()))
        code = self._x11.XKeysymToKeycode(self._display, symbol) & 0xFF
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code, down, 0)
        pressed = time.time()
        self._x11.XFlush(self._display)
        return pressed

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)
