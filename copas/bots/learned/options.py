"""Lists the cards that each seat can choose from, and picks among them by their logits.

Two cards of a hand are equivalent if no card still in play lies between them and they are worth the
same points. Only the lowest of such a run is considered, which saves the search much work.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.bits import COUNT, Array
from copas.bots.learned.simulator import SimulatedRounds


class CardOptions(NamedTuple):
    """A batch of decisions, with the cards open to each as one flat array.

    The cards of one decision lie next to each other.
    """

    tables: Array  # For each decision, its table.
    seats: Array  # For each decision, the seat that makes it.
    decision: Array  # For each card, the index of its decision.
    cards: Array  # Card numbers.
    starts: Array  # For each decision, the index of its first card.

    def reduce_by_decision(self, operation: np.ufunc, values: Array) -> Array:
        """Reduces the values within each decision, and repeats the result for its cards."""
        return operation.reduceat(values, self.starts)[self.decision]

    def only(self, decisions: Array) -> "CardOptions":
        """Returns the options of the flagged decisions."""
        kept = decisions[self.decision]
        decision = (decisions.cumsum() - 1)[self.decision[kept]]
        tables, seats = self.tables[decisions], self.seats[decisions]
        starts = np.searchsorted(decision, np.arange(len(tables)))
        return CardOptions(tables, seats, decision, self.cards[kept], starts)


def options_among(tables: Array, seats: Array, masks: Array) -> CardOptions:
    found = np.flatnonzero(bits.masks_to_flags(masks))
    starts = np.searchsorted(found, bits.NUMBERS * np.arange(len(tables)))
    return CardOptions(tables, seats, found >> 6, found & 63, starts)


def pass_options(rounds: SimulatedRounds, seats: Array) -> CardOptions:
    """Returns the cards that those seats could pass next, at every table."""
    tables = np.repeat(np.arange(len(rounds)), len(seats))
    masks = rounds.hands[:, seats].reshape(-1, 4)
    return options_among(tables, np.tile(seats, len(rounds)), masks)


def _equivalence_masks(rounds: SimulatedRounds) -> tuple[Array, Array, Array]:
    """Returns the legal cards, those that can have equivalents, and the cards that separate two."""
    legal, among = rounds.legal(), rounds.left.copy()
    if rounds.on_table:
        among[np.arange(len(rounds)), rounds.led] |= 1 << rounds.best
    return legal, legal & ~rounds.special_cards, among


def distinct_cards(rounds: SimulatedRounds, allowed: Array | int = -1) -> Array:
    """Returns the masks of the legal cards, with only the lowest of each run of equivalent ones."""
    legal, plain, among = _equivalence_masks(rounds)
    return legal & allowed & ~(bits.next_above(plain & allowed, among) & plain)


def equivalent_cards(rounds: SimulatedRounds, cards: Array) -> Array:
    """Takes one of `distinct_cards` at each table, and returns flags of its equivalents."""
    _, plain, among = _equivalence_masks(rounds)
    equivalents = bits.flags_to_masks(cards[:, None] == np.arange(bits.NUMBERS))
    while (more := bits.next_above(equivalents & plain, among) & plain & ~equivalents).any():
        equivalents |= more
    return bits.masks_to_flags(equivalents)


def random_equivalent_card(rounds: SimulatedRounds, cards: Array, random: Generator) -> Array:
    """Returns a random equivalent of each card.

    Always playing the lowest would tell the other seats that this one lacks the card below it.
    """
    equivalents = equivalent_cards(rounds, cards)
    return (equivalents * (1 + random.random(equivalents.shape))).argmax(1)


def play_options(rounds: SimulatedRounds) -> tuple[Array, CardOptions]:
    """Returns a legal card for every table, and the options of the tables where choice matters."""
    masks = distinct_cards(rounds)
    matters = (COUNT[masks] @ np.ones(4, np.int64) > 1) & ~rounds.settled
    tables = np.flatnonzero(matters)
    return bits.masks_to_flags(masks).argmax(1), options_among(
        tables, rounds.turn[tables], masks[tables]
    )


def best_of(options: CardOptions, logits: Array) -> Array:
    """Returns, for each decision, the index of its card with the highest logit."""
    best = np.flatnonzero(logits == options.reduce_by_decision(np.maximum, logits))
    return best[np.searchsorted(best, options.starts)]


def log_chances(options: CardOptions, logits: Array) -> Array:
    """Returns the log-softmax of the logits within each decision."""
    logits = logits - options.reduce_by_decision(np.maximum, logits)
    return logits - np.log(options.reduce_by_decision(np.add, np.exp(logits)))
