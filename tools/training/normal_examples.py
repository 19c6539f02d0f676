"""Plays real games, and records the moves of the normal level for a network to imitate.

Each game is mirrored in the simulator, which builds the network's input and moves the other seats.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from copas import Game
from copas.bots.learned import bits
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.options import best_of, options_among, pass_options
from copas.bots.learned.policy_features import PolicyInput, policy_input
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.levels import choose
from copas.rules.variant import CARDS_PASSED
from tools.training.deals import random_rules
from tools.training.players import CARELESS, DUCKER, LEARNER, SHOOTER, TrainingPlayers

NORMAL_SHARE = 0.75
# The other seats. Some go for the moon, so that normal's defence is seen often enough.
OTHER_SHARES = {LEARNER: 0.5, CARELESS: 0.15, DUCKER: 0.1, SHOOTER: 0.25}
ROUNDS_PER_GAME = 4
JACK_SHARE = 0.5  # With fewer such games, the imitation gives the jack away too easily.


class NormalExamples(NamedTuple):
    """A batch of the normal level's decisions."""

    features: PolicyInput
    chosen: np.ndarray  # By card. For a pass, each card that is yet to be picked counts.


def generate(random, size, tables):
    """Yield the examples from the first rounds of that many games, under one set of rules."""
    rules = replace(random_rules(random, size), jack_of_diamonds=random.random() < JACK_SHARE)
    games = [Game(rules, int(seed)) for seed in random.integers(100_000, size=tables)]
    for _ in range(ROUNDS_PER_GAME):
        if games := [game for game in games if not game.over]:
            yield from _play_round(random, games)


def _play_round(random, games):
    first, seats = games[0].view(0), np.arange(games[0].rules.players)
    hands = np.array([[bits.masks_of(game.hand(seat)) for seat in seats] for game in games])
    scores = np.array([game.scores for game in games])
    rounds = SimulatedRounds(first.rules, first.pass_offset, hands, scores)
    kinds = random.choice(list(OTHER_SHARES), scores.shape, p=list(OTHER_SHARES.values()))
    others = TrainingPlayers(random, shipped_networks(), shipped_networks(), kinds)
    is_normal = random.random(scores.shape) < NORMAL_SHARE
    if rounds.passing:
        passes = _normal_moves(games, is_normal, pass_options(rounds, seats))
        for _ in range(CARDS_PASSED):
            options = pass_options(rounds, seats)
            cards = yield from _pick(rounds, options, passes, others)
            rounds.pick(options.tables, options.seats, cards)
        for game, gave in zip(games, bits.masks_to_flags(rounds.gave), strict=True):
            for seat, flags in enumerate(gave):
                game.pass_cards(seat, map(bits.card_of, np.flatnonzero(flags)))
        rounds.exchange()
    while not rounds.over:
        options = options_among(np.arange(len(games)), rounds.turn, rounds.legal())
        cards = yield from _pick(rounds, options, _normal_moves(games, is_normal, options), others)
        for game, card in zip(games, cards, strict=True):
            game.play(game.turn, bits.card_of(card))
        rounds.play(cards)


def _normal_moves(games, is_normal, options):
    """Return the flags of normal's move by decision, with none where another player is to move."""
    flags = np.zeros((len(options.tables), bits.NUMBERS), bool)
    for row, (table, seat) in enumerate(zip(options.tables, options.seats, strict=True)):
        if is_normal[table, seat]:
            move = choose("normal", games[table].view(int(seat)), 0)
            flags[row, list(map(bits.number_of, move))] = True
    return flags


def _pick(rounds, options, normal_moves, others):
    """Yield the examples among these decisions, and return the card picked in each."""
    by_normal, chosen = normal_moves.any(1), normal_moves[options.decision, options.cards]
    logits = chosen + others.random.random(len(chosen))
    if not by_normal.all():
        logits[~by_normal[options.decision]] = others(rounds, options.only(~by_normal))
    if (kept := by_normal & (np.bincount(options.decision) > 1)).any():
        features = policy_input(rounds, options.only(kept))
        yield NormalExamples(features, chosen[kept[options.decision]])
    return options.cards[best_of(options, logits)]
