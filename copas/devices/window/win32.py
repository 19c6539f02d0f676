"""Takes over the window's key messages on Windows.

It handles them in pyglet's private `_get_window_proc`, and pumps them itself, for these reasons:

- A screen reader echoes each character that Windows makes from a key, so only a text field may make
  them.
- A Shift that a screen reader sends must count, and one released in another window must not.
- A dead key's text is given as `PENDING_ACCENT`, so that Backspace can erase the accent alone.
- A native control (`win32_controls.py`) takes the keys and the focus, which must still count as the
  window's.
"""

import time
from collections.abc import Callable, Iterator
from ctypes import byref
from ctypes.wintypes import HWND, MSG
from functools import cached_property
from typing import Any, Protocol, cast

from pyglet.app.win32 import Win32EventLoop
from pyglet.libs.win32 import _user32
from pyglet.libs.win32 import constants as win32
from pyglet.window import key
from pyglet.window.win32 import Win32Window, chmap, keymap  # type: ignore[attr-defined]

from copas.devices.window.keys import SHIFTS, SYSTEM_KEY, key_name
from copas.devices.window.win32_caret import SystemCaret
from copas.devices.window.win32_enter import EnterFilter
from copas.ui.core.key_presses import PENDING_ACCENT

KEY_DOWNS = (win32.WM_KEYDOWN, win32.WM_SYSKEYDOWN)
KEY_UPS = (win32.WM_KEYUP, win32.WM_SYSKEYUP)
_FOCUS_MESSAGES = (win32.WM_SETFOCUS, win32.WM_KILLFOCUS)
_NOT_FOR_PYGLET = (*KEY_DOWNS, *KEY_UPS, *_FOCUS_MESSAGES, win32.WM_INPUT, win32.WM_PAINT)
_POLL_SECONDS = 0.005
_WAS_DOWN = 1 << 30
_MEDIA_KEYS = range(0xA6, 0xB8)
_NO_KEY = 0xFF  # Fn on some laptops, and what a screen reader sends after a gesture of its own.
_SYSTEM_KEYS = (win32.VK_CAPITAL, win32.VK_NUMLOCK, win32.VK_SCROLL, *_MEDIA_KEYS, _NO_KEY)
_INPUT_METHOD_KEY = 0xE5  # Stands for any key that an input method has taken for itself.
_SYMBOLS = keymap | dict.fromkeys((*_SYSTEM_KEYS, _INPUT_METHOD_KEY), SYSTEM_KEY)


def is_repeat(details: int) -> bool:
    """Returns whether a key's message, with this second parameter, comes from holding the key."""
    return bool(details & _WAS_DOWN)


class Controls(Protocol):
    """What the window and its pump ask of `NativeControls`, which says what each method does."""

    def show(self) -> None: ...

    def report_edit(self) -> None: ...

    def take_focus(self) -> None: ...

    def on_window_message(self, message: int, code: int, details: int) -> int | None: ...


