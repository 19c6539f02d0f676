"""daily.json: the attempts at the daily deals. Only `calendar` blocks."""

from dataclasses import replace
from datetime import date
from functools import partial

from copas.storage.daily_format import daily_ledger
from copas.storage.game_store import GameStore
from copas.table.replay import Replay
from copas.table.streaks import Attempt, Calendar


class Dailies:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._ledger = daily_ledger(store.home, store.disk)

    def calendar(self) -> Calendar:
        """With the points of any attempt whose game has ended since."""
        self._store.disk.flush()
        calendar = self._ledger.read()
        for day, attempt in calendar.days.items():
            game = None if attempt.points else self._store.past_game(attempt.game)
            if isinstance(game, Replay) and game.record.day:
                attempt.finish(game)
                if attempt.game in self._store.practice.ids():
                    attempt.is_first = attempt.in_streak = False
                self.keep(day, attempt)
        return calendar

    def keep(self, day: date, attempt: Attempt) -> None:
        self._ledger.change(partial(_put, day, replace(attempt)))


def _put(day: date, attempt: Attempt, calendar: Calendar) -> None:
    """Another copy of Copas may have got there first."""
    earlier = calendar.days.get(day)
    if not earlier or earlier.game == attempt.game or not (earlier.points or attempt.is_first):
        calendar.days[day] = replace(attempt)
