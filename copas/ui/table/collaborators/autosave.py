"""Saves a game against computer players as it is played."""

from dataclasses import dataclass, replace

from copas.storage.game_store import GameStore
from copas.table.local_seat import LocalSeat
from copas.table.moves import merge_move_ids
from copas.table.record import GameRecord
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class Autosave(Collaborator):
    """Saves the game after each change, and releases its lock when the table closes."""

    table: TableScreen
    seat: LocalSeat
    record: GameRecord
    store: GameStore
    _saved: GameRecord | None = None

    def on_change(self) -> None:
        table = self.table
        record = replace(
            self.record,
            moves=self.seat.moves,
            heard=table.feed.heard,
            marks=tuple(sorted(table.hand.marks)),
            cursor=table.hand.cursor,
            helped=self.record.helped or table.is_helped,
            helped_moves=merge_move_ids(self.record.helped_moves, table.helped_moves),
        )
        if record != self._saved:
            self._saved = record
            self.store.save(record, finished=table.view.over)

    def close(self) -> None:
        self.store.release(self.record.id)
