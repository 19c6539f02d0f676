"""Samples the hidden hands, so that the search can play on as if every card were known.

Every deal agrees with all that the seat knows. During play, a deal is drawn as often as the belief
network finds it likely, given how the other seats passed and played.
"""

import numpy as np
from numpy.random import Generator

from copas.bots.learned import bits
from copas.bots.learned.belief_features import PLAYED
from copas.bots.learned.bits import COUNT, Array
from copas.bots.learned.networks import Networks
from copas.bots.learned.position import SimulatorPosition
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.variant import CARDS_PASSED
from copas.ui_priority import yield_to_ui

_SWAPS_PER_CARD = 5
_IMPOSSIBLE = -1000.0  # The log odds of a card that the seat cannot hold.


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
    position: SimulatorPosition, networks: Networks, count: int, random: Generator
) -> SimulatedRounds:
    """Samples up to `count` deals by the belief network's odds.

    There are fewer where the known voids are hard to satisfy, and none if they cannot be.
    """
    seat, rounds, history = position
    others, inputs = position.others, history.belief_input(rounds, np.zeros(1, int))
    beliefs, possible = networks.beliefs(inputs), bits.masks_to_flags(inputs.possible[0])
    played = np.bitwise_or.reduce(history.moves[0, others, ..., PLAYED], axis=-1)
    unseen = bits.masks_to_flags(rounds.left[0] & ~rounds.hands[0, seat])
    certain = bits.flags_to_masks(possible & (possible.sum(0) == 1))
    free = np.flatnonzero(unseen & (possible.sum(0) != 1))
    room = rounds.rules.hand_size - (COUNT[played] + COUNT[certain]).sum(1)
    if room.min() < 0:
        return rounds.take(np.zeros(0, int))
    owners = np.repeat(np.arange(len(others)), room)
    holds = np.where(possible, beliefs.holds[0], _IMPOSSIBLE)
    cards = random.permuted(np.tile(free, (count, 1)), axis=1)
    lengths = COUNT[_hands(cards, owners, len(others)) | certain]
    cards = _metropolis(cards, owners, lengths, holds, beliefs.lengthens[0], random)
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


def _metropolis(
    cards: Array, owners: Array, lengths: Array, holds: Array, lengthens: Array, random: Generator
) -> Array:
    """Moves random deals towards likely ones, by Metropolis sampling.

    At each step two seats swap a card in every deal, and the swap is kept more readily if it makes
    that deal likelier. `lengths` has each seat's suit lengths. `holds` and `lengthens` are as in
    `Beliefs`, and `card & 48` is where the card's suit starts in them.
    """
    pairs = np.argwhere(owners[:, None] < owners)
    if not len(pairs):
        return cards
    count, slots = cards.shape
    cards, rows = cards.T.copy(), 4 * np.arange(count)
    lengths = lengths.transpose(1, 0, 2).reshape(len(holds), -1)
    swaps = _SWAPS_PER_CARD * slots + 10
    chosen = pairs[random.integers(len(pairs), size=swaps)].tolist()
    for (here, there), tolerance in zip(
        chosen, random.exponential(size=(swaps, count)), strict=True
    ):
        yield_to_ui()
        one, other = cards[here], cards[there]
        gain, shifts = np.zeros(count), []
        for seat, out, into in ((owners[here], one, other), (owners[there], other, one)):
            length, shorter, longer = lengths[seat], rows + (out >> 4), rows + (into >> 4)
            longer_gain = lengthens[seat][(into & 48) + length[longer]]
            longer_gain -= lengthens[seat][(out & 48) + length[shorter] - 1]
            gain += holds[seat][into] - holds[seat][out] + longer_gain * (shorter != longer)
            shifts.append((length, shorter, longer))
        swap = gain + tolerance > 0
        for length, shorter, longer in shifts:
            length[shorter] -= swap
            length[longer] += swap
        cards[here], cards[there] = np.where(swap, other, one), np.where(swap, one, other)
    return cards.T
