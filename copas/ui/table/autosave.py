"""Keeps a game saved for as long as its table is open."""

from dataclasses import dataclass, replace

from copas.storage.game_store import GameStore
from copas.table.local_seat import LocalSeat
from copas.table.record import Record
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass
class Autosave(Collaborator):
    table: TableScreen
    seat: LocalSeat
    record: Record
    store: GameStore
    _saved: Record | None = None
    _is_finished: bool = False

    def on_change(self) -> None:
        table = self.table
        record = replace(
            self.record,
            moves=self.seat.moves,
            heard=table.feed.heard,
            marks=tuple(sorted(table.hand.marks)),
            cursor=table.hand.cursor,
            helped=self.record.helped or table.is_helped,
        )
        if record != self._saved and not self._is_finished:
            self._saved = record
            self._is_finished = table.view.over
            self.store.save(record, finished=self._is_finished)

    def close(self) -> None:
        self.store.release(self.record.id)
