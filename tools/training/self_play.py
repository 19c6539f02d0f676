"""Plays rounds with the current networks, and turns them into lessons for the learner."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.features import features_of
from copas.bots.learned.networks import POINTS_PER_UNIT
from copas.bots.learned.open_hands import outcome_so_far
from copas.bots.learned.options import best_of, pass_options, play_options
from copas.rules.variant import CARDS_PASSED
from tools.training.branches import pass_rewards, play_rewards
from tools.training.seats import LEARNER, seated, some_features

HINDSIGHT = 0.6  # The lambda of TD(lambda), for each trick.
MIXED_SHARE = 0.2  # Of tables, which seat strangers.
REACH = 4.5  # A card this far below the best logit is tried once in e times.
PASS_SHARE = 0.3  # Of the picks for a pass, which are learned from. Each has many cards to try.


class Decisions(NamedTuple):
    """Only the cards that were tried. The first three are by card, and the rest by decision."""

    card_features: np.ndarray
    suit: np.ndarray
    reward: np.ndarray
    options: np.ndarray
    suit_features: np.ndarray
    table_features: np.ndarray


class Lessons(NamedTuple):
    decisions: Decisions
    positions: dict  # By table size: the value network's features, and its targets.


class Trial:
    """One choice at many tables: the cards that are played, and those that are only tried."""

    def __init__(self, rounds, options, players, share=1.0):
        features, random = features_of(rounds, options), players.random
        logits = players.logits(rounds, options, features)
        self.chosen = options.cards[best_of(options, players.drawn(logits))]
        behind = options.over_each(np.maximum, logits) - logits
        tried = behind <= random.exponential(REACH, len(logits))
        counts = np.bincount(options.decision, tried).astype(int)
        kept = (counts > 1) & (players.kinds[options.tables, options.seats] == LEARNER)
        kept &= random.random(len(kept)) < share
        tried &= kept[options.decision]
        self._features, self._counts = some_features(features, kept, tried), counts[kept]
        decision = options.decision[tried]
        self.tables, self.seats = options.tables[decision], options.seats[decision]
        self.cards = options.cards[tried]

    def decisions(self, rewards):
        suits, table, cards, suit_row = self._features
        return Decisions(cards, suit_row & 3, rewards, self._counts, suits, table)


def passes_made(rounds, players):
    trials = []
    for _ in range(CARDS_PASSED):
        options = pass_options(rounds, np.arange(rounds.rules.players))
        trial = Trial(rounds, options, players, PASS_SHARE)
        trials.append((rounds.take(np.arange(len(rounds))), trial))
        rounds.pick(options.tables, options.seats, trial.chosen)
    for before, trial in trials:
        if len(trial.cards):
            tried = trial.tables, trial.seats, trial.cards
            yield trial.decisions(pass_rewards(before, rounds.gave, players, *tried))
    rounds.exchange()


def card_played(rounds, players):
    cards, options = play_options(rounds)
    if len(options.tables):
        trial = Trial(rounds, options, players)
        cards[options.tables] = trial.chosen
        if len(trial.cards):
            yield trial.decisions(play_rewards(rounds, players, trial.tables, trial.cards))
    rounds.play(cards)


def play_out(rounds, players):
    """Returns parts of `Decisions`, and pairs of the value network's features and targets."""
    decisions = list(passes_made(rounds, players)) if rounds.passing else []
    estimates, positions = [], []
    while not rounds.over:
        if not rounds.on_table:
            estimates.append(players.evaluated(rounds))
        decisions += card_played(rounds, players)
    target = outcome_so_far(rounds)
    for expected, seen in reversed(estimates):
        if seen:
            tables, hands = seen
            change = (target[tables] - hands.so_far)[np.arange(len(tables))[:, None], hands.seats]
            positions.append((hands.features, change / POINTS_PER_UNIT))
        # The last trick holds no choice, so what it gave is better than any estimate.
        if expected is not estimates[-1][0]:
            target = expected + HINDSIGHT * (target - expected)
    return decisions, positions


def joined(parts):
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def lessons_from(batches):
    """Of pairs of `Rounds` and their `Players`."""
    decisions, positions = [], {}
    for rounds, players in batches:
        more_decisions, more_positions = play_out(rounds, players)
        decisions += more_decisions
        positions.setdefault(rounds.rules.players, []).extend(more_positions)
    by_size = {size: joined(parts) for size, parts in positions.items()}
    return Lessons(Decisions(*joined(decisions)), by_size)


def gather(*order):
    return lessons_from(seated(*order, MIXED_SHARE))
