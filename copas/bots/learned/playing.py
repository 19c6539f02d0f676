"""Moves many rounds on by the policy, and says how they should end."""

from collections.abc import Callable

import numpy as np

from copas.bots.learned.bits import Array
from copas.bots.learned.features import facts_of
from copas.bots.learned.networks import Networks
from copas.bots.learned.open_hands import open_hands, outcome_so_far
from copas.bots.learned.options import Options, best_of, pass_options, play_options
from copas.bots.learned.rounds import Rounds
from copas.rules.variant import CARDS_PASSED

Merits = Callable[[Rounds, Options], Array]


def policy_of(networks: Networks) -> Merits:
    return lambda rounds, options: networks.merits(facts_of(rounds, options))


def step(rounds: Rounds, merits: Merits) -> None:
    """The whole pass, or one card at every table: each time, the card with the most merit."""
    if rounds.passing:
        choose_passes(rounds, np.arange(rounds.rules.players), merits)
        rounds.exchange()
    else:
        rounds.play(next_cards(rounds, merits))


def choose_passes(rounds: Rounds, seats: Array, merits: Merits) -> None:
    for _ in range(CARDS_PASSED):
        options = pass_options(rounds, seats)
        cards = options.cards[best_of(options, merits(rounds, options))]
        rounds.pick(options.tables, options.seats, cards)


def next_cards(rounds: Rounds, merits: Merits) -> Array:
    cards, options = play_options(rounds)
    if len(options.tables):
        cards[options.tables] = options.cards[best_of(options, merits(rounds, options))]
    return cards


def expected_outcomes(rounds: Rounds, networks: Networks) -> Array:
    """Between tricks: by table and seat, the worth and the points."""
    outcomes = outcome_so_far(rounds)
    if not rounds.over and len(tables := np.flatnonzero(~rounds.settled)):
        outcomes[tables] = networks.outcomes(open_hands(rounds.take(tables)))
    return outcomes
