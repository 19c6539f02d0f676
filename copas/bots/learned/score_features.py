"""Turns the game's scores into features that tell the networks what this round is worth."""

import numpy as np

from copas.bots.learned.bits import Array
from copas.bots.learned.reward import reward, win_weight
from copas.bots.learned.suit_shapes import as_features
from copas.bots.learned.win_chances import win_chances
from copas.rules.scoring import moon_points
from copas.rules.variant import Rules

MOON = 4  # The column of the last feature, which is what a moon would be worth.


def score_features(rules: Rules, scores: Array) -> Array:
    """Returns the features by table, viewing seat, and other seat counted from the viewer."""
    players = rules.players
    seats, taker = np.arange(players), np.eye(players, dtype=np.bool_)
    around = (seats[:, None] + seats) % players
    share = win_weight(rules, scores)[:, :, None]

    def beyond_points(points: Array, shot: Array | bool = False) -> Array:
        """Returns each seat's reward beyond plain points, for each row of `points`."""
        more = reward(rules, scores[:, None], points, shot) - (points.mean() - points)
        return more[:, around, seats[:, None]]

    moons = np.array([moon_points(rules, shooter, sun=False) for shooter in range(players)])
    return as_features(
        share,
        share * np.clip((scores[:, around] - scores[:, :, None]) / 26, -2, 2),
        share * 2 * win_chances(rules, scores)[:, around],
        beyond_points(13 * taker + 13 / players) / 6,
        beyond_points(moons, taker) / 16,
    )
