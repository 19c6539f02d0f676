"""The last announcement, the table and the hand, in type that follows the window's size."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from pyglet.gl import glClearColor
from pyglet.text import Label
from pyglet.window import BaseWindow

from copas.narration.picture import Picture

Colour = tuple[int, int, int]

# The background, then the announcement, the table and the hand.
_COLOURS: dict[str, tuple[Colour, ...]] = {
    "white-on-black": ((0, 0, 0), (255, 255, 255), (120, 230, 255), (255, 235, 80)),
    "black-on-white": ((255, 255, 255), (0, 0, 0), (0, 0, 130), (110, 0, 0)),
    "yellow-on-blue": ((0, 0, 110), (255, 255, 0), (255, 255, 255), (255, 255, 0)),
}
_FONTS = ["Segoe UI", "DejaVu Sans", "Arial"]
_MARGIN = 0.03  # This and the sizes are shares of the window's.
_TYPE_SIZES = (0.055, 0.04, 0.028, 0.02)  # Few, since each size has to be rendered anew.
_LINE_HEIGHT = 1.6  # In pixels, for each point of type.


class _Band(NamedTuple):
    top: float
    height: float
    character_width: float  # On the wide side of average, in pixels for each point of type.


_BANDS = (_Band(0.98, 0.45, 0.74), _Band(0.52, 0.2, 0.8), _Band(0.3, 0.28, 0.8))


class _Line(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    colour: Colour


class Drawing:
    def __init__(self) -> None:
        self._labels: dict[_Line, Label] = {}
        self._glyphs: set[tuple[str, int]] = set()

    def lay_out(self, picture: Picture, colours: str, width: int, height: int) -> Iterator[None]:
        """Yields after each line or glyph that it makes, so that keys can be taken in between."""
        background, *inks = _COLOURS[colours]
        red, green, blue = (part / 255 for part in background)
        glClearColor(red, green, blue, 1)
        lines = [
            line
            for band, ink, text in zip(_BANDS, inks, picture, strict=True)
            for line in _lines(band, ink, text, width, height)
        ]
        for line in lines:
            if line not in self._labels:
                text, x, y, size, colour = line
                yield from self._render_glyphs(text, size)
                self._labels[line] = Label(
                    text, x, y, anchor_y="top", font_name=_FONTS, font_size=size, color=colour
                )
                yield
        for line in self._labels.keys() - lines:
            self._labels.pop(line).delete()

    def _render_glyphs(self, text: str, size: int) -> Iterator[None]:
        """The font keeps them. A line of new ones would hold the window up for long."""
        for character in text:
            if (character, size) not in self._glyphs:
                self._glyphs.add((character, size))
                Label(character, font_name=_FONTS, font_size=size).delete()
                yield

    def draw(self, window: BaseWindow) -> None:
        window.clear()
        for label in self._labels.values():
            label.draw()


def _lines(band: _Band, ink: Colour, text: str, width: int, height: int) -> list[_Line]:
    """The text in the largest type that fits its band."""
    for share in _TYPE_SIZES:
        size = max(1, round(share * height))
        rows = wrap(text, max(1, int(width * (1 - 2 * _MARGIN) / (size * band.character_width))))
        if len(rows) * size * _LINE_HEIGHT <= band.height * height:
            break
    x, top = int(_MARGIN * width), band.top * height
    return [
        _Line(row, x, int(top - index * size * _LINE_HEIGHT), size, ink)
        for index, row in enumerate(rows)
    ]
