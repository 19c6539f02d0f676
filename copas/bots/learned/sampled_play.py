"""Plays by the policy network, but draws each move at random, with the better ones likelier.

The temperature, in points, says how careless the play is: a move that the policy thinks is worse by
that much is about a third as likely. So small slips are common, and grave ones rare.
"""

from random import Random

import numpy as np
from numpy.random import Generator

from copas.bots.learned.bits import Array, card_of, masks_to_flags
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.options import CardOptions, random_equivalent_card
from copas.bots.learned.policy import Logits, policy_of
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import choose_passes, next_cards
from copas.bots.learned.search import POINTS_PER_LOGIT
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.cards import Move
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def sampled_move(view: View, temperature: float, rng: Random) -> Move:
    random = np.random.default_rng(rng.getrandbits(64))
    logits = with_noise(policy_of(shipped_networks()), temperature, random)
    [move] = moves_by(logits, position_of(view).rounds, view.seat, random)
    return tuple(map(card_of, move))


def with_noise(logits: Logits, temperature: float, random: Generator) -> Logits:
    """Adds Gumbel noise, which makes the highest logit a draw from the softmax."""

    def noisy(rounds: SimulatedRounds, options: CardOptions) -> Array:
        noise = random.gumbel(size=len(options.cards))
        return logits(rounds, options) + temperature / POINTS_PER_LOGIT * noise

    return noisy


def moves_by(logits: Logits, rounds: SimulatedRounds, seat: int, random: Generator) -> Array:
    """Returns each table's move as a row of card numbers: the seat's pass, or the card in turn.

    A pass is also set aside in `rounds`.
    """
    if not rounds.passing:
        return random_equivalent_card(rounds, next_cards(rounds, logits), random)[:, None]
    choose_passes(rounds, np.array([seat]), logits)
    return np.nonzero(masks_to_flags(rounds.gave[:, seat]))[1].reshape(-1, CARDS_PASSED)
