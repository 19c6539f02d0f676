"""Plays simulated rounds forward by the policy, with each seat seeing only its own view."""

import numpy as np
from numpy.random import Generator

from copas.bots.learned.bits import NUMBERS, Array, flags_to_masks
from copas.bots.learned.determinization import likely_deals, uniform_deals
from copas.bots.learned.networks import Networks
from copas.bots.learned.options import best_of, pass_options, play_options
from copas.bots.learned.policy import Logits, policy_of
from copas.bots.learned.position import SimulatorPosition
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.learned.value_features import outcome_so_far, value_input
from copas.rules.variant import CARDS_PASSED

# Larger batches are no faster, and their arrays would swell the game's memory.
_MAX_BATCH = 512


def step(rounds: SimulatedRounds, logits: Logits) -> None:
    """Makes the whole pass, or plays one card at every table, always by the highest logit."""
    if rounds.passing:
        choose_passes(rounds, np.arange(rounds.rules.players), logits)
        rounds.exchange()
    else:
        rounds.play(next_cards(rounds, logits))


def choose_passes(rounds: SimulatedRounds, seats: Array, logits: Logits) -> None:
    for _ in range(CARDS_PASSED):
        options = pass_options(rounds, seats)
        cards = options.cards[best_of(options, logits(rounds, options))]
        rounds.pick(options.tables, options.seats, cards)


def next_cards(rounds: SimulatedRounds, logits: Logits) -> Array:
    """Returns the card that the seat in turn would play at each table."""
    cards, options = play_options(rounds)
    if len(options.tables):
        cards[options.tables] = options.cards[best_of(options, logits(rounds, options))]
    return cards


def expected_outcomes(rounds: SimulatedRounds, networks: Networks) -> Array:
    """Returns the expected reward and points by table and seat. Call this between tricks."""
    outcomes = outcome_so_far(rounds)
    if not rounds.over and len(tables := np.flatnonzero(~rounds.settled)):
        outcomes[tables] = networks.outcomes(value_input(rounds.take(tables), outcomes[tables]))
    return outcomes


def sample_deals(
    position: SimulatorPosition, networks: Networks, count: int, random: Generator
) -> SimulatedRounds:
    """Samples deals in which the seat is to move. If it is to pass, the others have chosen."""
    if not position.rounds.passing:
        return likely_deals(position, networks.beliefs, count, random)
    deals = uniform_deals(position, count, random)
    choose_passes(deals, position.others, policy_of(networks))
    return deals


def roll_out(
    deals: SimulatedRounds, seat: int, moves: Array, networks: Networks, tricks: int
) -> Array:
    """Returns the seat's reward and points by deal and move, estimated after `tricks` tricks."""
    outcomes = []
    rows = np.arange(len(deals) * len(moves))
    for some in np.array_split(rows, -(-len(rows) // _MAX_BATCH)):
        rounds = apply_moves(deals.take(some // len(moves)), seat, moves[some % len(moves)])
        while rounds.trick < deals.trick + tricks and not rounds.over:
            step(rounds, policy_of(networks))
        outcomes.append(expected_outcomes(rounds, networks)[:, seat])
    return np.concatenate(outcomes).reshape(len(deals), len(moves), -1)


def apply_moves(rounds: SimulatedRounds, seat: int, moves: Array) -> SimulatedRounds:
    """Makes one move at each table, in place.

    A move is a row of card numbers: the one to play, or the three to pass.
    """
    if moves.shape[1] == 1:
        rounds.play(moves[:, 0])
    else:
        rounds.gave[:, seat] = flags_to_masks((moves[..., None] == np.arange(NUMBERS)).any(1))
        rounds.hands[:, seat] &= ~rounds.gave[:, seat]
        rounds.exchange()
    return rounds
