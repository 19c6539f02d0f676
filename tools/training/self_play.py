"""Plays rounds with the current networks, and turns them into lessons for the learner."""

from typing import NamedTuple

import numpy as np

from copas.bots.learned.features import Features, features_of
from copas.bots.learned.networks import POINTS_PER_UNIT, Networks
from copas.bots.learned.open_hands import REWARD, STRANGER, open_hands, outcome_so_far
from copas.bots.learned.options import best_of, log_chances
from copas.bots.learned.rollouts import step
from copas.bots.learned.shapes import ONE
from tools.training.deals import random_rounds, random_rules
from tools.training.strangers import ducker, shooter

HINDSIGHT = 0.75  # The lambda of TD(lambda), for each trick.
PASS_HINDSIGHT = 0.5
LEARNER, PAST_SELF, CARELESS, DUCKER, SHOOTER = range(5)
MIXED_SHARE = 0.25  # Of tables, which seat strangers.
STRANGER_SHARES = {PAST_SELF: 0.5, CARELESS: 0.15, DUCKER: 0.25, SHOOTER: 0.1}


class Decisions(NamedTuple):
    """The first four are by card, and the rest by decision."""

    card_features: np.ndarray
    suit: np.ndarray
    chosen: np.ndarray
    log_chance: np.ndarray
    options: np.ndarray
    suit_features: np.ndarray
    table_features: np.ndarray
    weight: np.ndarray
    surprise: np.ndarray  # How much better the round went than had been expected.
    expected: np.ndarray  # The change that had been expected.


class Lessons(NamedTuple):
    decisions: Decisions
    positions: dict  # By table size: the value network's features, and its targets.


def random_kinds(random, count, players, mixed_share):
    kind = random.choice(list(STRANGER_SHARES), (count, 1), p=list(STRANGER_SHARES.values()))
    taken = random.random((count, players)) < np.where(kind == SHOOTER, 0.3, 0.6)
    return kind * taken * (random.random((count, 1)) < mixed_share)


def some_features(features, decisions):
    """Those of the flagged decisions."""
    decision = features.suit_row >> 2
    cards = decisions[decision]
    suit_row = 4 * (decisions.cumsum() - 1)[decision[cards]] + (features.suit_row[cards] & 3)
    return Features(
        features.suits[decisions], features.table[decisions], features.cards[cards], suit_row
    )


class Players:
    """Logits for `step` that draw each seat's move by its kind. The learner's go in `noted`."""

    def __init__(self, random, networks, past, kinds):
        self.random = random
        self.networks = networks
        self.past = past
        self.kinds = kinds
        self.noted = None

    def __call__(self, rounds, options):
        features = features_of(rounds, options)
        kinds = self.kinds[options.tables, options.seats]
        kind = kinds[options.decision]
        logits = np.zeros(len(kind), np.float32)
        for networks, plays in (
            (self.networks, (kinds == LEARNER) | (kinds == CARELESS)),
            (self.past, kinds == PAST_SELF),
        ):
            if plays.any():
                logits[plays[options.decision]] = networks.logits(some_features(features, plays))
        logits[kind == CARELESS] /= 3
        for stranger, rule in ((DUCKER, ducker), (SHOOTER, shooter)):
            if (kinds == stranger).any():
                logits = np.where(kind == stranger, rule(rounds, options, features), logits)
        drawn = logits + self.random.gumbel(size=len(kind))
        if self.noted is not None:
            self._note(rounds, options, features, logits, drawn, kinds == LEARNER)
        return drawn

    def _note(self, rounds, options, features, logits, drawn, learns):
        best, log_chance = best_of(options, drawn), log_chances(options, logits)
        chosen = np.zeros(len(logits), bool)
        chosen[best] = True
        # A foregone choice teaches little: few are kept, and those count for more.
        kept_share = np.clip((1 - np.exp(log_chance[best])) / 0.15, 0.1, 1)
        kept = learns & (self.random.random(len(best)) < kept_share)
        cards, features = kept[options.decision], some_features(features, kept)
        where = (-1 if rounds.passing else rounds.trick, options.tables[kept], options.seats[kept])
        by_card = features.cards, features.suit_row & 3, chosen[cards], log_chance[cards]
        counts = np.bincount(options.decision)[kept]
        self.noted.append(
            (where, (*by_card, counts, features.suits, features.table, 1 / kept_share[kept]))
        )


