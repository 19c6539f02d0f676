"""Wraps Windows' own edit control, with the label that a screen reader gives as its name."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import byref, c_int, c_ssize_t, c_void_p
from ctypes.wintypes import DWORD, HWND, LPARAM, LPCWSTR, UINT, WPARAM

from pyglet.libs.win32 import constants as win32

from copas.ui.core.field_state import FieldState, find_replacement

assert sys.platform == "win32"

# Takes a message with its two parameters. It returns None to leave the message to the control.
MessageFilter = Callable[[int, int, int], int | None]

_WindowProc = ctypes.WINFUNCTYPE(c_ssize_t, HWND, UINT, WPARAM, LPARAM)
_ONE_LINE = win32.ES_AUTOHSCROLL
_DOCUMENT = win32.ES_MULTILINE | win32.ES_READONLY | win32.WS_VSCROLL
_UTF_16 = ("utf-16-le", "surrogatepass")  # An emoji is typed one half at a time.

_user = ctypes.WinDLL("user32", use_last_error=True)
_user.CreateWindowExW.argtypes = [DWORD, LPCWSTR, LPCWSTR, DWORD, *[c_int] * 4, *[c_void_p] * 4]
_user.CreateWindowExW.restype = HWND
_user.SendMessageW.argtypes = [HWND, UINT, c_void_p, c_void_p]
_user.SetWindowLongPtrW.argtypes = [HWND, c_int, _WindowProc]
_user.SetWindowLongPtrW.restype = c_void_p
_user.CallWindowProcW.argtypes = [c_void_p, HWND, UINT, c_void_p, c_void_p]
_user.CallWindowProcW.restype = c_ssize_t


class ChildWindow:
    """One of Windows' standard controls, inside the game's window. It has no size until placed."""

    def __init__(self, parent: int, kind: str, style: int, text: str) -> None:
        style |= win32.WS_CHILD | win32.WS_VISIBLE
        handle = _user.CreateWindowExW(0, kind, text, style, 0, 0, 0, 0, parent, None, None, None)
        if not handle:
            raise ctypes.WinError(ctypes.get_last_error())
        self.handle = HWND(handle)

    @property
    def text(self) -> str:
        size = self.send(win32.WM_GETTEXTLENGTH) + 1
        buffer = ctypes.create_unicode_buffer(size)
        self.send(win32.WM_GETTEXT, size, buffer)
        return str(buffer.value)

    def set_text(self, text: str) -> None:
        if text != self.text:
            _user.SetWindowTextW(self.handle, text)

    def place(self, font: int, x: int, y: int, width: int, height: int) -> None:
        self.send(win32.WM_SETFONT, font, False)
        _user.MoveWindow(self.handle, x, y, width, height, False)

    def send(self, message: int, first: object = 0, second: object = 0) -> int:
        return int(_user.SendMessageW(self.handle, message, first, second))

    def destroy(self) -> None:
        _user.DestroyWindow(self.handle)


class StaticText(ChildWindow):
    """Text that is only shown. It wraps, and an ampersand in it is no shortcut."""

    def __init__(self, parent: int, text: str = "") -> None:
        super().__init__(parent, "Static", win32.SS_NOPREFIX, text)


class EditControl(ChildWindow):
    """A line to edit, or a document to read. `filter_message` sees others' messages to it first.

    Its indexes count characters, as Python's do. Windows' own count UTF-16 units.
    """

    def __init__(
        self, parent: int, label: str, filter_message: MessageFilter, *, is_document: bool
    ) -> None:
        # Windows names an edit control after the static text that was made just before it.
        self.label = StaticText(parent, label)
        super().__init__(parent, "Edit", _DOCUMENT if is_document else _ONE_LINE, "")
        self.is_document = is_document

        def window_proc(window: int, message: int, code: int, details: int) -> int:
            if (result := filter_message(message, code, details)) is not None:
                return result
            return self.send(message, code, details)

        self._window_proc = _WindowProc(window_proc)  # It must live as long as the control does.
        self._own_proc = _user.SetWindowLongPtrW(self.handle, win32.GWL_WNDPROC, self._window_proc)

    @property
    def state(self) -> FieldState:
        text, start, end = self.text, DWORD(), DWORD()
        self.send(win32.EM_GETSEL, byref(start), byref(end))
        units = text.encode(*_UTF_16)
        ends = (len(units[: 2 * each.value].decode(*_UTF_16)) for each in (start, end))
        return FieldState(text, *ends)

    def send(self, message: int, first: object = 0, second: object = 0) -> int:
        """Goes straight to the control, past the filter."""
        return int(_user.CallWindowProcW(self._own_proc, self.handle, message, first, second))

    def fill(self, text: str, caret: int) -> None:
        """Sets the text afresh, with nothing to undo."""
        self.set_text(text)
        self._select(caret, caret)

    def edit(self, text: str, caret: int) -> None:
        """Changes the text by one edit, which the player can undo."""
        at, erased, added = find_replacement(self.state, FieldState(text, caret, caret))
        self._select(at, at + len(erased))
        self.send(win32.EM_REPLACESEL, True, ctypes.create_unicode_buffer(added))
        self._select(caret, caret)

    def place(self, font: int, x: int, y: int, width: int, height: int) -> None:
        super().place(font, x, y, width, height)
        self.send(win32.EM_SCROLLCARET)

    def destroy(self) -> None:
        super().destroy()
        self.label.destroy()

    def _select(self, start: int, end: int) -> None:
        text = self.text
        self.send(win32.EM_SETSEL, *(len(text[:at].encode(*_UTF_16)) // 2 for at in (start, end)))
        self.send(win32.EM_SCROLLCARET)
