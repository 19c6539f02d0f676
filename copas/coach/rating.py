"""Rates the player against the computer's levels, from what their choices cost.

In each round, the costs in each part of play are added up, and `error_weight` compresses the sum,
so that one botched moon does not outweigh twenty rounds. The error rate is the total weight divided
by what is typical for the same choices at that size of table. The rate is then placed between the
rates of the levels themselves.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import asinh, hypot
from typing import NamedTuple

from copas.bots.levels import LEVELS
from copas.coach.grading import PARTS_OF_PLAY, Grade
from copas.rules.variant import PLAYER_COUNTS

MIN_ROUNDS_RATED, MAX_ROUNDS_RATED = 5, 100
MAX_ROUNDS_KEPT = 200  # The trend compares the later half of these with the earlier.
MAX_GAMES_GRADED = 300

# `python -m tools.bench rating-fit` prints these three. Fit them again after a change to a level
# or to the networks. An error rate of 1 is half-way from easy to normal.
TYPICAL_ERROR_WEIGHTS = {
    "passing": 2.69,
    "leading": 0.44,
    "following": 0.29,
    "discarding": 0.26,
    "moons": 0.37,
}
TABLE_SIZE_FACTORS = {3: 1.2, 4: 1.0, 5: 1.0, 6: 0.7}
LEVEL_ERROR_RATES = (1.27, 0.74, 0.26, 0.0)  # For each of `LEVELS`.

_SMALL_COST = 0.25  # In points. Past this, a cost weighs about as its logarithm.
_PASS_WEIGHT = 2  # A pass is several choices.
_STANDARD_ERRORS = 2  # This is half of a likely range, and the least gap that is significant.
_ROUNDS_FOR_A_TREND, _ROUNDS_TO_MOVE_UP = 10, 20


@dataclass
class GradedRound:
    """What the player's choices cost in one round. It is stored in rating.json."""

    when: int  # Its game's time, in seconds since 1970.
    players: int
    costs: dict[str, tuple[float, int]]  # By part: the points lost, and in how many choices.

    def __post_init__(self) -> None:
        is_valid = all(abs(cost) < 1000 and 0 < count < 20 for cost, count in self.costs.values())
        if not (
            is_valid and self.costs.keys() <= set(PARTS_OF_PLAY) and self.players in PLAYER_COUNTS
        ):
            raise ValueError("no such round")

    @classmethod
    def from_grades(cls, when: int, players: int, grades: Sequence[Grade]) -> "GradedRound":
        costs = {
            part: (round(sum(each.cost for each in grades if each.part == part), 2), count)
            for part, count in Counter(each.part for each in grades).items()
        }
        return cls(when, players, costs)


@dataclass
class GradeBook:
    """The latest graded rounds, and which games they came from. It is stored as rating.json."""

    rounds: list[GradedRound] = field(default_factory=list)  # Oldest first.
    assessed: dict[str, int] = field(default_factory=dict)  # By game: how many rounds are graded.
    suggested: str = ""  # The level that was last suggested at the end of a game.

    def add(self, game_id: str, number: int, graded: GradedRound) -> None:
        """Adds a game's round, unless it is there already: another copy of Copas may grade it."""
        if number > self.assessed.get(game_id, 0):
            self.assessed = dict(
                [*self.assessed.items(), (game_id, number)][-10 * MAX_GAMES_GRADED :]
            )
            rounds = [*self.rounds, graded] if graded.costs else self.rounds
            self.rounds = sorted(rounds, key=lambda each: each.when)[-MAX_ROUNDS_KEPT:]

    def remove_game(self, game_id: str, until: int, choices: Sequence[Mapping[str, int]]) -> None:
        """Takes out the rounds of a game that was last played at `until`.

        A graded round does not name its game. It is found by its time, and by its number of
        choices in each part of play, which `choices` gives for each of the game's rounds.
        """
        for wanted in choices[: self.assessed.pop(game_id, 0)]:
            for at, each in reversed(list(enumerate(self.rounds))):
                counts = {part: count for part, (_, count) in each.costs.items()}
                if each.when <= until and counts == wanted:
                    del self.rounds[at]
                    break


