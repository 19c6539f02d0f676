"""Builds the value network's input: every hand of a sampled deal, between two tricks.

The weights depend on each feature's column and scale, so changing one means training again.
"""

from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import COUNT, DIAMONDS, HEARTS, SPADES, Array
from copas.bots.learned.reward import reward
from copas.bots.learned.score_features import MOON
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.learned.suit_shapes import ONE, SHAPE_FEATURES, shape_features
from copas.rules.scoring import bonus_cards

HAND_FEATURES = 4 * SHAPE_FEATURES + 48
OFF_POLICY = HAND_FEATURES - 9  # A column that training sets for a scripted or weaker seat.
REWARD, POINTS = range(2)  # The last axis of an outcome.


class ValueInput(NamedTuple):
    """The value network's input. The network predicts a correction to `so_far`."""

    features: Array  # By table, and by seat counted from the one that leads.
    seats: Array  # The seat's number, for each row of `features`.
    so_far: Array  # The result of `outcome_so_far`.


def outcome_so_far(rounds: SimulatedRounds) -> Array:
    """Returns the reward and points by table and seat, if the points left were shared evenly.

    This is exact for a round that is settled or over.
    """
    left, rules = rounds.left, rounds.rules
    to_come = COUNT[left[:, HEARTS]] + 13 * (left[:, SPADES] & bits.QUEEN_BIT != 0)
    for card, bonus in bonus_cards(rules).items():
        to_come += bonus * (left & bits.masks_of([card])).any(1)
    points = rounds.points() + to_come[:, None] / rules.players
    gain = reward(rules, rounds.scores, points, rounds.shooters())
    return np.stack([gain, points], axis=-1).astype(np.float32)


def value_input(rounds: SimulatedRounds, so_far: Array) -> ValueInput:
    rules, count, players = rounds.rules, len(rounds), rounds.rules.players
    seats = (rounds.turn[:, None] + np.arange(players)) % players
    rows = np.arange(count)[:, None] * players + seats
    hands, left = rounds.hands.reshape(-1, 4).take(rows, axis=0), rounds.left[:, None]
    features = np.zeros((count, players, HAND_FEATURES), np.int8)
    features[..., : 4 * SHAPE_FEATURES] = shape_features(hands, left).reshape(count, players, -1)
    rest = features[..., 4 * SHAPE_FEATURES :]
    lengths = COUNT[hands].astype(np.int8)
    has_queen = hands[..., SPADES] & bits.QUEEN_BIT != 0
    shortest = np.roll(lengths, 1, axis=1)
    for step in range(2, players):
        shortest = np.minimum(shortest, np.roll(lengths, step, axis=1))
    rest[..., 0:4] = 6 * shortest
    holder = lengths[np.arange(count), has_queen.argmax(1)][:, None]
    queen_left = left[..., SPADES] & bits.QUEEN_BIT != 0
    rest[..., 4:8] = 6 * np.maximum(4 - holder, 0) * (queen_left & ~has_queen)[..., None]
    for first, suit in ((8, SPADES), (12, DIAMONDS)):
        if special_bit := rounds.queen_and_jack[suit]:
            live, held = left[..., suit] & special_bit != 0, hands[..., suit]
            rest[..., first] = ONE * live
            rest[..., first + 1] = ONE * (held & special_bit != 0)
            rest[..., first + 2] = 5 * COUNT[held & special_bit - 1] * live
            rest[..., first + 3] = 12 * COUNT[held & -2 * special_bit] * live
    rest[..., 16:22] = rounds.tally.reshape(-1, 6).take(rows, axis=0)
    score_inputs = rounds.score_features[:, :, 0].reshape(-1, MOON + 1).take(rows, axis=0)
    rest[..., 22:26], rest[..., 40] = score_inputs[..., :MOON], score_inputs[..., MOON]
    own = so_far.reshape(-1, 2).take(rows, axis=0)
    rest[..., 26] = np.clip(own[..., REWARD], -100, 100)
    rest[..., 27] = own[..., POINTS]
    gave = rounds.gave[..., SPADES].take(rows)
    rest[..., 28] = ONE * (gave & left[..., SPADES] & bits.QUEEN_BIT != 0)
    rest[..., 29] = ONE * rounds.broken[:, None]
    rest[..., 30] = ONE * (rest[..., 17] @ np.ones(players, np.int8) > ONE)[:, None]
    rest[:, 0, 31] = ONE
    rest[..., 32:39] = ONE * np.array(
        [
            *(not rounds.trick, (rules.hand_size - rounds.trick) / 8, (players - 4) / 2),
            *(rules.no_sun, rules.moon_subtracts, rules.queen_breaks_hearts),
            rules.points_on_first_trick and not rounds.trick,
        ]
    )
    # The suits in which even the seat's lowest card can be left to win.
    lowest = hands & -hands
    under = np.zeros_like(lengths)
    for step in range(1, players):
        theirs = np.roll(hands, step, axis=1)
        under += (theirs == 0) | (theirs & lowest - 1 != 0)
    rest[..., 41:45] = ONE * ((under == players - 1) & (hands != 0))
    rest[..., 45] = rest[..., 41:45].sum(-1) // 2
    rest[..., 46] = ONE * ((under == players - 1) | (hands == 0)).all(-1)
    rest[..., 47] = ONE * (hands[..., :HEARTS] == 0).all(-1)
    return ValueInput(features, seats, so_far)
