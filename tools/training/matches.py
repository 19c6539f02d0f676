"""Quick matches between two policies in the simulator, to follow a run."""

import numpy as np

from copas.bots.learned.rollouts import step
from copas.bots.learned.rounds import Rounds
from tools.training.deals import random_hands

DEALS_PER_BATCH = 500


def margin(first, second, rules, deals, seed=0):
    """How many fewer points a round `first` takes, and the half-width of the 95% interval."""
    random, margins = np.random.default_rng(seed), []
    for batch in range(1, 1 + -(-deals // DEALS_PER_BATCH)):
        hands = np.tile(random_hands(random, rules, min(deals, DEALS_PER_BATCH)), (2, 1, 1))
        rounds = Rounds(rules, rules.pass_offset(batch), hands, np.zeros(hands.shape[:2], int))
        swapped = np.arange(len(hands))[:, None] >= len(hands) // 2
        is_first = np.arange(rules.players) % 2 == swapped

        def logits(rounds, options, is_first=is_first):
            chooser = is_first[options.tables, options.seats][options.decision]
            return np.where(chooser, first(rounds, options), second(rounds, options))

        while not rounds.over:
            step(rounds, logits)
        gained = (rounds.points() * np.where(is_first, -1, 1)).sum(1) / rules.players
        margins += list(gained.reshape(2, -1).sum(0))
    return np.mean(margins), 1.96 * np.std(margins) / len(margins) ** 0.5
