"""Samples the hidden hands, so that the search can play on as if every card were known.

Every deal agrees with all that the seat knows. During play, a deal is drawn as often as the belief
network finds it likely, given how the other seats passed and played.
"""

from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.belief_features import PLAYED, BeliefInput
from copas.bots.learned.bits import COUNT, Array
from copas.bots.learned.networks import Beliefs
from copas.bots.learned.position import SimulatorPosition
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.variant import CARDS_PASSED
from copas.ui_priority import yield_to_ui

_SWAPS_PER_CARD = 5
_IMPOSSIBLE = -1000.0  # The log odds of a card that the seat cannot hold.
_HALF = bits.RANKS // 2
_HALF_MASKS = np.arange(1 << _HALF) >> np.arange(_HALF)[:, None] & 1  # By bit and mask.


def uniform_deals(position: SimulatorPosition, count: int, random: Generator) -> SimulatedRounds:
    """Deals the unseen cards at random. Before the pass, only the seat's own hand is known."""
    seat, rounds = position.seat, position.rounds.take(np.zeros(count, int))
    unseen = np.flatnonzero(bits.masks_to_flags(rounds.left[0] & ~rounds.hands[0, seat]))
    cards = random.permuted(np.tile(unseen, (count, 1)), axis=1)
    others = position.others
    owners = np.repeat(np.arange(len(others)), rounds.rules.hand_size)
    rounds.hands[:, others] = _hands(cards, owners, len(others))
    return rounds


def likely_deals(
    position: SimulatorPosition,
    beliefs_of: Callable[[BeliefInput], Beliefs],
    count: int,
    random: Generator,
    swaps_per_card: int = _SWAPS_PER_CARD,
) -> SimulatedRounds:
    """Samples up to `count` deals by a belief network's odds.

    There are fewer where the known voids are hard to satisfy, and none if they cannot be.
    """
    seat, rounds, history = position
    others, inputs = position.others, history.belief_input(rounds, np.zeros(1, int))
    beliefs, possible = beliefs_of(inputs), bits.masks_to_flags(inputs.possible[0])
    played = np.bitwise_or.reduce(history.moves[0, others, ..., PLAYED], axis=-1)
    unseen = bits.masks_to_flags(rounds.left[0] & ~rounds.hands[0, seat])
    certain = bits.flags_to_masks(possible & (possible.sum(0) == 1))
    free = np.flatnonzero(unseen & (possible.sum(0) != 1))
    room = rounds.rules.hand_size - (COUNT[played] + COUNT[certain]).sum(1)
    if room.min() < 0:
        return rounds.take(np.zeros(0, int))
    owners = np.repeat(np.arange(len(others)), room)
    cards = random.permuted(np.tile(free, (count, 1)), axis=1)
    hands = _hands(cards, owners, len(others)) | certain
    swaps = swaps_per_card * len(free) + 10
    cards = _metropolis(cards, owners, hands, _holding_odds(beliefs, possible), swaps, random)
    cards = cards[possible[owners, cards].all(1)]

    deals = rounds.take(np.zeros(len(cards), int))
    deals.hands[:, others] = _hands(cards, owners, len(others)) | certain
    if rounds.pass_offset and len(deals):
        # The other seats remember their passes and play accordingly, so those are sampled too.
        held = bits.masks_to_flags(deals.hands[:, others] | played)
        odds = np.where(held, beliefs.received[0] + random.gumbel(size=held.shape), -np.inf)
        received = bits.flags_to_masks(odds >= np.sort(odds)[..., -CARDS_PASSED, None])
        givers = (others - rounds.pass_offset) % rounds.rules.players
        deals.gave[:, givers[givers != seat]] = received[:, givers != seat]
    return deals


def _hands(cards: Array, owners: Array, seats: int) -> Array:
    """Returns the masks by deal and seat. `owners` names the seat for each column of `cards`."""
    flags = np.zeros((len(cards), seats, bits.NUMBERS), np.bool_)
    flags[np.arange(len(cards))[:, None], owners, cards] = True
    return bits.flags_to_masks(flags)


def _holding_odds(beliefs: Beliefs, possible: Array) -> Array:
    """Returns the log odds of every holding, by other seat and then by suit << RANKS | mask."""
    by_suit = len(possible), 4, 16
    holds = np.where(possible, beliefs.holds[0], _IMPOSSIBLE).astype(float).reshape(by_suit)
    lengthens = beliefs.lengthens[0].astype(float).reshape(by_suit)
    odds = (lengthens.cumsum(-1) - lengthens).take(COUNT, axis=-1)
    # Summing each half of a suit by itself is much quicker than summing 14 cards for every mask.
    low, high = (holds[..., first : first + _HALF] @ _HALF_MASKS for first in (0, _HALF))
    odds += (high[..., None] + low[..., None, :]).reshape(odds.shape)
    for ends, bit_of in zip(beliefs.ends, (bits.LOWEST, bits.HIGHEST), strict=False):
        odds += ends[0].reshape(by_suit).take(bit_of, axis=-1)
    return odds.reshape(len(possible), -1)


def _metropolis(
    cards: Array, owners: Array, hands: Array, odds: Array, swaps: int, random: Generator
) -> Array:
    """Moves random deals towards likely ones, by Metropolis sampling.

    At each step two seats swap a card in every deal, and the swap is kept more readily if it makes
    that deal likelier. `hands` has the masks by deal and seat, and `odds` is from `_holding_odds`.
    """
    pairs = np.argwhere(owners[:, None] < owners)
    if not len(pairs):
        return cards
    count = len(cards)
    cards, rows = cards.T.copy(), 4 * np.arange(count)
    holdings = (hands | np.arange(4) << bits.RANKS).transpose(1, 0, 2).reshape(len(odds), -1)
    chosen = pairs[random.integers(len(pairs), size=swaps)].tolist()
    for (here, there), tolerance in zip(
        chosen, random.exponential(size=(swaps, count)), strict=True
    ):
        yield_to_ui()
        one, other = cards[here], cards[there]
        suit, other_suit, other_bit = rows + (one >> 4), rows + (other >> 4), 1 << (other & 15)
        # Both seats flip the same bits. If the two cards share a suit, the first flip has both.
        shared = other_bit * (suit == other_suit)
        flips = (suit, 1 << (one & 15) | shared), (other_suit, other_bit - shared)
        seats, gain = (owners[here], owners[there]), tolerance
        for seat, (at, flip) in product(seats, flips):
            held = holdings[seat][at]
            gain += odds[seat][held ^ flip] - odds[seat][held]
        swap = gain > 0
        for seat, (at, flip) in product(seats, flips):
            holdings[seat][at] ^= flip * swap
        cards[here], cards[there] = np.where(swap, other, one), np.where(swap, one, other)
    return cards.T
