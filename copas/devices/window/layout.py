"""Breaks a picture's rows into lines. Type never shrinks: what does not fit is scrolled to."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from copas.narration.picture import Row, Span

Measure = Callable[[str], int]
_INDENT = "  "  # Of an item's later lines, to tell them from the next item.


class Cell(NamedTuple):
    """A span, or as much of one as a line holds. Its width takes in the padding on each side."""

    span: Span
    x: int
    width: int


CellLine = list[Cell]


class LineBreaker(NamedTuple):
    measure: Measure
    width: int
    padding: int

    def columns(self, rows: Sequence[Row]) -> list[int]:
        """The widths for the tabular rows. None if they would not fit side by side."""
        table = zip(*(row.spans for row in rows if row.is_tabular), strict=True)
        widths = [max(self._padded(span.text) for span in column) for column in table]
        return widths if sum(widths) <= self.width else []

    def lines(self, row: Row, columns: Sequence[int]) -> list[CellLine]:
        if row.is_tabular and columns:
            return [[*map(Cell, row.spans, accumulate(columns, initial=0), columns)]]
        lines: list[CellLine] = [[]]
        for span in row.spans:
            is_item = isinstance(span.target, int)
            for text in self._wrapped(span.text, _INDENT if is_item else ""):
                x = lines[-1][-1].x + lines[-1][-1].width if lines[-1] else 0
                width = self.width if is_item else self._padded(text)
                if x and (x + width > self.width or text != span.text):
                    lines.append([])
                    x = 0
                lines[-1].append(Cell(span._replace(text=text), x, width))
        return lines

    def _padded(self, text: str) -> int:
        return self.measure(text) + 2 * self.padding

    def _wrapped(self, text: str, indent: str) -> Iterator[str]:
        """French punctuation stays with its word. A word that is too long is broken."""
        room, line, used = self.width - 2 * self.padding, "", 0
        for word in re.findall(r"(?:« )?\S+(?: [:;?!»]\S*)*\s*", text):
            for piece in [word] if self.measure(indent + word.rstrip()) <= room else word:
                if line.strip() and used + self.measure(piece.rstrip()) > room:
                    yield line.rstrip()
                    line, used = indent, self.measure(indent)
                line += piece
                used += self.measure(piece)
        if line:
            yield line.rstrip()
