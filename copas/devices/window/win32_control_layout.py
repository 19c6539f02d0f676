"""Places and colours the native controls, by the window's size and the player's settings."""

import ctypes
import sys
from ctypes import byref
from ctypes.wintypes import HANDLE, RECT
from functools import cache

from pyglet.libs.win32 import constants as win32

assert sys.platform == "win32"

from copas.devices.window.layout import TypeMetrics
from copas.devices.window.themes import THEMES, Colour
from copas.devices.window.win32_edit import EditControl, StaticText
from copas.settings.preferences import Preferences

_FONT = "Segoe UI"
_PIXELS_A_POINT = 4 / 3
_SMALLEST_TYPE = 8  # In pixels.
_SHRINK = 0.9

_user, _gdi = ctypes.WinDLL("user32"), ctypes.WinDLL("gdi32")
_user.GetDC.restype = HANDLE
_gdi.CreateFontW.restype = _gdi.CreateSolidBrush.restype = _gdi.SelectObject.restype = HANDLE


class ControlLayout:
    """Fills the window with a label, an edit control in a frame, and the news, from the top down.

    The edit control always has the chosen type. The label and the news cannot scroll, so their type
    shrinks if they would not fit.
    """

    def __init__(self, window: int, preferences: Preferences) -> None:
        self._window = HANDLE(window)
        self._preferences = preferences
        self._frame: RECT | None = None
        self._stroke = 1
        self._arranged: object = None  # All that the latest arrangement depended on.

    def arrange(self, edit: EditControl, news: StaticText) -> None:
        """Places the controls, unless nothing that matters has changed."""
        area, preferences, texts = self._area(), self._preferences, (edit.label.text, news.text)
        width, height = area.right, area.bottom
        wanted = (edit, texts, width, height, preferences.type_size, preferences.colours)
        if wanted == self._arranged or not height:  # A minimised window has no height.
            return
        self._arranged = wanted
        metrics = TypeMetrics.for_window(width, height, preferences.type_size)
        chosen, stroke = round(metrics.points * _PIXELS_A_POINT), metrics.stroke
        margin, inset = metrics.line_height // 4, 2 * stroke
        text_width = width - 2 * margin
        one_line = self._text_height("X", chosen, text_width) + 2 * inset
        size, room = chosen, height // 3 if edit.is_document else height - one_line
        while size > _SMALLEST_TYPE and room < sum(
            self._text_height(text, size, text_width) for text in texts
        ):
            size = int(size * _SHRINK)
        top = self._text_height(texts[0], size, text_width)
        bottom = height if edit.is_document else top + one_line
        self._frame, self._stroke = RECT(0, top, width, bottom), stroke
        edit.label.place(_font(size), margin, 0, text_width, top)
        edit.place(_font(chosen), inset, top + inset, width - 2 * inset, bottom - top - 2 * inset)
        news.place(_font(size), margin, bottom, text_width, height - bottom)
        _user.InvalidateRect(self._window, None, True)

    def clear(self) -> None:
        self._frame = self._arranged = None

    def erase(self, canvas: int) -> None:
        """Paints what lies behind the controls."""
        theme = THEMES[self._preferences.colours]
        fills = [(self._area(), "paper")]
        if frame := self._frame:
            inside = RECT.from_buffer_copy(frame)
            _user.InflateRect(byref(inside), -self._stroke, -self._stroke)
            fills += [(frame, "title"), (inside, "paper")]
        for area, ink in fills:
            _user.FillRect(HANDLE(canvas), byref(area), HANDLE(_brush(theme[ink])))

    def colour(self, canvas: int, ink: str) -> int:
        """Sets the colours with which a control is about to draw, and returns its paper's brush."""
        theme = THEMES[self._preferences.colours]
        _gdi.SetTextColor(HANDLE(canvas), _colour_value(theme[ink]))
        _gdi.SetBkColor(HANDLE(canvas), _colour_value(theme["paper"]))
        return _brush(theme["paper"])

    def _area(self) -> RECT:
        _user.GetClientRect(self._window, byref(area := RECT()))
        return area

    def _text_height(self, text: str, size: int, width: int) -> int:
        """Returns the height of the text, wrapped as `StaticText` wraps it."""
        if not text:
            return 0
        canvas, area = HANDLE(_user.GetDC(None)), RECT(0, 0, width, 0)
        before = _gdi.SelectObject(canvas, HANDLE(_font(size)))
        flags = win32.DT_CALCRECT | win32.DT_WORDBREAK | win32.DT_NOPREFIX
        _user.DrawTextW(canvas, text, -1, byref(area), flags)
        _gdi.SelectObject(canvas, HANDLE(before))
        _user.ReleaseDC(None, canvas)
        return area.bottom


# Fonts and brushes are never freed. There is at most one for each height in pixels, or colour.
@cache
def _font(pixels: int) -> int:
    usual = 0, 0, 0, win32.FW_NORMAL, False, False, False, win32.DEFAULT_CHARSET, 0, 0, 0, 0
    return int(_gdi.CreateFontW(-pixels, *usual, _FONT))


@cache
def _brush(colour: Colour) -> int:
    return int(_gdi.CreateSolidBrush(_colour_value(colour)))


def _colour_value(colour: Colour) -> int:
    return int.from_bytes(colour, "little")
