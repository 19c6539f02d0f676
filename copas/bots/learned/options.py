"""The moves open to a seat at many tables, and choosing among them by their logits."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.bits import COUNT, Array
from copas.bots.learned.simulator import SimulatedRounds


class CardOptions(NamedTuple):
    """Decisions to make, and the cards open to each. The cards of one decision lie together."""

    tables: Array
    seats: Array
    decision: Array  # For each card.
    cards: Array
    starts: Array  # For each decision, the index of its first card.

    def reduce_by_decision(self, operation: np.ufunc, values: Array) -> Array:
        """For each card, the greatest or the sum of the values of its decision's cards."""
        return operation.reduceat(values, self.starts)[self.decision]


def options_among(tables: Array, seats: Array, masks: Array) -> CardOptions:
    found = np.flatnonzero(bits.masks_to_flags(masks))
    starts = np.searchsorted(found, bits.NUMBERS * np.arange(len(tables)))
    return CardOptions(tables, seats, found >> 6, found & 63, starts)


def pass_options(rounds: SimulatedRounds, seats: Array) -> CardOptions:
    """For those seats at every table."""
    tables = np.repeat(np.arange(len(rounds)), len(seats))
    masks = rounds.hands[:, seats].reshape(-1, 4)
    return options_among(tables, np.tile(seats, len(rounds)), masks)


def _equivalence_masks(rounds: SimulatedRounds) -> tuple[Array, Array, Array]:
    """The legal cards, those of them that can play alike, and the cards that can part two."""
    legal, among = rounds.legal(), rounds.left.copy()
    if rounds.on_table:
        among[np.arange(len(rounds)), rounds.led] |= 1 << rounds.best
    return legal, legal & ~rounds.special_cards, among


def distinct_cards(rounds: SimulatedRounds, allowed: Array | int = -1) -> Array:
    """The legal cards, with only the lowest of those that touch and so play alike."""
    legal, plain, among = _equivalence_masks(rounds)
    return legal & allowed & ~(bits.next_above(plain & allowed, among) & plain)


def equivalent_cards(rounds: SimulatedRounds, cards: Array) -> Array:
    """For one of `distinct_cards` at each table, flags of all the cards that it stands for."""
    _, plain, among = _equivalence_masks(rounds)
    alike = bits.flags_to_masks(cards[:, None] == np.arange(bits.NUMBERS))
    while (more := bits.next_above(alike & plain, among) & plain & ~alike).any():
        alike |= more
    return bits.masks_to_flags(alike)


def random_equivalent_card(rounds: SimulatedRounds, cards: Array, random: Generator) -> Array:
    """Always to play the lowest would tell the table that the one below it is elsewhere."""
    alike = equivalent_cards(rounds, cards)
    return (alike * (1 + random.random(alike.shape))).argmax(1)


def play_options(rounds: SimulatedRounds) -> tuple[Array, CardOptions]:
    """A legal card for every table, and the options where the choice matters."""
    masks = distinct_cards(rounds)
    matters = (COUNT[masks] @ np.ones(4, np.int64) > 1) & ~rounds.settled
    tables = np.flatnonzero(matters)
    return bits.masks_to_flags(masks).argmax(1), options_among(
        tables, rounds.turn[tables], masks[tables]
    )


def best_of(options: CardOptions, logits: Array) -> Array:
    """For each decision, the index of its card with the highest logit."""
    best = np.flatnonzero(logits == options.reduce_by_decision(np.maximum, logits))
    return best[np.searchsorted(best, options.starts)]


def log_chances(options: CardOptions, logits: Array) -> Array:
    logits = logits - options.reduce_by_decision(np.maximum, logits)
    return logits - np.log(options.reduce_by_decision(np.add, np.exp(logits)))