class SkillEstimate(NamedTuple):
    """An estimate of the player's skill, overall or in one part of play.

    `level`, `low` and `high` are positions in `LEVELS`: 0 is easy, and 1.5 is between normal and
    hard. `low` and `high` are the ends of the likely range.
    """

    error_rate: float  # On the scale of `LEVEL_ERROR_RATES`.
    standard_error: float

    @property
    def level(self) -> float:
        return _level_of(self.error_rate)

    @property
    def low(self) -> float:
        return _level_of(self.error_rate + _STANDARD_ERRORS * self.standard_error)

    @property
    def high(self) -> float:
        return _level_of(self.error_rate - _STANDARD_ERRORS * self.standard_error)

    def beats(self, other: "SkillEstimate") -> bool:
        """Returns whether this is better than the other by more than chance would explain."""
        return other.error_rate - self.error_rate > _STANDARD_ERRORS * hypot(
            self.standard_error, other.standard_error
        )


class Rating(NamedTuple):
    """The player's skill overall and in each part of play, with its trend."""

    rounds: int
    overall: SkillEstimate
    trend: str  # Worded by the message `trend-NAME`.
    parts: Mapping[str, SkillEstimate]  # The weakest first.
    strongest: str | None  # Both are None unless the strongest is clearly above the weakest.
    weakest: str | None


def rating_of(rounds: Sequence[GradedRound]) -> Rating | None:
    """Rates the latest rounds, or returns None if there are too few."""
    latest = rounds[-MAX_ROUNDS_RATED:]
    if len(latest) < MIN_ROUNDS_RATED or not (overall := estimate_skill(latest)):
        return None
    found = {part: each for part in PARTS_OF_PLAY if (each := estimate_skill(latest, [part]))}
    order = sorted(found, key=lambda part: -found[part].error_rate)
    are_apart = bool(order) and found[order[-1]].beats(found[order[0]])
    extremes = (order[-1], order[0]) if are_apart else (None, None)
    parts = {part: found[part] for part in order}
    return Rating(len(latest), overall, _trend(rounds), parts, *extremes)


def next_level(rating: Rating, level: str) -> str | None:
    """Returns the level above `level`, once the player is surely about as good as `level`."""
    if level not in LEVELS[:-1] or rating.rounds < _ROUNDS_TO_MOVE_UP:
        return None
    index = LEVELS.index(level)
    is_due = rating.overall.level >= index and rating.overall.low >= index - 0.25
    return LEVELS[index + 1] if is_due else None


def error_weight(part: str, cost: float) -> float:
    """Compresses a round's cost in one part of play, by the inverse hyperbolic sine."""
    return asinh(cost / _SMALL_COST) * (_PASS_WEIGHT if part == "passing" else 1)


def estimate_skill(
    rounds: Sequence[GradedRound], parts: Sequence[str] = PARTS_OF_PLAY
) -> SkillEstimate | None:
    """Estimates the skill in those parts of play, or returns None if too few rounds had them."""
    pairs = [  # For each round: the weight of its errors, and the weight that is typical.
        (
            sum(error_weight(part, each.costs[part][0]) for part in played),
            TABLE_SIZE_FACTORS[each.players]
            * sum(TYPICAL_ERROR_WEIGHTS[part] * each.costs[part][1] for part in played),
        )
        for each in rounds
        if (played := [part for part in parts if part in each.costs])
    ]
    if (count := len(pairs)) < MIN_ROUNDS_RATED:
        return None
    weight, typical = map(sum, zip(*pairs, strict=True))
    squares = sum((own - expected * weight / typical) ** 2 for own, expected in pairs)
    # A few rounds can be alike by chance, so one round's worth of typical variance is added.
    return SkillEstimate(
        weight / typical, (squares * count / (count - 2) / typical**2 + count**-2) ** 0.5
    )


def _trend(rounds: Sequence[GradedRound]) -> str:
    half = len(rounds) // 2
    before, after = estimate_skill(rounds[:half]), estimate_skill(rounds[half:])
    if not (before and after and half >= _ROUNDS_FOR_A_TREND):
        return "unknown"
    return "rising" if after.beats(before) else "falling" if before.beats(after) else "steady"


def _level_of(error_rate: float) -> float:
    """Interpolates an error rate between the levels' rates, and extrapolates past the ends."""
    steps = list(enumerate(pairwise(LEVEL_ERROR_RATES)))
    at, (low, high) = next((step for step in steps if error_rate >= step[1][1]), steps[-1])
    return at + (low - error_rate) / (low - high)
