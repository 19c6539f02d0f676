"""Represents cards as numbers and sets of cards as bit masks, for NumPy.

A set of cards is four masks, one for each suit. Bit 0 is the joker, and bits 1 to 13 run from the
two to the ace. A card's number is 16 * suit + bit, so `card >> 4` is its suit and `card & 15` its
bit. "Flags" are the same set as 64 booleans, indexed by card number.
"""

from collections.abc import Iterable
from typing import Any, SupportsInt

import numpy as np
from numpy.typing import NDArray

from copas.rules.cards import JACK_OF_DIAMONDS, JOKER, QUEEN_OF_SPADES, Card, Suit

Array = NDArray[Any]

CLUBS, DIAMONDS, SPADES, HEARTS = range(4)
RANKS = 14  # The joker, then two to ace.
NUMBERS = 64
WHOLE_SUIT = (1 << RANKS) - 1


def number_of(card: Card) -> int:
    return 16 * (card.suit - 1) + (0 if card.rank == JOKER else card.rank - 1)


def numbers_of(moves: Iterable[Iterable[Card]]) -> Array:
    """Returns one row of card numbers for each move."""
    return np.array([[number_of(card) for card in move] for move in moves])


def card_of(number: SupportsInt) -> Card:
    suit, bit = divmod(int(number), 16)
    return Card(Suit(suit + 1), bit + 1 if bit else JOKER)


def masks_of(cards: Iterable[Card]) -> Array:
    masks = np.zeros(4, np.int64)
    for number in map(number_of, cards):
        masks[number >> 4] |= 1 << (number & 15)
    return masks


def masks_to_flags(masks: Array) -> Array:
    """Turns the four masks along the last axis into a flag for each card number."""
    packed = masks.astype("<u2", order="C").view(np.uint8)
    return np.unpackbits(packed, axis=-1, bitorder="little").view(np.bool_)


def flags_to_masks(flags: Array) -> Array:
    packed = np.packbits(flags, axis=-1, bitorder="little")
    return np.ascontiguousarray(packed).view("<u2").astype(np.int64)


QUEEN, JACK = number_of(QUEEN_OF_SPADES), number_of(JACK_OF_DIAMONDS)
QUEEN_BIT, JACK_BIT = 1 << (QUEEN & 15), 1 << (JACK & 15)
PENALTY = np.zeros(NUMBERS, np.int64)
PENALTY[16 * HEARTS :], PENALTY[QUEEN] = 1, QUEEN_OF_SPADES.penalty

# Indexed by a mask: how many cards it holds, and one more than the bit of its highest card.
COUNT = np.array([mask.bit_count() for mask in range(WHOLE_SUIT + 1)], np.int64)
HIGHEST = np.array([mask.bit_length() for mask in range(WHOLE_SUIT + 1)], np.int64)
LOWEST = HIGHEST[np.arange(WHOLE_SUIT + 1) & -np.arange(WHOLE_SUIT + 1)]  # Likewise, its lowest.


def next_above(cards: Array, among: Array) -> Array:
    """Returns the mask of the next higher card of `among` above each of `cards`.

    The gaps in `among` are filled with ones, so that the carry of an addition runs up through them.
    """
    return ((cards << 1) + (WHOLE_SUIT & ~among)) & among
