"""Stores the player's attempts at the daily deals, in daily.json."""

from dataclasses import replace
from datetime import date
from functools import partial

from copas.storage.daily_format import daily_file
from copas.storage.game_store import GameStore
from copas.table.daily_calendar import DailyAttempt, DailyCalendar
from copas.table.replay import Replay


class DailyStore:
    """Loads and saves the calendar of daily deals. Only `load_calendar` blocks."""

    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._file = daily_file(store.home, store.write_queue)

    def load_calendar(self) -> DailyCalendar:
        """Reads the calendar, and fills in the points of any attempt whose game has since ended."""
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
        self._file.change(partial(_put_attempt, day, replace(attempt)))


def _put_attempt(day: date, attempt: DailyAttempt, calendar: DailyCalendar) -> None:
    """Stores the attempt, unless the day already has one that should count in its place.

    Another copy of Copas may have stored one since this copy read the calendar. Only a practice
    attempt replaces another game's, and only if that one has no points.
    """
    earlier = calendar.days.get(day)
    if not earlier or earlier.game == attempt.game or not (earlier.points or attempt.is_first):
        calendar.days[day] = replace(attempt)