def evaluated(rounds, networks, kinds):
    """The outcomes expected at every table, and the value network's input for those still open."""
    outcomes, tables = outcome_so_far(rounds), np.flatnonzero(~rounds.settled)
    if not len(tables):
        return outcomes, None
    shown = open_hands(rounds.take(tables))
    shown.features[..., STRANGER] = ONE * (kinds[tables[:, None], shown.seats] != LEARNER)
    outcomes[tables] = networks.outcomes(shown)
    return outcomes, (tables, shown)


def reward_of_other_passes(dealt, passed, players):
    """For each seat, had it alone drawn its pass afresh: the fair thing to hold its pass to."""
    other = dealt.take(np.arange(len(dealt)))
    step(other, players)
    tables, seats = np.divmod(np.arange(dealt.scores.size), dealt.rules.players)
    variants = dealt.take(tables)
    variants.gave = passed.gave[tables]
    variants.gave[np.arange(len(tables)), seats] = other.gave[tables, seats]
    variants.hands &= ~variants.gave
    variants.exchange()
    outcomes, _ = evaluated(variants, players.networks, players.kinds[tables])
    return outcomes[np.arange(len(tables)), seats, REWARD].reshape(dealt.scores.shape)


def play_out(rounds, players):
    """Returns parts of `Decisions`, and pairs of the value network's features and targets."""
    dealt, noted = rounds.take(np.arange(len(rounds))), []
    players.noted = noted
    if rounds.passing:
        step(rounds, players)
    players.noted = None
    other_passes = reward_of_other_passes(dealt, rounds, players) if dealt.passing else None
    players.noted = noted
    expected, shown, so_far = [], [], []
    while not rounds.over:
        if not rounds.on_table and rounds.trick < rounds.rules.hand_size - 1:
            outcomes, seen = evaluated(rounds, players.networks, players.kinds)
            expected.append(outcomes)
            shown.append(seen)
            so_far.append(outcomes[..., REWARD].copy())
            if seen:
                so_far[-1][seen[0]] = seen[1].so_far[..., REWARD]
        step(rounds, players)

    targets = [outcome_so_far(rounds)]
    for later in expected[:0:-1]:
        targets.insert(0, later + HINDSIGHT * (targets[0] - later))
    decisions = []
    for (trick, tables, seats), part in noted:
        before = expected[max(trick, 0)][tables, seats, REWARD]
        surprise = targets[max(trick, 0)][tables, seats, REWARD] - before
        change = before - so_far[max(trick, 0)][tables, seats]
        if trick < 0:
            surprise = PASS_HINDSIGHT * surprise + before - other_passes[tables, seats]
            change = other_passes[tables, seats]
        decisions.append((*part, surprise / POINTS_PER_UNIT, change / POINTS_PER_UNIT))
    positions = []
    for seen, target in zip(shown, targets, strict=True):
        if seen:
            tables, hands = seen
            change = (target[tables] - hands.so_far)[np.arange(len(tables))[:, None], hands.seats]
            positions.append((hands.features, change / POINTS_PER_UNIT))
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


def seated(seed, weights, past_weights, sizes, tables, mixed_share):
    """A batch of rounds at each of the table sizes, with its players."""
    random = np.random.default_rng(seed)
    networks, past = Networks(weights), Networks(past_weights)
    for size in sizes:
        rounds = random_rounds(random, random_rules(random, size), tables)
        kinds = random_kinds(random, tables, size, mixed_share)
        yield rounds, Players(random, networks, past, kinds)


def gather(*order):
    return lessons_from(seated(*order, MIXED_SHARE))
