"""Who plays at the tables of training: the learner, and at some of them strangers."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.features import Features, features_of
from copas.bots.learned.networks import Networks
from copas.bots.learned.open_hands import STRANGER, open_hands, outcome_so_far
from copas.bots.learned.shapes import ONE
from tools.training.deals import random_rounds, random_rules
from tools.training.strangers import ducker, shooter
from tools.training.twins import Twins

LEARNER, PAST_SELF, CARELESS, DUCKER, SHOOTER = range(5)
STRANGER_SHARES = {PAST_SELF: 0.3, CARELESS: 0.3, DUCKER: 0.3, SHOOTER: 0.1}


def random_kinds(random, count, players, mixed_share):
    kind = random.choice(list(STRANGER_SHARES), (count, 1), p=list(STRANGER_SHARES.values()))
    taken = random.random((count, players)) < np.where(kind == SHOOTER, 0.3, 0.6)
    return kind * taken * (random.random((count, 1)) < mixed_share)


def some_features(features, decisions, cards=None):
    """Those of the flagged decisions, with all of their cards or the flagged ones."""
    decision = features.suit_row >> 2
    cards = decisions[decision] if cards is None else cards
    suit_row = 4 * (decisions.cumsum() - 1)[decision[cards]] + (features.suit_row[cards] & 3)
    return Features(
        features.suits[decisions], features.table[decisions], features.cards[cards], suit_row
    )


class Players(NamedTuple):
    """Called, it gives logits for `step` that draw each seat's move by its kind."""

    random: np.random.Generator
    networks: Networks
    past: Networks
    kinds: np.ndarray

    def __call__(self, rounds, options):
        return self.drawn(self.logits(rounds, options))

    def drawn(self, logits):
        return logits + self.random.gumbel(size=len(logits))

    def at(self, tables):
        return self._replace(kinds=self.kinds[tables])

    def logits(self, rounds, options, features=None):
        features = features or features_of(rounds, options)
        kinds = self.kinds[options.tables, options.seats]
        kind, logits = kinds[options.decision], self.networks.logits(features)
        if (past := kinds == PAST_SELF).any():
            logits[kind == PAST_SELF] = self.past.logits(some_features(features, past))
        careless = kind == CARELESS
        logits[careless] = self.drawn(logits[careless] / 4)
        for stranger, rule in ((DUCKER, ducker), (SHOOTER, shooter)):
            if (kinds == stranger).any():
                logits = np.where(kind == stranger, rule(rounds, options, features), logits)
        return logits

    def evaluated(self, rounds):
        """The outcomes expected at each table, and the value network's input for the open ones."""
        outcomes, tables = outcome_so_far(rounds), np.flatnonzero(~rounds.settled)
        if rounds.over or not len(tables):
            return outcomes, None
        shown = open_hands(rounds.take(tables), outcomes[tables])
        shown.features[..., STRANGER] = ONE * (self.kinds[tables[:, None], shown.seats] != LEARNER)
        outcomes[tables] = self.networks.outcomes(shown)
        return outcomes, (tables, shown)


def seated(seed, weights, past_weights, sizes, tables, mixed_share):
    """A batch of rounds at each of the table sizes, with its players."""
    random = np.random.default_rng(seed)
    networks, past = Twins(weights), Twins(past_weights)
    for size in sizes:
        rounds = random_rounds(random, random_rules(random, size), tables)
        kinds = random_kinds(random, tables, size, mixed_share)
        yield rounds, Players(random, networks, past, kinds)
