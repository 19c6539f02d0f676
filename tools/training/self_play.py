"""Plays rounds with the current networks, and turns them into examples to train on."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.networks import POINTS_PER_UNIT
from copas.bots.learned.options import best_of, pass_options, play_options
from copas.bots.learned.policy_features import policy_input
from copas.bots.learned.value_features import outcome_so_far
from copas.rules.variant import CARDS_PASSED
from tools.training.lookahead import pass_rewards, play_rewards
from tools.training.players import LEARNER, select_features, set_up_tables

TD_LAMBDA = 0.6  # Applied once for each trick.
MIXED_SHARE = 0.2  # The share of tables that seat other kinds of opponent.
REACH = 4.5  # A card this far below the best logit is tried once in e times.
PASS_SHARE = 0.3  # The share of pass picks that are learned from. Each has many cards to try.


class PolicyExamples(NamedTuple):
    """The cards that were tried in some decisions, with their rewards.

    The first three fields are by card, and the rest by decision. `options` counts a decision's
    cards.
    """

    card_features: np.ndarray
    suit: np.ndarray
    reward: np.ndarray
    options: np.ndarray
    suit_features: np.ndarray
    table_features: np.ndarray


class Examples(NamedTuple):
    """The training examples of one batch, for the policy and the value network."""

    decisions: PolicyExamples
    positions: dict  # By table size: the value network's features, and its targets.


class Exploration:
    """One decision at many tables: the card that is played, and those that are only tried."""

    def __init__(self, rounds, options, players, share=1.0):
        features, random = policy_input(rounds, options), players.random
        logits = players.logits(rounds, options, features)
        self.chosen = options.cards[best_of(options, players.add_gumbel_noise(logits))]
        behind = options.reduce_by_decision(np.maximum, logits) - logits
        tried = behind <= random.exponential(REACH, len(logits))
        counts = np.bincount(options.decision, tried).astype(int)
        kept = (counts > 1) & (players.kinds[options.tables, options.seats] == LEARNER)
        kept &= random.random(len(kept)) < share
        tried &= kept[options.decision]
        self._features, self._counts = select_features(features, kept, tried), counts[kept]
        decision = options.decision[tried]
        self.tables, self.seats = options.tables[decision], options.seats[decision]
        self.cards = options.cards[tried]

    def decisions(self, rewards):
        suits, table, cards, suit_row = self._features
        return PolicyExamples(cards, suit_row & 3, rewards, self._counts, suits, table)


def make_passes(rounds, players):
    """Make every seat's pass, and yield `PolicyExamples` for it."""
    explorations = []
    for _ in range(CARDS_PASSED):
        options = pass_options(rounds, np.arange(rounds.rules.players))
        exploration = Exploration(rounds, options, players, PASS_SHARE)
        explorations.append((rounds.take(np.arange(len(rounds))), exploration))
        rounds.pick(options.tables, options.seats, exploration.chosen)
    for before, exploration in explorations:
        if len(exploration.cards):
            tried = exploration.tables, exploration.seats, exploration.cards
            yield exploration.decisions(pass_rewards(before, rounds.gave, players, *tried))
    rounds.exchange()


def play_card(rounds, players):
    """Play one card at every table, and yield `PolicyExamples` for it."""
    cards, options = play_options(rounds)
    if len(options.tables):
        exploration = Exploration(rounds, options, players)
        cards[options.tables] = exploration.chosen
        if len(exploration.cards):
            yield exploration.decisions(
                play_rewards(rounds, players, exploration.tables, exploration.cards)
            )
    rounds.play(cards)


def play_out(rounds, players):
    """Return a list of `PolicyExamples`, and pairs of the value network's features and targets."""
    decisions = list(make_passes(rounds, players)) if rounds.passing else []
    estimates, positions = [], []
    while not rounds.over:
        if not rounds.on_table:
            estimates.append(players.evaluate(rounds))
        decisions += play_card(rounds, players)
    target = outcome_so_far(rounds)
    for expected, seen in reversed(estimates):
        if seen:
            tables, hands = seen
            change = (target[tables] - hands.so_far)[np.arange(len(tables))[:, None], hands.seats]
            positions.append((hands.features, change / POINTS_PER_UNIT))
        # The last trick holds no choice, so what it gave is better than any estimate.
        if expected is not estimates[-1][0]:
            target = expected + TD_LAMBDA * (target - expected)
    return decisions, positions


def concatenate_columns(parts):
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def collect_examples(batches):
    """Play out pairs of `SimulatedRounds` and `TrainingPlayers`, and join their examples."""
    decisions, positions = [], {}
    for rounds, players in batches:
        more_decisions, more_positions = play_out(rounds, players)
        decisions += more_decisions
        positions.setdefault(rounds.rules.players, []).extend(more_positions)
    by_size = {size: concatenate_columns(parts) for size, parts in positions.items()}
    return Examples(PolicyExamples(*concatenate_columns(decisions)), by_size)


def generate(*order):
    return collect_examples(set_up_tables(*order, MIXED_SHARE))
