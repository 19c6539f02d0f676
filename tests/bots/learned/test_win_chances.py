"""Tests that the chance of winning agrees with played games, and that the policy plays for it."""

import numpy as np
import pytest

from copas import Rules
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.policy import policy_of
from copas.bots.learned.rollouts import step
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.learned.win_chances import SLOPES
from tools.training.deals import random_hands
from tools.training.win_chances import calibration, fit_slopes, play_games


@pytest.mark.slow
def test_the_chances_are_those_of_fresh_games():
    random, tables = np.random.default_rng(0), (Rules(3, 50), Rules(4, 50, True), Rules(5, 50))
    samples = [play_games(random, rules, 250) for rules in tables]
    assert fit_slopes(samples) == pytest.approx(SLOPES, abs=0.04)
    bands = [(chance, won) for seats, chance, won in calibration(samples) if seats > 500]
    assert len(bands) >= 6
    assert all(abs(chance - won) < 0.05 for chance, won in bands)


def moons_of_seat_0(scores):
    hands = random_hands(np.random.default_rng(0), Rules(), 1500)
    rounds = SimulatedRounds(Rules(), 1, hands, np.tile(scores, (len(hands), 1)))
    while not rounds.over:
        step(rounds, policy_of(shipped_networks()))
    return rounds.shooters()[:, 0].sum()


def test_the_policy_shuns_a_moon_that_would_lose_the_game():
    assert moons_of_seat_0((40, 10, 76, 60)) < moons_of_seat_0((0, 0, 0, 0)) / 3
