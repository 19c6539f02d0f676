"""Says how carelessly the matched level plays against a player with a given rating.

The level is hard's policy with a temperature (`learned.sampled_play`). It is set so that the player
wins about one game in three against three such opponents.
"""

from itertools import pairwise

_FIRST_RATING = 850  # A player with no rating yet is taken for a novice.
# Ratings with their temperatures, in points. `python -m tools.bench matched-fit` prints all but the
# first, which is a guess for play that is no better than chance.
_TEMPERATURES = (
    *((400, 8.0), (710, 3.5), (890, 2.2), (1020, 1.5), (1290, 1.0)),
    *((1490, 0.7), (1660, 0.4), (1760, 0.2), (1810, 0.0)),
)


def temperature_for(rating: int | None) -> float:
    rating = _FIRST_RATING if rating is None else rating
    rating = max(_TEMPERATURES[0][0], min(rating, _TEMPERATURES[-1][0]))
    (low, hot), (high, cool) = next(
        step for step in pairwise(_TEMPERATURES) if rating <= step[1][0]
    )
    return hot + (cool - hot) * (rating - low) / (high - low)
