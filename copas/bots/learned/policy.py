"""The policy's own liking for a seat's moves, with no search."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.bits import Array
from copas.bots.learned.features import facts_of
from copas.bots.learned.networks import Networks
from copas.bots.learned.options import (
    Options,
    distinct_cards,
    log_chances,
    options_among,
    pass_options,
)
from copas.bots.learned.position import Position
from copas.bots.learned.rounds import Rounds
from copas.rules.variant import CARDS_PASSED

_PASSES_KEPT = 24


class Liked(NamedTuple):
    """The best liked first."""

    moves: Array  # Rows of card numbers: the one to play, or the three to pass.
    log_chances: Array


def liked_moves(position: Position, networks: Networks) -> Liked:
    seat, rounds = np.array([position.seat]), position.rounds
    if rounds.passing:
        return _liked_passes(rounds, seat, networks)
    options = options_among(np.zeros(1, int), seat, distinct_cards(rounds))
    logs = _log_chances(rounds, options, networks)
    order = np.argsort(-logs, kind="stable")
    return Liked(options.cards[order, None], logs[order])


def _liked_passes(rounds: Rounds, seat: Array, networks: Networks) -> Liked:
    """A pass is three choices in any order, so its chance is the sum over those orders."""
    logs = np.zeros(1)
    for _ in range(CARDS_PASSED):
        options = pass_options(rounds, seat)
        chances = np.exp(logs[options.decision] + _log_chances(rounds, options, networks))
        rounds = rounds.take(options.decision)
        rounds.pick(np.arange(len(rounds)), seat, options.cards)
        sets = rounds.gave[:, seat[0]] @ (1 << 16 * np.arange(4, dtype=np.int64))
        _, first, same = np.unique(sets, return_index=True, return_inverse=True)
        logs = np.log(np.bincount(same, chances) + 1e-30)
        kept = np.argsort(-logs, kind="stable")[:_PASSES_KEPT]
        rounds, logs = rounds.take(first[kept]), logs[kept]
    cards = np.nonzero(bits.flags_of(rounds.gave[:, seat[0]]))[1]
    return Liked(cards.reshape(-1, CARDS_PASSED), logs)


def _log_chances(rounds: Rounds, options: Options, networks: Networks) -> Array:
    return log_chances(options, networks.merits(facts_of(rounds, options)))
