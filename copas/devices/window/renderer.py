"""Draws a picture, in type whose size follows the window's."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pyglet import gl
from pyglet.text import Label
from pyglet.window import BaseWindow

from copas.devices.window.layout import Cell, CellLine, TypeMetrics, WindowContent, line
from copas.devices.window.panes import Pane, Panes
from copas.devices.window.rows import CARET, window_content
from copas.devices.window.themes import THEMES, Colour
from copas.ui.app import App

_FONTS = ["Segoe UI", "DejaVu Sans", "Arial"]
_QR_SHARE = 0.42  # The most of the window's width that a QR code takes.
_QUIET_ZONE = 4  # The light modules that a QR code needs on each side.


class _Text(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    colour: Colour


class Renderer:
    """Lays a picture out and draws it with OpenGL, in small steps."""

    def __init__(self, window: BaseWindow) -> None:
        self.panes = Panes()
        self._window = window
        self._labels: dict[_Text, Label] = {}
        self._widths: dict[str, int] = {}  # The width of each character, at the present size.
        self._unmeasured: set[str] = set()
        self._size = 0
        self._line_height = 1
        self._stroke = 1
        self._text_width = 1  # The window's width, less that of a QR code.
        self._theme: dict[str, Colour] = {}

    def line_position(self, x: float, y: float) -> tuple[int, int]:
        """Converts a point of the window to a distance along a line, and that line's number."""
        return int(x) - self._stroke, int(self._window.height - y) // self._line_height

    def cursor_place(self) -> tuple[int, int, int] | None:
        """Returns the cursor's left, top and height in pixels, if it is visible.

        In a text field, that is where the next letter goes.
        """
        pane, scale = self.panes.rows, self._window.get_framebuffer_size()[0] / self._window.width
        cursor = [
            (number, cell)
            for number, cells in enumerate(pane.visible_lines, start=pane.start)
            for cell in cells
            if cell.span.is_cursor
        ]
        if not cursor:
            return None
        in_field = (each for each in cursor if CARET in each[1].span.text)
        number, cell = cursor[0] if cursor[0][1].span.target else next(in_field, cursor[0])
        before = "" if cell.span.target else cell.span.text.partition(CARET)[0]
        x = self._stroke + cell.x + self._line_height // 4 + self._measure(before)
        height = self._line_height * scale
        return round(x * scale), round(number * height), round(height)

    def paint(self, app: App) -> Iterator[None]:
        """Draws the picture. It yields after each row, glyph or label, to let keys be handled."""
        preferences, is_muted = app.context.preferences, app.context.speaker.is_muted
        picture, words = app.picture(), preferences.words()
        yield
        self._theme, (width, height) = THEMES[preferences.colours], self._window.size
        metrics = TypeMetrics.for_window(width, height, preferences.type_size)
        self._line_height, self._stroke = metrics.line_height, metrics.stroke
        if self._size != (size := metrics.points):
            self._size, self._widths = size, {}
        breaker = metrics.breaker(self._measure, width)
        while True:  # It is made again if it met characters whose widths were not known yet.
            content = window_content(picture, words, breaker, metrics.lines, is_muted=is_muted)
            yield
            if not self._unmeasured:
                break
            yield from self._measure_characters()
        qr_side = min(height, int(width * _QR_SHARE)) if content.qr else 0
        self._text_width = width - qr_side
        yield from self._lay_out(content, metrics)
        self._fill(0, 0, width, height, "paper")
        if content.qr:
            yield from self._draw_qr(content.qr, qr_side)
        texts = [text for pane in self.panes for text in self._draw_shapes(pane)]
        for text in texts:
            if text not in self._labels:
                self._labels[text] = Label(
                    *text[:3],
                    anchor_y="center",
                    font_name=_FONTS,
                    font_size=size,
                    color=text.colour,
                )
            self._labels[text].draw()
            yield
        for text in self._labels.keys() - texts:
            self._labels.pop(text).delete()
            yield

    def _lay_out(self, content: WindowContent, metrics: TypeMetrics) -> Iterator[None]:
        announcement = line(content.caption)
        for row in chain(content.pinned, content.rows, [announcement]):
            self._unmeasured |= {" ", *"".join(span.text for span in row.spans)}
            yield from self._measure_characters()
            yield
        breaker, lines = metrics.breaker(self._measure, self._text_width), list[CellLine]()
        for row in content.rows:
            lines += breaker.lines(row, ())
            yield
        below = breaker.lines(announcement, ()) if content.caption else []
        self.panes.fill(lines, below, metrics.lines, breaker.aligned_lines(content.pinned))

    def _measure(self, text: str) -> int:
        """Returns a text's width. A new character counts as 0, since measuring it takes a step."""
        self._unmeasured.update(each for each in text if each not in self._widths)
        return sum(self._widths.get(each, 0) for each in text)

    def _measure_characters(self) -> Iterator[None]:
        for character in self._unmeasured - self._widths.keys():
            label = Label(character, font_name=_FONTS, font_size=self._size)
            self._widths[character] = label.content_width
            label.delete()
            yield
        self._unmeasured.clear()

    def _draw_shapes(self, pane: Pane) -> Iterator[_Text]:
        """Draws a pane's divider, scroll bar, boxes and cursor, and yields their texts."""
        width, stroke = self._text_width, self._stroke
        top = self._window.height - pane.start * self._line_height
        if pane.start and pane.lines:
            self._fill(0, top - stroke, width, stroke, "title")
        if len(pane.lines) > pane.height:  # A scroll bar.
            share = pane.height * self._line_height / len(pane.lines)
            length = max(stroke, round(pane.height * share))
            self._fill(
                width - 3 * stroke,
                top - round(pane.top * share) - length,
                3 * stroke,
                length,
                "title",
            )
        for number, cells in enumerate(pane.visible_lines, start=1):
            bottom = top - number * self._line_height
            yield from (self._draw_cell(cell, bottom) for cell in cells if cell.span.text)

    def _draw_qr(self, modules: Sequence[str], room: int) -> Iterator[None]:
        """Draws a QR code at the right, in whole pixels, and black on white in every theme."""
        width, height = self._window.get_framebuffer_size()
        across = len(modules) + 2 * _QUIET_ZONE
        room = room * width // self._window.width
        unit = max(1, room // across)
        left, bottom = width - (room + across * unit) // 2, (height - across * unit) // 2
        _fill_pixels(left, bottom, across * unit, across * unit, (255, 255, 255))
        for y, row in enumerate(reversed(modules), start=_QUIET_ZONE):
            for run in re.finditer("1+", row):
                x = left + (_QUIET_ZONE + run.start()) * unit
                _fill_pixels(x, bottom + y * unit, len(run[0]) * unit, unit, (0, 0, 0))
            yield

    def _draw_cell(self, cell: Cell, bottom: int) -> _Text:
        span, stroke, x = cell.span, self._stroke, cell.x + self._stroke

        def fill(inset: int, ink: str) -> None:
            sides = cell.width - 2 * inset, self._line_height - 2 * inset
            self._fill(x + inset, bottom + inset, *sides, ink)

        if span.is_boxed:
            fill(stroke // 2, span.ink)
            fill(stroke // 2 + stroke, "paper")
        if span.is_cursor:
            fill(2 * stroke + 1 if span.is_boxed else 0, span.ink)
        colour = self._theme["paper" if span.is_cursor else span.ink]
        return _Text(
            span.text,
            x + self._line_height // 4,
            bottom + self._line_height // 2,
            self._size,
            colour,
        )

    def _fill(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        scale = self._window.get_framebuffer_size()[0] / self._window.width
        x, y, width, height = (round(scale * each) for each in (x, y, width, height))
        _fill_pixels(x, y, max(0, width), max(0, height), self._theme[ink])


def _fill_pixels(x: int, y: int, width: int, height: int, colour: Colour) -> None:
    """Fills a rectangle of the framebuffer by clearing it, which needs no shader."""
    red, green, blue = (part / 255 for part in colour)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(x, y, width, height)
    gl.glClearColor(red, green, blue, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    gl.glDisable(gl.GL_SCISSOR_TEST)
