"""Tries moves out in imagined deals. Every seat then plays on from what it alone would see."""

import numpy as np
from numpy.random import Generator

from copas.bots.learned.bits import NUMBERS, Array, masks_from
from copas.bots.learned.determinization import fresh_deals, likely_deals
from copas.bots.learned.networks import Networks
from copas.bots.learned.playing import choose_passes, expected_outcomes, policy_of, step
from copas.bots.learned.position import Position
from copas.bots.learned.rounds import Rounds

# Larger batches are no faster, and their arrays would swell the game's memory.
_AT_ONCE = 512


def imagined(position: Position, networks: Networks, count: int, random: Generator) -> Rounds:
    """Deals in which the seat is to move. If that is to pass, the others have chosen."""
    if not position.rounds.passing:
        return likely_deals(position, networks, count, random)
    deals = fresh_deals(position, count, random)
    choose_passes(deals, position.others, policy_of(networks))
    return deals


def tried(deals: Rounds, seat: int, moves: Array, networks: Networks, tricks: int) -> Array:
    """By deal and move: the worth and the points, judged once that many more tricks have ended."""
    outcomes = []
    rows = np.arange(len(deals) * len(moves))
    for some in np.array_split(rows, -(-len(rows) // _AT_ONCE)):
        rounds = after(deals.take(some // len(moves)), seat, moves[some % len(moves)])
        while rounds.trick < deals.trick + tricks and not rounds.over:
            step(rounds, policy_of(networks))
        outcomes.append(expected_outcomes(rounds, networks)[:, seat])
    return np.concatenate(outcomes).reshape(len(deals), len(moves), -1)


def after(rounds: Rounds, seat: int, moves: Array) -> Rounds:
    """A move is a row of card numbers: the one played, or the three passed."""
    if moves.shape[1] == 1:
        rounds.play(moves[:, 0])
    else:
        rounds.gave[:, seat] = masks_from((moves[..., None] == np.arange(NUMBERS)).any(1))
        rounds.hands[:, seat] &= ~rounds.gave[:, seat]
        rounds.exchange()
    return rounds
