"""Matches two policies in the simulator, which is hundreds of times quicker than real games."""

import numpy as np

from copas.bots.learned.rollouts import step
from copas.bots.learned.simulator import SimulatedRounds
from tools.training.deals import random_hands

DEALS_PER_BATCH = 500


def play_match_round(rounds, first, second, is_first):
    """Play the rounds out with the policy `first` in the flagged seats, and return the points."""

    def logits(rounds, options):
        chooser = is_first[options.tables, options.seats][options.decision]
        return np.where(chooser, first(rounds, options), second(rounds, options))

    while not rounds.over:
        step(rounds, logits)
    return rounds.points()


def mean_and_error(samples):
    """Return the mean, and the half-width of its 95% interval."""
    return np.mean(samples), 1.96 * np.std(samples) / len(samples) ** 0.5


def margin(first, second, rules, deals, seed=0):
    """Return how many fewer points a round `first` takes. Each deal is replayed, seats swapped."""
    random, margins = np.random.default_rng(seed), []
    for batch in range(1, 1 + -(-deals // DEALS_PER_BATCH)):
        hands = np.tile(random_hands(random, rules, min(deals, DEALS_PER_BATCH)), (2, 1, 1))
        rounds = SimulatedRounds(
            rules, rules.pass_offset(batch), hands, np.zeros(hands.shape[:2], int)
        )
        swapped = np.arange(len(hands))[:, None] >= len(hands) // 2
        is_first = np.arange(rules.players) % 2 == swapped
        points = play_match_round(rounds, first, second, is_first)
        gained = (points * np.where(is_first, -1, 1)).sum(1) / rules.players
        margins += list(gained.reshape(2, -1).sum(0))
    return mean_and_error(margins)


def win_share(first, second, rules, games, seed=0):
    """Return the share of whole games that `first` wins alone against the rest. Ties are split."""
    random, scores = np.random.default_rng(seed), np.zeros((games, rules.players), int)
    is_first, number = np.tile(np.arange(rules.players) == 0, (games, 1)), 0
    while len(going := np.flatnonzero(scores.max(1) < rules.limit)):
        hands, number = random_hands(random, rules, len(going)), number + 1
        rounds = SimulatedRounds(rules, rules.pass_offset(number), hands, scores[going])
        scores[going] += play_match_round(rounds, first, second, is_first)
    won = scores == scores.min(1, keepdims=True)
    return mean_and_error(won[:, 0] / won.sum(1))
