"""Ranks a seat's moves by the policy network alone, with no search."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import Array
from copas.bots.learned.networks import Networks
from copas.bots.learned.options import (
    CardOptions,
    distinct_cards,
    log_chances,
    options_among,
    pass_options,
)
from copas.bots.learned.policy_features import policy_input
from copas.bots.learned.position import SimulatorPosition
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.variant import CARDS_PASSED

_BEAM_WIDTH = 24

Logits = Callable[[SimulatedRounds, CardOptions], Array]


def policy_of(networks: Networks) -> Logits:
    return lambda rounds, options: networks.logits(policy_input(rounds, options))


class MoveRanking(NamedTuple):
    """Moves with their log chances under the policy, the likeliest first."""

    moves: Array  # Rows of card numbers: the one to play, or the three to pass.
    log_chances: Array


def rank_moves(position: SimulatorPosition, logits: Logits, allowed: Array) -> MoveRanking:
    """Ranks the passes, or the distinct legal cards among the masks `allowed`."""
    seat, rounds = np.array([position.seat]), position.rounds
    if rounds.passing:
        return _rank_passes(rounds, seat, logits)
    options = options_among(np.zeros(1, int), seat, distinct_cards(rounds, allowed))
    logs = log_chances(options, logits(rounds, options))
    order = np.argsort(-logs, kind="stable")
    return MoveRanking(options.cards[order, None], logs[order])


def _rank_passes(rounds: SimulatedRounds, seat: Array, logits: Logits) -> MoveRanking:
    """Finds the likeliest passes by beam search.

    The policy picks one card at a time, so the chance of a pass is the sum over its orders.
    """
    logs = np.zeros(1)
    for _ in range(CARDS_PASSED):
        options = pass_options(rounds, seat)
        chances = np.exp(logs[options.decision] + log_chances(options, logits(rounds, options)))
        rounds = rounds.take(options.decision)
        rounds.pick(np.arange(len(rounds)), seat, options.cards)
        sets = rounds.gave[:, seat[0]] @ (1 << 16 * np.arange(4, dtype=np.int64))
        _, first, same = np.unique(sets, return_index=True, return_inverse=True)
        logs = np.log(np.bincount(same, chances) + 1e-30)
        beam = np.argsort(-logs, kind="stable")[:_BEAM_WIDTH]
        rounds, logs = rounds.take(first[beam]), logs[beam]
    cards = np.nonzero(bits.masks_to_flags(rounds.gave[:, seat[0]]))[1]
    return MoveRanking(cards.reshape(-1, CARDS_PASSED), logs)
