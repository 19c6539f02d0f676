"""Defines the result of a rollout, outside `learned` so that importing it loads no NumPy."""

from typing import NamedTuple


class RolloutResult(NamedTuple):
    """The result of one rollout for the seat that moved.

    `points` and `shooter` cover the whole round. The other fields cover only the tricks that were
    finished in the rollout.
    """

    reward: float  # The search's estimate, which is less noisy than the round's final outcome.
    points: int
    hearts: int  # How many the seat took.
    trick_taker: int  # The seat that took the first of those tricks.
    queen_taker: int | None
    jack_taker: int | None
    shooter: int | None
    won: bool  # Whether this round ended the game with the seat among the winners.
    lost: bool  # Whether it ended the game with the seat not among them.
