"""The window's keys and messages on Windows."""

from collections.abc import Callable
from ctypes import byref
from ctypes.wintypes import MSG
from typing import Any

from pyglet.app.win32 import Win32EventLoop
from pyglet.libs.win32 import _user32
from pyglet.libs.win32 import constants as win32
from pyglet.window import key
from pyglet.window.win32 import Win32Window, chmap, keymap  # type: ignore[attr-defined]

from copas.devices.window.keys import SYSTEM_KEY

_DOWNS = (win32.WM_KEYDOWN, win32.WM_SYSKEYDOWN)
_UPS = (win32.WM_KEYUP, win32.WM_SYSKEYUP)
_WAS_DOWN = 1 << 30
_MEDIA_KEYS = range(0xA6, 0xB8)
_NO_KEY = 0xFF  # Fn on some laptops, and what a screen reader sends after a gesture of its own.
_SYSTEM_KEYS = (win32.VK_CAPITAL, win32.VK_NUMLOCK, win32.VK_SCROLL, *_MEDIA_KEYS, _NO_KEY)
_SYMBOLS = keymap | dict.fromkeys(_SYSTEM_KEYS, SYSTEM_KEY)


class WindowsWindow(Win32Window):
    # pyglet tracks Shift by scan code, which misses one that a screen reader sends, and the
    # system can go on reporting one that was let go in another window.
    _shift = 0

    def _get_window_proc(self, handlers: Any) -> Any:
        """pyglet's hook, which sees each message in its turn."""
        handle: Any = super()._get_window_proc(handlers)

        def window_proc(window: int, message: int, code: int, details: int) -> Any:
            if message in _DOWNS:
                self._key_down(code, details)
            elif message == win32.WM_KILLFOCUS or (message in _UPS and code == win32.VK_SHIFT):
                self._shift = 0
            # pyglet would swallow Alt+Space, which opens the window's own menu.
            opens_menu = (message, code, details) == (win32.WM_SYSCOMMAND, win32.SC_KEYMENU, 32)
            if opens_menu or message in (*_DOWNS, *_UPS, win32.WM_INPUT):
                return _user32.DefWindowProcW(window, message, code, details)
            return handle(window, message, code, details)

        return window_proc

    def _key_down(self, code: int, details: int) -> None:
        is_repeat = details & _WAS_DOWN
        if code == win32.VK_SHIFT:
            is_repeat, self._shift = is_repeat and self._shift, key.MOD_SHIFT
        symbol = _SYMBOLS.get(code) or chmap.get(
            _user32.MapVirtualKeyW(code, win32.MAPVK_VK_TO_CHAR), 0
        )
        modifiers = self._get_modifiers(details) & ~key.MOD_SHIFT | self._shift
        self.dispatch_event("on_key_repeat" if is_repeat else "on_key_press", symbol, modifiers)


class MessagePump(Win32EventLoop):
    """Makes characters of keys only in a text field: a screen reader echoes each that is made."""

    def __init__(self, takes_text: Callable[[], bool]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._takes_text = takes_text

    def step(self, timeout: float | None = None) -> None:
        wait = win32.INFINITE if timeout is None else int(timeout * 1000)
        _user32.MsgWaitForMultipleObjects(0, None, False, wait, win32.QS_ALLINPUT)
        message = MSG()
        while _user32.PeekMessageW(byref(message), 0, 0, 0, win32.PM_REMOVE):
            opens_menu = (message.message, message.wParam) == (win32.WM_SYSKEYDOWN, win32.VK_SPACE)
            if opens_menu or self._takes_text():
                _user32.TranslateMessage(byref(message))
            _user32.DispatchMessageW(byref(message))
