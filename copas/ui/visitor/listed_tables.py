"""Shows the tables that their owners have chosen to list, and keeps that list fresh."""

from collections.abc import Callable, Sequence
from functools import partial

from copas.narration.cues import Cue
from copas.net.server.listing import ListedTable
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.scheduler import Timer

REFRESH_SECONDS = 2.0
_MAX_ROWS = 100  # Rows of tables that have gone count too.


class ListedTablesMenu(Menu):
    """The menu of listed tables.

    No row ever moves while it is open, or a tap could join the wrong table. A new table is added at
    the end, and the row of one that has gone says so.
    """

    def __init__(
        self,
        context: Context,
        find: Callable[[], Sequence[ListedTable]],
        join: Callable[[str], None],
        open_table: Callable[[], None],
    ) -> None:
        self._rows = [MenuItem("visitor-open-table", open_table)]
        super().__init__(
            context, "visitor-listed-count", self._rows, self._count, ignores_double_enter=True
        )
        self._find = find
        self._join = join
        self._timer = Timer(context.scheduler)
        self._listed: dict[str, ListedTable] = {}
        self._shown: dict[str, ListedTable] = {}  # As each was last seen.
        self._add_new_tables()
        self._rows.append(self._rows.pop(0))  # Joining is the likelier choice, so it comes first.

    def resume(self) -> None:
        self._timer.start(REFRESH_SECONDS, self._refresh, is_upkeep=True)

    def suspend(self) -> None:
        self._timer.cancel()

    def _refresh(self) -> None:
        if added := self._add_new_tables():
            self._context.interject("visitor-newly-listed", count=len(added), owner=added[0].owner)
        self.resume()

    def _add_new_tables(self) -> list[ListedTable]:
        self._listed = {table.name: table for table in self._find()}
        added = [table for name, table in self._listed.items() if name not in self._shown]
        del added[_MAX_ROWS - len(self._shown) :]
        self._shown |= {table.name: table for table in added}
        self._rows += [
            MenuItem(partial(self._label, table.name), partial(self._choose, table.name))
            for table in added
        ]
        return added

    def _count(self) -> str:
        return self._context.language("visitor-listed-count", count=len(self._listed))

    def _label(self, name: str) -> str:
        language = self._context.language
        if not (table := self._listed.get(name)):
            return language("visitor-listed-gone", owner=self._shown[name].owner)
        message = "visitor-listed-playing" if table.is_playing else "visitor-listed-waiting"
        return language(message, owner=table.owner, people=table.people, seats=table.seats)

    def _choose(self, name: str) -> None:
        self._add_new_tables()
        if name in self._listed:
            self._join(name)
        else:
            self._context.say("visitor-listed-gone", Cue.REFUSAL, owner=self._shown[name].owner)
