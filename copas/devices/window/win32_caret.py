"""Keeps Windows' caret on the window's cursor, because a screen magnifier follows the caret."""

from ctypes.wintypes import HWND

from pyglet.libs.win32 import _user32

_EVENT_OBJECT_LOCATIONCHANGE = 0x800B
_OBJID_CARET = -8


class SystemCaret:
    """The caret of one window, which exists only while that window has the focus.

    It is never shown. A screen reader takes a window with a blinking caret for a text field.
    """

    def __init__(self) -> None:
        self._place: tuple[int, int, int] | None = None
        self._height = 0  # That of the caret which exists, or 0 if there is none.

    def move(self, window: int, x: int, y: int, height: int) -> None:
        """Puts its top at that pixel, counted from the window's top left corner."""
        if self._place != (x, y, height):
            self._place = x, y, height
            self.restore(window)

    def restore(self, window: int) -> None:
        if not self._place or _user32.GetFocus() != window:
            return
        x, y, height = self._place
        if self._height != height:
            self._height = height
            _user32.CreateCaret(HWND(window), None, 1, height)
        _user32.SetCaretPos(x, y)
        _user32.NotifyWinEvent(_EVENT_OBJECT_LOCATIONCHANGE, HWND(window), _OBJID_CARET, 0)

    def destroy(self) -> None:
        if self._height:
            self._height = 0
            _user32.DestroyCaret()
