"""Names the level that follows a player's rating, and says how carelessly it plays.

The level is hard's policy with a temperature (`learned.sampled_play`). It is set so that the player
wins about one game in three against three such opponents.
"""

import re
from itertools import pairwise

MATCHED = "matched"
MAX_RATING = 9999
MATCHED_WITH_RATING = re.compile(f"{MATCHED}-([0-9]{{1,4}})")
_FIRST_RATING = 850  # A player with no rating yet is taken for a novice.
# Ratings with their temperatures, in points. `python -m tools.bench matched-fit` prints all but the
# first, which is a guess for play that is no better than chance.
_TEMPERATURES = (
    *((400, 8.0), (710, 3.5), (890, 2.2), (1020, 1.5), (1290, 1.0)),
    *((1490, 0.7), (1660, 0.4), (1760, 0.2), (1810, 0.0)),
)


def matched_to(rating: int | None) -> str:
    """Returns the level of a seat that is matched to that rating, such as "matched-1450".

    A game stores and sends this like any other level, so the strength stays as it was at the start.
    """
    return MATCHED if rating is None else f"{MATCHED}-{min(rating, MAX_RATING)}"


def matched_rating(level: str) -> int | None:
    return int(found[1]) if (found := MATCHED_WITH_RATING.fullmatch(level)) else None


def temperature_for(rating: int | None) -> float:
    rating = _FIRST_RATING if rating is None else rating
    rating = max(_TEMPERATURES[0][0], min(rating, _TEMPERATURES[-1][0]))
    (low, hot), (high, cool) = next(
        step for step in pairwise(_TEMPERATURES) if rating <= step[1][0]
    )
    return hot + (cool - hot) * (rating - low) / (high - low)
