"""One way that a round might go for a seat. It stands apart so that naming it loads no NumPy."""

from typing import NamedTuple

from copas.rules.cards import Card


class RolloutResult(NamedTuple):
    """In one sampled deal. What had been taken already counts only in `points`."""

    reward: float  # As the search would estimate it, which is steadier than how the round ended.
    points: int
    hearts: int
    trick_taker: int
    queen_taker: int | None
    queen_catcher: Card  # What won her trick, if she has a taker.
    jack_taker: int | None
    shooter: int | None
    won: bool  # The game, in this round.
    lost: bool
