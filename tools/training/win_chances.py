"""Fits the chance of winning to whole games among hard players, and checks the game's own fit."""

import argparse

import numpy as np

from copas.bots.learned import win_chances as model
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.policy import policy_of
from copas.bots.learned.rollouts import step
from copas.bots.learned.simulator import SimulatedRounds
from copas.rules.variant import PLAYER_COUNTS, Rules
from tools.training.deals import random_hands

BANDS = np.array([0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 0.95])


def play_games(random, rules, count):
    """Return the rules, the scores after each round but a game's last, and who won that game."""
    scores, going, seen = np.zeros((count, rules.players), int), np.arange(count), []
    while len(going):
        hands = random_hands(random, rules, len(going))
        rounds = SimulatedRounds(rules, rules.pass_offset(len(seen) + 1), hands, scores[going])
        while not rounds.over:
            step(rounds, policy_of(shipped_networks()))
        scores[going] += rounds.points()
        going = going[scores[going].max(1) < rules.limit]
        seen.append((going, scores[going]))
    won = scores == scores.min(1, keepdims=True)
    games, scores = map(np.concatenate, zip(*seen, strict=True))
    return rules, scores, (won / won.sum(1, keepdims=True))[games]


def fit_slopes(samples):
    """Return the slopes of greatest likelihood, by Newton's method."""
    slopes = np.zeros_like(model.SLOPES)
    for _ in range(10):
        gradient = curvature = 0
        for rules, scores, won in samples:
            lead = (scores.min(1, keepdims=True) - scores) / model.rounds_left(rules, scores) ** 0.5
            terms = model.slope_terms(rules)
            chances = np.exp(lead * (slopes @ terms))
            chances /= chances.sum(1, keepdims=True)
            lead -= (chances * lead).sum(1, keepdims=True)
            gradient += (won * lead).sum() * terms
            curvature += (chances * lead**2).sum() * np.outer(terms, terms)
        slopes += np.linalg.solve(curvature, gradient)
    return slopes


def calibration(samples):
    """Return, for each band of chances, its seats' number, mean chance and share of wins."""
    chances = np.concatenate([model.win_chances(*sample[:2]).ravel() for sample in samples])
    won = np.concatenate([sample[2].ravel() for sample in samples])
    bands = np.searchsorted(BANDS, chances)
    members = (bands == band for band in np.unique(bands))
    return [(each.sum(), chances[each].mean(), won[each].mean()) for each in members]


def main():
    parser = argparse.ArgumentParser("python -m tools.training.win_chances", description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each table and rule")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    random = np.random.default_rng(args.seed)
    samples = [
        play_games(random, Rules(players, limit, jack), args.games)
        for players in PLAYER_COUNTS
        for limit, jack in ((100, False), (50, False), (100, True))
    ]
    print(
        "These games fit the slopes", fit_slopes(samples).round(3), "and the game has", model.SLOPES
    )
    for seats, chance, won in calibration(samples):
        print(f"{seats} seats were given {chance:.1%}, and won {won:.1%}")


if __name__ == "__main__":
    main()
