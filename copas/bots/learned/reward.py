"""Defines the reward that training and the search maximise.

While the scores are close and far from the limit, a seat's reward for a round is the table's mean
points less its own. As the scores spread out or approach the limit, most of the reward becomes the
change in the seat's chance of winning the game, converted to points. This makes a seat give points
to the leader, and spare the last player when more points would end a game that the seat is losing.
"""

import numpy as np

from copas.bots.learned.bits import Array
from copas.bots.learned.win_chances import lead_scale, rounds_left, win_chances
from copas.rules.scoring import MOON_POINTS
from copas.rules.variant import Rules

_MAX_WIN_WEIGHT = 0.85  # Points always count a little, so a seat with no hope still plays well.


def win_weight(rules: Rules, scores: Array) -> Array:
    """Returns the share of the reward that comes from the chance of winning and not from points."""
    apart = np.ptp(scores, axis=-1, keepdims=True) / 40
    ending = 1 - rounds_left(rules, scores) / 8
    return _MAX_WIN_WEIGHT * np.clip(np.maximum(apart, ending), 0, 1)


def reward(rules: Rules, scores: Array, points: Array, shot: Array | bool = False) -> Array:
    """Returns each seat's reward, in points, if a round adds `points` to `scores`.

    `shot` flags the seats that shot the moon.
    """
    plain = points.mean(-1, keepdims=True) - points
    share = win_weight(rules, scores)
    if not share.any():
        return plain + share
    before, after = win_chances(rules, scores), win_chances(rules, scores + points)
    per_point = np.maximum(before * (1 - before), 0.12) / lead_scale(rules, scores)
    per_point *= rules.players / (rules.players - 1)
    gain = plain + share * ((after - before) / per_point - plain)
    # A moon that loses the game is worse than taking 25 points, even to a seat with little hope.
    return np.where(shot & (after == 0), np.minimum(gain, -MOON_POINTS), gain)
