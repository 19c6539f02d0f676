"""Decides which lines are visible: the pinned rows, the screen's rows and the announcement."""

from collections.abc import Iterator, Sequence

from copas.devices.window.layout import CellLine

_MIN_ANNOUNCEMENT_LINES = 2  # In lines. It gets a fifth of the window if that is more.


def announcement_height(height: int) -> int:
    """Returns the lines that are kept for an announcement, in a window of `height` lines."""
    return max(_MIN_ANNOUNCEMENT_LINES, height // 5)


class Pane:
    """A part of the window that scrolls by itself."""

    def __init__(self) -> None:
        self.lines: list[CellLine] = []
        self.start = 0  # The window's line at which it begins.
        self.height = 0
        self.top = 0  # The index of its first visible line.
        self._cursor: object = None

    @property
    def visible_lines(self) -> list[CellLine]:
        return self.lines[self.top : self.top + self.height]

    def fill(self, lines: list[CellLine], start: int, height: int, *, is_new: bool) -> None:
        """Sets the lines, and scrolls a cursor that has moved into view, with a line to spare."""
        self.lines, self.start = lines, start
        self.top = 0 if is_new else self.top
        at = self._cursor_lines()
        cursor = (
            at,
            height,
            [cell.span.target for n in at for cell in lines[n] if cell.span.is_cursor],
        )
        # A cursor that is already visible causes no scrolling, so it stays under the mouse.
        is_visible = not at or self.top <= at[0] <= at[-1] < self.top + height
        if not is_visible and (is_new or cursor != self._cursor):
            spare = int(height >= len(at) + 2)
            self.top = min(max(self.top, at[-1] + 1 + spare - height), at[0] - spare)
        self.height, self._cursor = height, cursor
        self.scroll(0)

    def scroll(self, lines: int) -> bool:
        before = self.top
        self.top = max(0, min(self.top + lines, len(self.lines) - self.height))
        return self.top != before

    def has_more_to_read(self, step: int) -> bool:
        """Returns whether the wheel should scroll, and not move the cursor.

        It should while part of the cursor's own text is hidden, or if no target lies that way.
        """
        spans = [cell.span for line in self.lines for cell in line if cell.span.target is not None]
        if not (at := self._cursor_lines()):
            return not spans
        is_cut = at[0] < self.top if step < 0 else at[-1] >= self.top + self.height
        return is_cut or spans[0 if step < 0 else -1].is_cursor

    def _cursor_lines(self) -> list[int]:
        return [n for n, line in enumerate(self.lines) if any(c.span.is_cursor for c in line)]


class Panes:
    """The window's three panes, which share its height. The pinned one is always shown whole."""

    def __init__(self) -> None:
        self.pinned, self.rows, self.announcement = Pane(), Pane(), Pane()

    def __iter__(self) -> Iterator[Pane]:
        return iter((self.pinned, self.rows, self.announcement))

    def fill(
        self,
        rows: list[CellLine],
        announcement: list[CellLine],
        height: int,
        pinned: Sequence[CellLine] = (),
    ) -> None:
        start, reserved = len(pinned), announcement_height(height) if announcement else 0
        above = min(start + len(rows), height - reserved)
        self.pinned.fill(list(pinned), 0, start, is_new=True)
        is_new = _first_words(rows) != _first_words(self.rows.lines)
        self.rows.fill(rows, start, above - start, is_new=is_new)
        is_new = announcement != self.announcement.lines
        self.announcement.fill(announcement, above, height - above, is_new=is_new)

    def at(self, line: int) -> Pane:
        is_below = line >= self.announcement.start and self.announcement.lines
        return self.announcement if is_below else self.rows

    def target_at(self, x: int, line: int) -> str | None:
        lines = [*self.pinned.visible_lines, *self.rows.visible_lines]
        cells = lines[line] if 0 <= line < len(lines) else []
        return next((cell.span.target for cell in cells if 0 <= x - cell.x < cell.width), None)

    def turn_page(self, step: int) -> bool:
        """Scrolls by a page. The announcement goes first, because it is soon replaced."""
        panes = (self.announcement, self.rows)
        return any(pane.scroll(step * max(1, pane.height - 1)) for pane in panes)


def _first_words(lines: list[CellLine]) -> list[str]:
    """Returns enough text to tell one screen from another, even under a notice."""
    return [cell.span.text for line in lines[:3] for cell in line[:1]]