class WindowsWindow(Win32Window):
    """pyglet's Win32 window, with its own handling of keys."""

    # Shift is tracked from its own messages. pyglet tracks it by scan code, which misses a Shift
    # that a screen reader sends, and the system can go on reporting one that was released in
    # another window. The system is asked only while this is None, for a Shift that went down before
    # the window opened.
    _shift: int | None = None
    controls: Controls | None = None  # They are loaded when the first is needed.

    @property
    def handle(self) -> int:
        return cast(int, self._hwnd)

    @property
    def has_focus(self) -> bool:
        """Whether the keys come to this window, or to a control in it."""
        return self._is_own(_user32.GetFocus())

    @cached_property
    def _caret(self) -> SystemCaret:
        return SystemCaret()

    @cached_property
    def _enter(self) -> EnterFilter:
        return EnterFilter()

    def move_caret(self, x: int, y: int, height: int) -> None:
        self._caret.move(self.handle, x, y, height)

    def show_drawing(self, is_shown: bool) -> None:
        """Shows or hides the child window in which OpenGL draws."""
        _user32.ShowWindow(self._view_hwnd, win32.SW_SHOWNA if is_shown else win32.SW_HIDE)
        _user32.InvalidateRect(HWND(self.handle), None, True)

    def key_down(self, code: int, details: int, *, is_in_control: bool = False) -> str | None:
        """Reports a key that went down here or in a control, and returns its `key_name`."""
        is_held = is_repeat(details)
        if code == win32.VK_RETURN:
            is_held = not self._enter.counts_press(
                time.monotonic(), is_repeat=is_held, is_in_control=is_in_control
            )
        else:
            self._enter.forget_press()
        if code == win32.VK_SHIFT:
            is_held, self._shift = is_held and self._shift != 0, key.MOD_SHIFT
        symbol = _SYMBOLS.get(code) or chmap.get(
            _user32.MapVirtualKeyW(code, win32.MAPVK_VK_TO_CHAR), 0
        )
        shift = self._shift
        if shift is None:
            shift = key.MOD_SHIFT if _user32.GetKeyState(win32.VK_SHIFT) & 0x8000 else 0
        modifiers = self._get_modifiers(details) & ~key.MOD_SHIFT | shift
        self.dispatch_event("on_key_repeat" if is_held else "on_key_press", symbol, modifiers)
        return None if symbol in SHIFTS else key_name(symbol, modifiers)

    def observe(self, message: int, code: int) -> None:
        """Reports what another message, to this window or to a control, says of keys and focus."""
        if message in _FOCUS_MESSAGES and self._is_own(code):
            pass  # The focus has only moved within the window.
        elif message == win32.WM_SETFOCUS:
            self.dispatch_event("on_activate")
        elif message == win32.WM_KILLFOCUS:
            self._shift = 0
            self.dispatch_event("on_deactivate")
        elif message in KEY_UPS and code == win32.VK_SHIFT:
            self._shift = 0
        elif message in KEY_UPS and code == win32.VK_CONTROL:
            self.dispatch_event("on_key_release", key.LCTRL, 0)
        elif message in KEY_UPS and code == win32.VK_RETURN and self._enter.counts_release():
            self.dispatch_event("on_key_press", key.ENTER, 0)
        elif message == win32.WM_DEADCHAR:
            self.dispatch_event("on_text", PENDING_ACCENT)

    def _is_own(self, window: int | None) -> bool:
        return bool(window) and (
            window == self.handle or bool(_user32.IsChild(HWND(self.handle), HWND(window)))
        )

    def _get_window_proc(self, handlers: Any) -> Any:
        """Wraps pyglet's window procedure, so as to see each message in its turn."""
        handle: Any = super()._get_window_proc(handlers)

        def window_proc(window: int, message: int, code: int, details: int) -> Any:
            controls = self.controls
            if controls and (result := controls.on_window_message(message, code, details)):
                return result
            self.observe(message, code)
            if message == win32.WM_SETFOCUS:
                self._caret.restore(window)
                if controls:
                    controls.take_focus()
            elif message == win32.WM_KILLFOCUS:
                self._caret.destroy()
            elif message in KEY_DOWNS:
                self.key_down(code, details)
                if code == win32.VK_F4:  # Otherwise Alt+F4 would quit twice, and cut the goodbye.
                    return 0
            # Before its loop runs, pyglet would leave this pending.
            elif message == win32.WM_PAINT:
                self.dispatch_event("on_expose")
            # pyglet would swallow Alt+Space, which opens the window's own menu.
            opens_menu = (message, code, details) == (win32.WM_SYSCOMMAND, win32.SC_KEYMENU, 32)
            if opens_menu or message in _NOT_FOR_PYGLET:
                return _user32.DefWindowProcW(window, message, code, details)
            return handle(window, message, code, details)

        return window_proc


class MessagePump(Win32EventLoop):
    """pyglet's platform loop, changed to turn keys into characters only in a text field.

    `controls` returns the native controls, if any has been needed yet. They are brought up to date
    between two keys, so that no key goes to a screen that the one before it has left.
    """

    def __init__(
        self, takes_text: Callable[[], bool], controls: Callable[[], Controls | None]
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._takes_text = takes_text
        self._controls = controls

    def step(self, timeout: float | None = None) -> None:
        self._show_controls()
        for message in _messages(timeout):
            if message.message in KEY_DOWNS:
                self._report_edit()
            _dispatch(message, takes_text=self._takes_text())
            if message.message in (*KEY_DOWNS, win32.WM_CHAR):
                self._show_controls()
        self._report_edit()

    def _show_controls(self) -> None:
        if controls := self._controls():
            controls.show()

    def _report_edit(self) -> None:
        if controls := self._controls():
            controls.report_edit()


def pump_messages_while(is_waiting: Callable[[], bool]) -> None:
    """Answers the window's messages before its loop runs. pyglet keeps the keys for that loop."""
    while is_waiting():
        for message in _messages(_POLL_SECONDS):
            _dispatch(message, takes_text=False)


def _messages(timeout: float | None) -> Iterator[MSG]:
    """Waits up to `timeout` for a message, and then yields all that there are."""
    wait = win32.INFINITE if timeout is None else int(timeout * 1000)
    _user32.MsgWaitForMultipleObjects(0, None, False, wait, win32.QS_ALLINPUT)
    message = MSG()
    while _user32.PeekMessageW(byref(message), 0, 0, 0, win32.PM_REMOVE):
        yield message


def _dispatch(message: MSG, *, takes_text: bool) -> None:
    opens_menu = (message.message, message.wParam) == (win32.WM_SYSKEYDOWN, win32.VK_SPACE)
    if opens_menu or takes_text:
        _user32.TranslateMessage(byref(message))
    _user32.DispatchMessageW(byref(message))
