"""Rounds a probability to odds that a player would say, such as 1 in 3."""

NEVER, ALWAYS = (0, 1), (1, 1)
HARDLY_EVER, NEARLY_ALWAYS = (1, 50), (49, 50)
_ODDS = (
    *(HARDLY_EVER, (1, 20), (1, 10), (1, 7), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2)),
    *((3, 5), (2, 3), (3, 4), (4, 5), (9, 10), NEARLY_ALWAYS),
)


def nearest_odds(chance: float) -> tuple[int, int]:
    """Returns (3, 4) for three times in four. Only 0 and 1 give `NEVER` and `ALWAYS`."""
    if chance in (0, 1):
        return ALWAYS if chance else NEVER
    return min(_ODDS, key=lambda pair: abs(pair[0] / pair[1] - chance))
