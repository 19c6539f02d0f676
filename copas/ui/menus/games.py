"""The game in progress: starting one, keeping it saved, and taking one up again."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from copas.bots.levels import LEVELS
from copas.narration.announcement import Cue
from copas.rules.variant import Rules
from copas.storage.game_store import GameStore, InUse
from copas.table.local_seat import LocalSeat, seat_against_computers
from copas.table.record import Record, Replay, UndoPoint, replay
from copas.table.seat import Seat
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Scheduler
from copas.ui.table.coach import CoachedTable
from copas.ui.table.resume import Bookmark, ResumeState, recall
from copas.ui.table.screen import TableScreen

T = TypeVar("T", bound=TableScreen)


class Games:
    def __init__(
        self, navigation: Navigation, scheduler: Scheduler, store: GameStore, seeds: Iterator[int]
    ) -> None:
        self._navigation, self._scheduler, self._store, self._seeds = (
            navigation,
            scheduler,
            store,
            seeds,
        )
        self._preferences = navigation.preferences
        self.double_press = 0.0
        self.table: CoachedTable | None = None
        self.on_round_scored: Callable[[], None] = lambda: None
        self.kept = store.unfinished_ids()
        self._saved: Record | None = None
        self._seat: LocalSeat | None = None

    @property
    def in_progress(self) -> bool:
        return self.table is not None and not self.table.view.over

    @property
    def would_be_lost(self) -> bool:
        return self.in_progress and self._store.failing

    @property
    def latest_moves(self) -> tuple[Record, list[UndoPoint]] | None:
        """The player's, in this round and the last."""
        return (self._saved, self._seat.moments) if self._saved and self._seat else None

    def screen(self, kind: type[T], seat: Seat, recalled: ResumeState, names: Sequence[str]) -> T:
        return kind(
            seat,
            recalled,
            names,
            speaker=self._navigation.speaker,
            scheduler=self._scheduler,
            preferences=self._preferences,
            double_press=self.double_press,
        )

    def unless_lost(self, yes: str, action: Callable[[], None]) -> None:
        """Asks first only if the game in progress could not be saved."""
        if self.would_be_lost:
            self._navigation.confirm(f"title-{yes}", yes, action)
        else:
            action()

    def show_table(self) -> bool:
        if self.table:
            self._navigation.screens = []
            self._navigation.push(self.table)
        return self.table is not None

    def first_game(self) -> None:
        """As the lessons taught it, whatever has been set up."""
        preferences = replace(self._preferences, rules=Rules())
        names = preferences.names_at_table()
        self.deal(preferences.rules, next(self._seeds), names, (LEVELS[0],) * len(names))

    def new_game(self) -> None:
        preferences, rules = self._preferences, self._preferences.rules
        names = preferences.names_at_table()
        levels = tuple(preferences.level_at(place) for place in range(len(names)))
        self.deal(rules, next(self._seeds), names, levels)

    def deal(
        self, rules: Rules, seed: int, names: tuple[str, ...], levels: tuple[str, ...]
    ) -> None:
        game_id = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"
        played = replay(Record(game_id, int(time.time()), rules, seed, names, levels))
        self._sit(played, self._recall(played))

    def resume(self, game_id: str | None = None) -> None:
        """That game, or the one played last."""
        if self.in_progress and self._saved and game_id in (None, self._saved.id):
            self.show_table()
            return

        def load() -> tuple[Replay, ResumeState] | None:
            played = self._store.resume(game_id)
            return (played, self._recall(played)) if played else None

        def loaded(outcome: Callable[[], tuple[Replay, ResumeState] | None]) -> None:
            try:
                found = outcome()
            except InUse:
                self._navigation.say("game-in-use", Cue.REFUSAL)
                return
            if found:
                self._sit(*found)
            else:
                self._navigation.say("nothing-to-continue", Cue.REFUSAL)

        self.unless_lost("confirm-new", partial(self._navigation.load, load, loaded))

    def forget(self, game_id: str) -> None:
        """Of a game that has been discarded."""
        self.kept.discard(game_id)
        if self.table and self._saved and self._saved.id == game_id:
            self.table.leave()
            self.table = self._saved = None

    def _recall(self, played: Replay) -> ResumeState:
        record = played.record
        left = Bookmark(record.heard, record.marks, record.cursor)
        return recall(self._preferences.words(record.names), record.rules, played.events, left)

    def _sit(self, played: Replay, recalled: ResumeState) -> None:
        if self.table and self._saved:
            self.table.leave()
            self._store.release(self._saved.id)
        played = played._replace(record=replace(played.record, heard=recalled.heard))
        seat = seat_against_computers(played, self._scheduler.background)
        self._saved, self._seat = played.record, seat
        self.kept.add(played.record.id)
        self.table = table = self.screen(CoachedTable, seat, recalled, played.record.names)
        table.helped, table.on_round_scored = played.record.helped, self.on_round_scored
        table.on_progress = partial(self._save, table)
        self._navigation.screens = [table]
        table.start()
        self._save(table, always=True)

    def _save(self, table: CoachedTable, *, always: bool = False) -> None:
        if not (self._saved and self._seat) or self._saved.id not in self.kept:
            return
        marks, cursor = table.hand_state
        record = replace(
            self._saved,
            moves=tuple(self._seat.table.moves),
            heard=table.heard,
            marks=marks,
            cursor=cursor,
            helped=table.helped,
        )
        if always or record != self._saved:
            self._saved = record
            self._store.save(record, finished=table.view.over)
            if table.view.over:
                self.kept.discard(record.id)
