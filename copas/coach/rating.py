"""How well a player plays, on the ladder of the opponents' levels, from what their choices cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import asinh, hypot
from typing import NamedTuple

from copas.bots.levels import LEVELS
from copas.coach.grading import PARTS_OF_PLAY, Grade
from copas.rules.variant import PLAYER_COUNTS

MIN_ROUNDS_RATED, MAX_ROUNDS_RATED, MAX_ROUNDS_KEPT, MAX_GAMES_GRADED = 5, 100, 200, 300

# From `python -m tools.bench.rating --fit`. A weight of 1 is half-way from easy to normal.
TYPICAL_ERROR_WEIGHTS = {
    "passing": 2.69,
    "leading": 0.44,
    "following": 0.29,
    "discarding": 0.26,
    "moons": 0.37,
}
TABLE_SIZE_FACTORS = {3: 1.2, 4: 1.0, 5: 1.0, 6: 0.7}
LEVEL_ERROR_RATES = (1.27, 0.74, 0.26, 0.0)  # Each level's weight of errors.

_SMALL = 0.25  # Points. Past this, a cost weighs as its logarithm, or a few would drown the rest.
_PASS_WEIGHT = 2  # A pass is several choices.
_SURE = 2  # Standard errors.
_ROUNDS_FOR_A_TREND, _ROUNDS_TO_MOVE_UP = 10, 20


@dataclass
class GradedRound:
    when: int  # Its game's time, in seconds since 1970.
    players: int
    costs: dict[str, tuple[float, int]]  # By part: the points lost, and in how many choices.

    def __post_init__(self) -> None:
        is_sound = all(abs(cost) < 1000 and 0 < count < 20 for cost, count in self.costs.values())
        if not (
            is_sound and self.costs.keys() <= set(PARTS_OF_PLAY) and self.players in PLAYER_COUNTS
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
    rounds: list[GradedRound] = field(default_factory=list)  # Oldest first.
    assessed: dict[str, int] = field(default_factory=dict)  # By game: how many of its rounds.
    suggested: str = ""  # The level that was last suggested unasked.

    def add(self, game_id: str, number: int, graded: GradedRound) -> None:
        """Once, though another copy of Copas grades the same round."""
        if number > self.assessed.get(game_id, 0):
            self.assessed = dict(
                [*self.assessed.items(), (game_id, number)][-10 * MAX_GAMES_GRADED :]
            )
            rounds = [*self.rounds, graded] if graded.costs else self.rounds
            self.rounds = sorted(rounds, key=lambda each: each.when)[-MAX_ROUNDS_KEPT:]

    def remove_game(self, game_id: str, until: int, choices: Sequence[Mapping[str, int]]) -> None:
        """Takes out the rounds of a game that was last played at `until`.

        A graded round does not name its game. It is known by its time, and by its number of
        choices in each part of play, which `choices` gives for each of the game's rounds.
        """
        for wanted in choices[: self.assessed.pop(game_id, 0)]:
            for at, each in reversed(list(enumerate(self.rounds))):
                counts = {part: count for part, (_, count) in each.costs.items()}
                if each.when <= until and counts == wanted:
                    del self.rounds[at]
                    break


class SkillEstimate(NamedTuple):
    """Rungs count from 0, which is the easiest level."""

    weight: float
    error: float

    @property
    def level(self) -> float:
        return _rung(self.weight)

    @property
    def low(self) -> float:
        return _rung(self.weight + _SURE * self.error)

    @property
    def high(self) -> float:
        return _rung(self.weight - _SURE * self.error)

    def beats(self, other: "SkillEstimate") -> bool:
        return other.weight - self.weight > _SURE * hypot(self.error, other.error)


class Rating(NamedTuple):
    rounds: int
    overall: SkillEstimate
    trend: str  # Worded by the message `trend-NAME`.
    parts: Mapping[str, SkillEstimate]  # The weakest first.
    strongest: str | None  # Only if it stands clear of the weakest.
    weakest: str | None


def rating_of(rounds: Sequence[GradedRound]) -> Rating | None:
    latest = rounds[-MAX_ROUNDS_RATED:]
    if len(latest) < MIN_ROUNDS_RATED or not (overall := estimate_skill(latest)):
        return None
    found = {part: each for part in PARTS_OF_PLAY if (each := estimate_skill(latest, [part]))}
    order = sorted(found, key=lambda part: -found[part].weight)
    are_apart = bool(order) and found[order[-1]].beats(found[order[0]])
    extremes = (order[-1], order[0]) if are_apart else (None, None)
    parts = {part: found[part] for part in order}
    return Rating(len(latest), overall, _trend(rounds), parts, *extremes)


def next_level(rating: Rating, level: str) -> str | None:
    """Due once the player is surely as good as that level, or nearly."""
    if level not in LEVELS[:-1] or rating.rounds < _ROUNDS_TO_MOVE_UP:
        return None
    rung = LEVELS.index(level)
    is_due = rating.overall.level >= rung and rating.overall.low >= rung - 0.25
    return LEVELS[rung + 1] if is_due else None


def error_weight(part: str, cost: float) -> float:
    return asinh(cost / _SMALL) * (_PASS_WEIGHT if part == "passing" else 1)


def estimate_skill(
    rounds: Sequence[GradedRound], parts: Sequence[str] = PARTS_OF_PLAY
) -> SkillEstimate | None:
    """The errors' weight, over what is usual for the same kinds of choice at such a table."""
    pairs = [
        (
            sum(error_weight(part, each.costs[part][0]) for part in met),
            TABLE_SIZE_FACTORS[each.players]
            * sum(TYPICAL_ERROR_WEIGHTS[part] * each.costs[part][1] for part in met),
        )
        for each in rounds
        if (met := [part for part in parts if part in each.costs])
    ]
    if (count := len(pairs)) < MIN_ROUNDS_RATED:
        return None
    weight, usual = map(sum, zip(*pairs, strict=True))
    squares = sum((own - expected * weight / usual) ** 2 for own, expected in pairs)
    # A few rounds can be alike by chance, so one round of the usual spread is added.
    return SkillEstimate(
        weight / usual, (squares * count / (count - 2) / usual**2 + count**-2) ** 0.5
    )


def _trend(rounds: Sequence[GradedRound]) -> str:
    half = len(rounds) // 2
    before, after = estimate_skill(rounds[:half]), estimate_skill(rounds[half:])
    if not (before and after and half >= _ROUNDS_FOR_A_TREND):
        return "unknown"
    return "rising" if after.beats(before) else "falling" if before.beats(after) else "steady"


def _rung(weight: float) -> float:
    steps = list(enumerate(pairwise(LEVEL_ERROR_RATES)))
    at, (low, high) = next((step for step in steps if weight >= step[1][1]), steps[-1])
    return at + (low - weight) / (low - high)
