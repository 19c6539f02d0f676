"""Computes chances that depend only on how many cards are unseen and how many seats share them."""

from collections.abc import Sequence
from functools import cache
from math import comb, fsum

_DIGITS_COMPARED = 8


def round_estimate(estimate: float) -> float:
    """Rounds an estimate, so that a platform's floating-point error cannot decide a choice."""
    return round(estimate, _DIGITS_COMPARED)


@cache
def holds_exactly(count: int, cards: int, seats: int) -> float:
    """Returns the chance that one given seat holds `count` of these cards."""
    if count > cards:
        return 0.0
    return comb(cards, count) * (1 / seats) ** count * (1 - 1 / seats) ** (cards - count)


@cache
def holds_at_most(count: int, cards: int, seats: int) -> float:
    return min(1.0, fsum(holds_exactly(held, cards, seats) for held in range(count + 1)))


@cache
def left_with_higher(lower: int, higher: int, rounds: int, seats: int) -> float:
    """Returns the chance that a seat has only higher cards after following low `rounds` times."""
    return fsum(
        holds_exactly(low, lower, seats) * (1 - holds_at_most(rounds - low, higher, seats))
        for low in range(rounds + 1)
    )


def nobody_must_overtake(no_lower: Sequence[float], no_higher: Sequence[float]) -> float:
    """Returns the chance that every seat either has a lower card or lacks a higher one.

    Both lists are indexed by a group of seats, one bit a seat, and give the chance that the whole
    group has no such card.
    """
    # Inclusion and exclusion turn "at least this group has no lower card" into "just this group".
    exactly = list(no_lower)
    bit = 1
    while bit < len(exactly):
        for group in range(len(exactly)):
            if not group & bit:
                exactly[group] -= exactly[group | bit]
        bit *= 2
    return max(0.0, fsum(low * high for low, high in zip(exactly, no_higher, strict=True)))
