"""The chance of winning agrees with played games."""

import numpy as np
import pytest

from copas import Rules
from copas.bots.learned.win_chances import SLOPES
from tools.training.win_chances import calibration, fitted, played_games


@pytest.mark.slow
def test_the_chances_are_those_of_fresh_games():
    random, tables = np.random.default_rng(0), (Rules(3, 50), Rules(4, 50, True), Rules(5, 50))
    samples = [played_games(random, rules, 250) for rules in tables]
    assert fitted(samples) == pytest.approx(SLOPES, abs=0.04)
    bands = [(chance, won) for seats, chance, won in calibration(samples) if seats > 500]
    assert len(bands) >= 6
    assert all(abs(chance - won) < 0.05 for chance, won in bands)
