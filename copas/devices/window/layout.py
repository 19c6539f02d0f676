"""Breaks a picture's rows into lines. Type never shrinks, and what does not fit is scrolled to."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from copas.devices.window.rows import Row, Span

Measure = Callable[[str], int]
_INDENT = "  "  # Marks an item's later lines, to tell them from the next item.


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
        widths = [max(self._padded_width(span.text) for span in column) for column in table]
        return widths if sum(widths) <= self.width else []

    def lines(self, row: Row, columns: Sequence[int]) -> list[CellLine]:
        if row.is_tabular and columns:
            return [[*map(Cell, row.spans, accumulate(columns, initial=0), columns)]]
        lines: list[CellLine] = [[]]
        for span in row.spans:
            for text in self._wrap(span.text, _INDENT if row.is_item else ""):
                x = lines[-1][-1].x + lines[-1][-1].width if lines[-1] else 0
                width = self.width if row.is_item else self._padded_width(text)
                if x and (x + width > self.width or text != span.text):
                    lines.append([])
                    x = 0
                lines[-1].append(Cell(span._replace(text=text), x, width))
        return lines

    def _padded_width(self, text: str) -> int:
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
