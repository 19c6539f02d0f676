"""Tracks the player's attempt at each daily deal, and the streaks of consecutive days.

The computer's clock may be wrong, or may have been wrong before. The calendar notices that from the
dates on which attempts were begun, and then gives the player the benefit of the doubt.
"""

import time
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise

from copas.table.daily import ROUNDS
from copas.table.record import GAME_ID_PATTERN
from copas.table.replay import Replay

_ONE_DAY = timedelta(1)
_EARLIEST_CLOCK = date(2026, 12, 1)  # There was no daily deal before it.
_LONG_ABSENCE = timedelta(60)
_ATTEMPTS_REMEMBERED = 30  # For this many attempts after a wrong clock, missed days can be made up.


def today() -> date:
    return date.fromtimestamp(time.time())


@dataclass
class DailyAttempt:
    """This is the attempt that counts for one day's deal, as daily.json stores it."""

    game: str  # The game's ID.
    version: str  # The version of Copas that it was played with.
    begun: date  # The clock's date when it was begun, which may not be the deal's date.
    in_streak: bool
    is_first: bool = True  # If False it is practice, as when the first attempt was discarded.
    # These are the player's and the expert's points in each round. Each is empty until known.
    points: list[int] = field(default_factory=list)
    expert: list[int] = field(default_factory=list)
    helped: bool = False

    def __post_init__(self) -> None:
        is_whole = {len(self.points), len(self.expert)} <= {0, ROUNDS}
        if not is_whole or any(abs(each) > 100 for each in self.points + self.expert):
            raise ValueError("no such points")
        if not GAME_ID_PATTERN.fullmatch(self.game):
            raise ValueError("no such game")
        if not (self.version.isprintable() and len(self.version) <= 40):
            raise ValueError("no such version")

    def finish(self, game: Replay) -> None:
        """Fills in the player's points from the finished game."""
        self.points = [each.points[game.record.seat] for each in game.rounds]
        self.helped = game.record.helped


@dataclass
class DailyCalendar:
    """This is the content of daily.json. It has the attempts, in the order that they were begun."""

    days: dict[date, DailyAttempt] = field(default_factory=dict)  # By the date of the deal.

    @property
    def last_played(self) -> date | None:
        return next((each.begun for each in reversed(self.days.values())), None)

    def clock_problem(self, today: date) -> str:
        """Returns "wrong", "back" or "ahead" if the clock is doubtful, or else an empty string.

        The message `clock-NAME` explains each. Going back by one day is only a change of time zone.
        """
        if today < _EARLIEST_CLOCK:
            return "wrong"
        since = today - (self.last_played or today)
        return "back" if since < -_ONE_DAY else "ahead" if since > _LONG_ABSENCE else ""

    def is_available(self, day: date, today: date) -> bool:
        """Returns whether a day's deal may be played. If the clock is behind, any day's may."""
        return day <= today or day in self.days or self.clock_problem(today) in ("wrong", "back")

    def is_in_streak(self, day: date, today: date) -> bool:
        """Returns whether an attempt at `day` that is begun now counts for the streak.

        Usually only today's deal does. If the clock has lately been wrong, any day does, because it
        may be the real today, or a day that the wrong clock made the player miss.
        """
        clock = [*(each.begun for each in self.days.values()), today][-_ATTEMPTS_REMEMBERED:]
        has_gone_back = any(after - before < -_ONE_DAY for before, after in pairwise(clock))
        return day == today or has_gone_back or min(clock) < _EARLIEST_CLOCK

    def streaks(self, today: date) -> tuple[int, int]:
        """Returns the current streak and the longest one, in days.

        A streak that ended yesterday is still current, since today's deal can yet be played.
        """
        length_by_end: dict[int, int] = {}  # Each streak's length, by its last day's ordinal.
        for day in sorted(d for d, each in self.days.items() if each.in_streak and each.points):
            length_by_end[day.toordinal()] = length_by_end.get(day.toordinal() - 1, 0) + 1
        # If the clock is behind, the real today may be a later day that has been played.
        ends = [today, max(today, self.last_played or today)]
        if self.clock_problem(today) in ("wrong", "back"):
            ends += list(self.days)[-1:]
        present = (length_by_end.get(end.toordinal() - back, 0) for end in ends for back in (0, 1))
        return max(present), max(length_by_end.values(), default=0)
