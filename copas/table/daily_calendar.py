"""The player's first try at each daily deal, and the streaks, which a wrong clock cannot break."""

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
_TRIES_REMEMBERED = 30  # For so long after a wrong clock, a missed day can be made up.


def today() -> date:
    return date.fromtimestamp(time.time())


@dataclass
class DailyAttempt:
    """The try at a day's deal that counts. Its points are by round, and empty until known."""

    game: str
    version: str  # Of Copas.
    begun: date  # By the clock.
    in_streak: bool
    is_first: bool = True  # Or else it is practice, as when the first was deleted unfinished.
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
        self.points = [each.points[game.record.seat] for each in game.rounds]
        self.helped = game.record.helped


@dataclass
class DailyCalendar:
    """The attempts by their deal's date, in the order that they were begun."""

    days: dict[date, DailyAttempt] = field(default_factory=dict)

    @property
    def last_played(self) -> date | None:
        return next((each.begun for each in reversed(self.days.values())), None)

    def clock_problem(self, today: date) -> str:
        """Worded by the message `clock-NAME`. A day back is only another time zone."""
        if today < _EARLIEST_CLOCK:
            return "wrong"
        since = today - (self.last_played or today)
        return "back" if since < -_ONE_DAY else "ahead" if since > _LONG_ABSENCE else ""

    def is_available(self, day: date, today: date) -> bool:
        return day <= today or day in self.days or self.clock_problem(today) in ("wrong", "back")

    def is_in_streak(self, day: date, today: date) -> bool:
        """If it is begun now. Once the clock has been wrong, any day may be today, or missed."""
        clock = [*(each.begun for each in self.days.values()), today][-_TRIES_REMEMBERED:]
        has_gone_back = any(after - before < -_ONE_DAY for before, after in pairwise(clock))
        return day == today or has_gone_back or min(clock) < _EARLIEST_CLOCK

    def streaks(self, today: date) -> tuple[int, int]:
        """The present one, which today need not have joined yet, and the longest."""
        ending: dict[int, int] = {}
        for day in sorted(d for d, each in self.days.items() if each.in_streak and each.points):
            ending[day.toordinal()] = ending.get(day.toordinal() - 1, 0) + 1
        ends = [today, max(today, self.last_played or today)]
        if self.clock_problem(today) in ("wrong", "back"):
            ends += list(self.days)[-1:]
        present = (ending.get(end.toordinal() - back, 0) for end in ends for back in (0, 1))
        return max(present), max(ending.values(), default=0)
