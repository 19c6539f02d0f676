"""Turns graded rounds into the player's rating, which is one number that rises with skill.

Normal's rating is 1500. Each 100 above that is one point a round less than normal would take,
against three hard opponents.
"""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from copas.coach.grade_book import GradedRound

MIN_ROUNDS_RATED, MAX_ROUNDS_RATED = 5, 100
PER_POINT = 100  # Of rating, for each point a round.
# `python -m tools.bench rating-fit` prints these. The levels' ratings are their real results.
LEVEL_RATINGS = {"easy": 880, "normal": 1500, "hard": 1740, "expert": 1860}
# In points. A round's grade varies by the first, and by the second for each point behind hard.
_ROUND_SPREAD, _SPREAD_PER_POINT = 2.7, 0.29
_STYLE_ERROR = 0.44  # In points. However many rounds are graded, a style is misjudged a little.

_ERRORS_IN_RANGE = 1.7  # The range then holds the truth a little over 9 times in 10.
_ROUNDS_FOR_A_TREND, _MAX_HISTORY = 10, 20


class Rating(NamedTuple):
    """The player's rating with its likely range, all to the nearest 10."""

    value: int
    low: int
    high: int
    rounds: int
    trend: str  # Worded by the message `trend-NAME`.


class RatingPoint(NamedTuple):
    """The rating as it stood at some time, in seconds since 1970."""

    when: int
    value: int


class _Estimate(NamedTuple):
    lead: float  # In points a round, over hard.
    noise: float  # The standard error that comes from the luck of the choices.


def rating_of(rounds: Sequence[GradedRound]) -> Rating | None:
    """Rates the latest rounds, or returns None if there are too few."""
    latest = rounds[-MAX_ROUNDS_RATED:]
    if not (estimate := _estimate(latest)):
        return None
    lead, margin = estimate.lead, _ERRORS_IN_RANGE * hypot(estimate.noise, _STYLE_ERROR)
    value, low, high = map(rating_at_lead, (lead, lead - margin, lead + margin))
    return Rating(value, low, high, len(latest), _trend(rounds))


def rating_history(rounds: Sequence[GradedRound]) -> list[RatingPoint]:
    """Returns the rating after every few rounds, oldest first. The last is the present one."""
    step = max(MIN_ROUNDS_RATED, -(-len(rounds) // _MAX_HISTORY))
    return [
        RatingPoint(rounds[end - 1].when, rating.value)
        for end in reversed(range(len(rounds), 0, -step))
        if (rating := rating_of(rounds[:end]))
    ]


def nearest_level(value: int) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - value))


def rating_at_lead(lead: float) -> int:
    """Returns the rating of a player who is so many points a round ahead of hard."""
    return max(0, int(round(LEVEL_RATINGS["hard"] + PER_POINT * lead, -1)))


def _estimate(rounds: Sequence[GradedRound]) -> _Estimate | None:
    """Returns None if too little was graded. Each round counts by what was at stake in it."""
    count = sum(each.stake for each in rounds)
    if len(rounds) < MIN_ROUNDS_RATED or count < MIN_ROUNDS_RATED / 2:
        return None
    lead = sum(each.lead for each in rounds) / count
    return _Estimate(lead, (_ROUND_SPREAD + _SPREAD_PER_POINT * max(0, -lead)) / count**0.5)


def _trend(rounds: Sequence[GradedRound]) -> str:
    half = len(rounds) // 2
    before, after = _estimate(rounds[:half]), _estimate(rounds[half:])
    if not (before and after and half >= _ROUNDS_FOR_A_TREND):
        return "unknown"
    if abs(after.lead - before.lead) < 2 * hypot(before.noise, after.noise):
        return "steady"
    return "rising" if after.lead > before.lead else "falling"
