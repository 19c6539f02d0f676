"""Takes over the window's key messages on Windows.

It handles them in pyglet's private `_get_window_proc`, and pumps them itself, for these reasons:

- A screen reader echoes each character that Windows makes from a key, so only a text field may make
  them.
- A Shift that a screen reader sends must count, and one released in another window must not.
- A dead key's text is given as `PENDING_ACCENT`, so that Backspace can erase the accent alone.
"""

from collections.abc import Callable
from ctypes import byref
from ctypes.wintypes import MSG
from functools import cached_property
from typing import Any, cast

from pyglet.app.win32 import Win32EventLoop
from pyglet.libs.win32 import _user32
from pyglet.libs.win32 import constants as win32
from pyglet.window import key
from pyglet.window.win32 import Win32Window, chmap, keymap  # type: ignore[attr-defined]

from copas.devices.window.keys import SYSTEM_KEY
from copas.devices.window.win32_caret import SystemCaret
from copas.ui.core.key_presses import PENDING_ACCENT

_DOWNS = (win32.WM_KEYDOWN, win32.WM_SYSKEYDOWN)
_UPS = (win32.WM_KEYUP, win32.WM_SYSKEYUP)
_POLL_SECONDS = 0.005
_WAS_DOWN = 1 << 30
_MEDIA_KEYS = range(0xA6, 0xB8)
_NO_KEY = 0xFF  # Fn on some laptops, and what a screen reader sends after a gesture of its own.
_SYSTEM_KEYS = (win32.VK_CAPITAL, win32.VK_NUMLOCK, win32.VK_SCROLL, *_MEDIA_KEYS, _NO_KEY)
_SYMBOLS = keymap | dict.fromkeys(_SYSTEM_KEYS, SYSTEM_KEY)


class WindowsWindow(Win32Window):
    """pyglet's Win32 window, with its own handling of keys."""

    # Shift is tracked from its own messages. pyglet tracks it by scan code, which misses a Shift
    # that a screen reader sends, and the system can go on reporting one that was released in
    # another window. The system is asked only while this is None, for a Shift that went down before
    # the window opened.
    _shift: int | None = None

    @cached_property
    def _caret(self) -> SystemCaret:
        return SystemCaret()

    def move_caret(self, x: int, y: int, height: int) -> None:
        self._caret.move(cast(int, self._hwnd), x, y, height)

    def _get_window_proc(self, handlers: Any) -> Any:
        """Wraps pyglet's window procedure, so as to see each message in its turn."""
        handle: Any = super()._get_window_proc(handlers)

        def window_proc(window: int, message: int, code: int, details: int) -> Any:
            if message == win32.WM_SETFOCUS:
                self._caret.restore(window)
            elif message == win32.WM_KILLFOCUS:
                self._caret.destroy()
            if message in _DOWNS:
                self._key_down(code, details)
                if code == win32.VK_F4:  # Otherwise Alt+F4 would quit twice, and cut the goodbye.
                    return 0
            elif message == win32.WM_KILLFOCUS or (message in _UPS and code == win32.VK_SHIFT):
                self._shift = 0
            elif message in _UPS and code == win32.VK_CONTROL:
                self.dispatch_event("on_key_release", key.LCTRL, 0)
            elif message == win32.WM_DEADCHAR:
                self.dispatch_event("on_text", PENDING_ACCENT)
            # Before its loop runs, pyglet would leave this pending.
            elif message == win32.WM_PAINT:
                self.dispatch_event("on_expose")
            # pyglet would swallow Alt+Space, which opens the window's own menu.
            opens_menu = (message, code, details) == (win32.WM_SYSCOMMAND, win32.SC_KEYMENU, 32)
            if opens_menu or message in (*_DOWNS, *_UPS, win32.WM_INPUT, win32.WM_PAINT):
                return _user32.DefWindowProcW(window, message, code, details)
            return handle(window, message, code, details)

        return window_proc

    def _key_down(self, code: int, details: int) -> None:
        is_repeat = bool(details & _WAS_DOWN)
        if code == win32.VK_SHIFT:
            is_repeat, self._shift = is_repeat and self._shift != 0, key.MOD_SHIFT
        symbol = _SYMBOLS.get(code) or chmap.get(
            _user32.MapVirtualKeyW(code, win32.MAPVK_VK_TO_CHAR), 0
        )
        shift = self._shift
        if shift is None:
            shift = key.MOD_SHIFT if _user32.GetKeyState(win32.VK_SHIFT) & 0x8000 else 0
        modifiers = self._get_modifiers(details) & ~key.MOD_SHIFT | shift
        self.dispatch_event("on_key_repeat" if is_repeat else "on_key_press", symbol, modifiers)


class MessagePump(Win32EventLoop):
    """pyglet's platform loop, changed to turn keys into characters only in a text field."""

    def __init__(self, takes_text: Callable[[], bool]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._takes_text = takes_text

    def step(self, timeout: float | None = None) -> None:
        _pump(timeout, self._takes_text)


def pump_messages_while(is_waiting: Callable[[], bool]) -> None:
    """Answers the window's messages before its loop runs. pyglet keeps the keys for that loop."""
    while is_waiting():
        _pump(_POLL_SECONDS, lambda: False)


def _pump(timeout: float | None, takes_text: Callable[[], bool]) -> None:
    wait = win32.INFINITE if timeout is None else int(timeout * 1000)
    _user32.MsgWaitForMultipleObjects(0, None, False, wait, win32.QS_ALLINPUT)
    message = MSG()
    while _user32.PeekMessageW(byref(message), 0, 0, 0, win32.PM_REMOVE):
        opens_menu = (message.message, message.wParam) == (win32.WM_SYSKEYDOWN, win32.VK_SPACE)
        if opens_menu or takes_text():
            _user32.TranslateMessage(byref(message))
        _user32.DispatchMessageW(byref(message))
