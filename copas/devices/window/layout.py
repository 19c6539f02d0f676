"""Defines the window's rows and the size of its type, and breaks the rows into lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

Measure = Callable[[str], int]
_INDENT = "  "  # Marks an item's later lines, to tell them from the next item.
# How many lines fill the window, at each type size.
_LINES = {"small": 20, "medium": 15, "large": 11, "larger": 8, "huge": 6}
_LINE_HEIGHT = 1.85  # In pixels, for each point of type.


class Span(NamedTuple):
    """A run of text in one style, which may be clicked."""

    text: str
    ink: str = "text"  # Its colour in the theme: "text", "title" or a suit's name.
    target: str | None = None  # What a click on it selects.
    is_cursor: bool = False
    is_boxed: bool = False
    width: int = 0  # In a tabular row, the width that it takes whatever its text.


class Row(NamedTuple):
    """One line of the window."""

    spans: tuple[Span, ...]
    is_tabular: bool = False  # Its spans line up with those of the other such rows.
    is_item: bool = False  # It is a menu's item, whose highlight spans the window.


class WindowContent(NamedTuple):
    """All that the window draws."""

    rows: list[Row]
    caption: str  # It goes below the rows.
    qr: tuple[str, ...] = ()  # It goes beside them.
    pinned: Sequence[Row] = ()  # They go above the rows, take a line each, and never scroll.


def line(text: str, ink: str = "text") -> Row:
    return Row((Span(text, ink),))


class Cell(NamedTuple):
    """A span, or as much of one as fits a line. Its width includes the padding on each side."""

    span: Span
    x: int
    width: int


CellLine = list[Cell]


class LineBreaker(NamedTuple):
    """Wraps rows to a width. `measure` gives the width of a text."""

    measure: Measure
    width: int
    padding: int

    def columns(self, rows: Sequence[Row]) -> list[int]:
        """Returns the column widths of the tabular rows, or [] if they do not fit side by side."""
        table = zip(*(row.spans for row in rows if row.is_tabular), strict=True)
        widths = [
            max(span.width or self.padded_width(span.text) for span in column) for column in table
        ]
        return widths if sum(widths) <= self.width else []

    def aligned_lines(self, rows: Sequence[Row]) -> list[CellLine]:
        columns = self.columns(rows)
        return [each for row in rows for each in self.lines(row, columns)]

    def lines(self, row: Row, columns: Sequence[int]) -> list[CellLine]:
        if row.is_tabular and columns:
            return [[*map(Cell, row.spans, accumulate(columns, initial=0), columns)]]
        lines: list[CellLine] = [[]]
        for span in row.spans:
            for text in self._wrap(span.text, _INDENT if row.is_item else ""):
                x = lines[-1][-1].x + lines[-1][-1].width if lines[-1] else 0
                width = self.width if row.is_item else self.padded_width(text)
                if x and (x + width > self.width or text != span.text):
                    lines.append([])
                    x = 0
                lines[-1].append(Cell(span._replace(text=text), x, width))
        return lines

    def fits(self, text: str) -> bool:
        return self.padded_width(text) <= self.width

    def cut(self, text: str, width: int) -> str:
        """Returns as much of the text's start as fits that width, with the padding."""
        ends = accumulate(map(self.measure, text))
        return text[: sum(end + 2 * self.padding <= width for end in ends)].rstrip()

    def padded_width(self, text: str) -> int:
        return self.measure(text) + 2 * self.padding

    def _wrap(self, text: str, indent: str) -> Iterator[str]:
        """Yields lines. French punctuation stays with its word, and an overlong word is broken.

        A link is broken after a slash, if it can be.
        """
        room, line, used = self.width - 2 * self.padding, "", 0
        for word in re.findall(r"(?:« )?(?:\S*?/+(?=[^\s/])|\S+(?: [:;?!»]\S*)*\s*)", text):
            for piece in [word] if self.measure(indent + word.rstrip()) <= room else word:
                if line.strip() and used + self.measure(piece.rstrip()) > room:
                    yield line.rstrip()
                    line, used = indent, self.measure(indent)
                line += piece
                used += self.measure(piece)
        if line:
            yield line.rstrip()


class TypeMetrics(NamedTuple):
    """The measures that follow from the window's size and the `type-size` setting."""

    line_height: int
    lines: int  # How many fill the window.

    @classmethod
    def for_window(cls, width: int, height: int, type_size: str) -> "TypeMetrics":
        """A window narrower than 4 by 3 gets more lines, so that each still holds two players."""
        line_height = max(1, min(height, width * 3 // 4) // _LINES[type_size])
        return cls(line_height, max(_LINES[type_size], height // line_height))

    @property
    def points(self) -> int:
        return max(1, round(self.line_height / _LINE_HEIGHT))

    @property
    def stroke(self) -> int:
        return max(1, self.line_height // 18)

    def breaker(self, measure: Measure, width: int) -> LineBreaker:
        """Returns the breaker for that width, less the margins and the scroll bar."""
        return LineBreaker(measure, width - 6 * self.stroke, self.line_height // 4)
