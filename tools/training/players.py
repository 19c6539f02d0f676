"""Seats the players of training: the learner and, at some tables, other kinds of opponent.

A policy that met only itself would count on everyone playing as it does. So some seats go to an
earlier snapshot, a careless copy, or a scripted player. Only the learner's moves are learned from.
"""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.networks import Networks
from copas.bots.learned.options import random_equivalent_card
from copas.bots.learned.policy_features import PolicyInput, policy_input
from copas.bots.learned.rollouts import next_cards
from copas.bots.learned.suit_shapes import ONE
from copas.bots.learned.value_features import OFF_POLICY, outcome_so_far, value_input
from tools.training.deals import random_rounds, random_rules
from tools.training.scripted_players import ducker, shooter
from tools.training.torch_networks import TorchNetworks

LEARNER, SNAPSHOT, CARELESS, DUCKER, SHOOTER = range(5)
OPPONENT_SHARES = {SNAPSHOT: 0.3, CARELESS: 0.3, DUCKER: 0.3, SHOOTER: 0.1}


def random_kinds(random, count, players, mixed_share):
    """Return the kind of player by table and seat. `mixed_share` of the tables have opponents."""
    kind = random.choice(list(OPPONENT_SHARES), (count, 1), p=list(OPPONENT_SHARES.values()))
    taken = random.random((count, players)) < np.where(kind == SHOOTER, 0.3, 0.6)
    return kind * taken * (random.random((count, 1)) < mixed_share)


def select_features(features, decisions, cards=None):
    """Return the features of the flagged decisions, with all their cards or the flagged ones."""
    decision = features.suit_row >> 2
    cards = decisions[decision] if cards is None else cards
    suit_row = 4 * (decisions.cumsum() - 1)[decision[cards]] + (features.suit_row[cards] & 3)
    return PolicyInput(
        features.suits[decisions], features.table[decisions], features.cards[cards], suit_row
    )


class TrainingPlayers(NamedTuple):
    """The players at a batch of tables.

    It can be passed to `step` as a policy. Each seat's move is then drawn at random by the logits
    of its kind of player.
    """

    random: np.random.Generator
    networks: Networks
    past: Networks
    kinds: np.ndarray

    def __call__(self, rounds, options):
        return self.add_gumbel_noise(self.logits(rounds, options))

    def next_cards(self, rounds):
        return random_equivalent_card(rounds, next_cards(rounds, self), self.random)

    def add_gumbel_noise(self, logits):
        return logits + self.random.gumbel(size=len(logits))

    def at(self, tables):
        return self._replace(kinds=self.kinds[tables])

    def logits(self, rounds, options, features=None):
        features = features or policy_input(rounds, options)
        kinds = self.kinds[options.tables, options.seats]
        kind, logits = kinds[options.decision], self.networks.logits(features)
        if (past := kinds == SNAPSHOT).any():
            logits[kind == SNAPSHOT] = self.past.logits(select_features(features, past))
        careless = kind == CARELESS
        logits[careless] = self.add_gumbel_noise(logits[careless] / 4)
        for scripted, rule in ((DUCKER, ducker), (SHOOTER, shooter)):
            if (kinds == scripted).any():
                logits = np.where(kind == scripted, rule(rounds, options, features), logits)
        return logits

    def evaluate(self, rounds):
        """Return the expected outcomes, and the unsettled tables with their value network input."""
        outcomes, tables = outcome_so_far(rounds), np.flatnonzero(~rounds.settled)
        if rounds.over or not len(tables):
            return outcomes, None
        inputs = value_input(rounds.take(tables), outcomes[tables])
        inputs.features[..., OFF_POLICY] = ONE * (
            self.kinds[tables[:, None], inputs.seats] != LEARNER
        )
        outcomes[tables] = self.networks.outcomes(inputs)
        return outcomes, (tables, inputs)


def set_up_tables(seed, weights, past_weights, sizes, tables, mixed_share):
    """Yield a batch of rounds for each table size, with its players."""
    random = np.random.default_rng(seed)
    networks, past = TorchNetworks(weights), TorchNetworks(past_weights)
    for size in sizes:
        rounds = random_rounds(random, random_rules(random, size), tables)
        kinds = random_kinds(random, tables, size, mixed_share)
        yield rounds, TrainingPlayers(random, networks, past, kinds)
