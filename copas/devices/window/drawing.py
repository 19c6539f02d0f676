"""The last announcement, the table and the hand, in type that follows the window's size."""

from collections.abc import Iterator
from math import sqrt

from pyglet.text import Label

from copas.narration.picture import Picture

_FONTS = ["Segoe UI", "DejaVu Sans", "Arial"]
# For each line of a picture: its colour, and its top and height as shares of the window's.
_BANDS = (((255, 255, 255), 1.0, 0.45), ((120, 230, 255), 0.55, 0.22), ((255, 235, 80), 0.33, 0.33))
_MARGIN = 0.03
_LARGEST_TYPE = 0.055  # As a share of the window's height.
_SQUARES_A_CHARACTER = 1.8  # The area that a character takes, in squares of its size in points.
_SHRINK = 0.75  # Type shrinks in steps, since each size has to be rendered anew.


class Drawing:
    def __init__(self) -> None:
        self._labels: dict[int, tuple[tuple[str, int, int], Label]] = {}

    def lay_out(self, picture: Picture, width: int, height: int) -> Iterator[None]:
        """Yields after each line that it changes, so that keys can be taken in between."""
        for band, text in enumerate(picture):
            made_for, old = self._labels.get(band, (None, None))
            if made_for != (text, width, height):
                self._labels[band] = (text, width, height), _label(band, text, width, height)
                if old:
                    old.delete()
                yield

    def draw(self) -> None:
        for _, label in self._labels.values():
            label.draw()


def _label(band: int, text: str, width: int, height: int) -> Label:
    colour, top, share = _BANDS[band]
    margin = _MARGIN * width
    room = max(1, int(width - 2 * margin))
    fitting = sqrt(room * share * height / (_SQUARES_A_CHARACTER * max(1, len(text))))
    size = _LARGEST_TYPE * height
    while size > fitting:
        size *= _SHRINK
    return Label(
        text,
        x=int(margin),
        y=int(top * height - margin / 2),
        width=room,
        multiline=True,
        anchor_y="top",
        font_name=_FONTS,
        font_size=max(1, round(size)),
        color=colour,
    )
