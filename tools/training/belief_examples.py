"""Plays rounds, and pairs what each mover had seen with the hands that were hidden from it."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned import bits
from copas.bots.learned.belief_features import PlayHistory
from copas.bots.learned.opponent_models import with_models
from copas.bots.learned.rollouts import step
from tools.training.players import set_up_tables
from tools.training.self_play import concatenate_columns

SAMPLED_SHARE = 0.4  # Positions in one round are much alike.
MIXED_SHARE = 0.5  # Tables with other opponents. More than in self-play, as people differ too.
SWAPS = 48


class BeliefExamples(NamedTuple):
    """A batch of training examples for the belief network.

    A cell is an index into the network's `holds` followed by its `lengthens` and any `ends`.
    """

    features: np.ndarray
    passed_over: np.ndarray
    cells: np.ndarray  # By swap of two hidden cards: the terms that it gains, then those it loses.
    counts: np.ndarray  # Whether each of those terms counts.
    held: np.ndarray
    received: np.ndarray


def swaps_away_from(random, hands, possible, with_ends=False):
    """Return `cells` and `counts` for random deals that are one swap from the true one."""
    count, others = hands.shape[:2]
    holding, possible = bits.masks_to_flags(hands), bits.masks_to_flags(possible)
    rows, hidden = np.arange(count)[:, None], np.flatnonzero(holding).reshape(count, -1)
    drawn = hidden[rows, random.integers(hidden.shape[1], size=(2, count, SWAPS))]
    seats, out = np.divmod(drawn % (others * bits.NUMBERS), bits.NUMBERS)
    into, lengths = out[::-1], bits.COUNT[hands]
    fair = (seats[0] != seats[1]) & possible[rows, seats, into].all(0)
    holds, lengthens = seats * bits.NUMBERS, (others + seats) * bits.NUMBERS
    gained = [holds + into, lengthens + (into & 48) + lengths[rows, seats, into >> 4]]
    lost = [holds + out, lengthens + (out & 48) + lengths[rows, seats, out >> 4] - 1]
    same_suit = out[0] >> 4 == out[1] >> 4
    counts = [fair, fair, *[fair & ~same_suit] * 2]
    for part, bit_of in enumerate((bits.LOWEST, bits.HIGHEST) if with_ends else (), start=2):
        for card, other, counted in ((into, out, fair), (out, into, fair & ~same_suit)):
            before = hands[rows, seats, card >> 4]
            after = before ^ 1 << (card & 15) ^ same_suit << (other & 15)
            first = (part * others + seats) * bits.NUMBERS + (card & 48)
            gained.append(first + bit_of[after])
            lost.append(first + bit_of[before])
            counts += [counted] * 2
    cells = np.concatenate(gained + lost, dtype=np.int16).transpose(1, 2, 0)
    return cells, np.stack(counts * 2, axis=-1)


def examples_from(rounds, players, models=None):
    """Play the rounds out. With `models`, the examples are for the coach's belief network."""
    random = players.random
    if rounds.passing:
        step(rounds, players)
    history, held, parts, size = PlayHistory(rounds), rounds.hands.copy(), [], rounds.rules.players
    received = np.roll(rounds.gave, rounds.pass_offset, axis=1)
    while rounds.trick < rounds.rules.hand_size - 1:
        tables = np.flatnonzero(~rounds.settled & (random.random(len(rounds)) < SAMPLED_SHARE))
        if rounds.played and len(tables):
            evidence = history.belief_input(rounds, tables)
            others = tables[:, None], (rounds.turn[tables, None] + np.arange(1, size)) % size
            if for_coach := models is not None:
                evidence = with_models(evidence, models[others])
            swaps = swaps_away_from(random, rounds.hands[others], evidence.possible, for_coach)
            parts.append(
                (evidence.features, evidence.passed_over, *swaps, held[others], received[others])
            )
        cards = players.next_cards(rounds)
        history.record(rounds, cards)
        rounds.play(cards)
    return parts


def generate(*order):
    """Return one `BeliefExamples` for each table size."""
    return [
        BeliefExamples(*concatenate_columns(examples_from(*batch)))
        for batch in set_up_tables(*order, MIXED_SHARE)
    ]
