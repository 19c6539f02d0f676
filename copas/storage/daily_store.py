"""daily.json: the attempts at the daily deals. Only `load_calendar` blocks."""

from dataclasses import replace
from datetime import date
from functools import partial

from copas.storage.daily_format import daily_file
from copas.storage.game_store import GameStore
from copas.table.daily_calendar import DailyAttempt, DailyCalendar
from copas.table.replay import Replay


class DailyStore:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._file = daily_file(store.home, store.write_queue)

    def load_calendar(self) -> DailyCalendar:
        """With the points of any attempt whose game has ended since."""
        self._store.write_queue.flush()
        calendar = self._file.read()
        for day, attempt in calendar.days.items():
            game = None if attempt.points else self._store.past_game(attempt.game)
            if isinstance(game, Replay) and game.record.day:
                attempt.finish(game)
                if attempt.game in self._store.practice.ids():
                    attempt.is_first = attempt.in_streak = False
                self.save_attempt(day, attempt)
        return calendar

    def save_attempt(self, day: date, attempt: DailyAttempt) -> None:
        self._file.change(partial(_put, day, replace(attempt)))


def _put(day: date, attempt: DailyAttempt, calendar: DailyCalendar) -> None:
    """Another copy of Copas may have got there first."""
    earlier = calendar.days.get(day)
    if not earlier or earlier.game == attempt.game or not (earlier.points or attempt.is_first):
        calendar.days[day] = replace(attempt)
