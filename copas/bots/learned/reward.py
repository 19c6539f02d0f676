"""Each seat's reward for a round's points, given the scores: the aim is to win the game."""

import numpy as np

from copas.bots.learned.bits import Array
from copas.rules.variant import Rules

# By table size: how far one round moves scores apart, and how fast the highest one climbs.
_SPREAD = {3: 7.6, 4: 6.0, 5: 5.0, 6: 4.4}
_CLIMB = {3: 11.5, 4: 9.5, 5: 8.0, 6: 7.0}
_MOST_URGENCY = 0.85  # Points always count a little, so a seat with no hope still plays well.
_FAR = 10_000  # Scores and limits are cut to this, far past where they could change a move.


def bounded(number: int) -> int:
    return max(-_FAR, min(_FAR, number))


def headroom(rules: Rules, scores: Array) -> Array:
    return bounded(rules.limit) - scores


def win_chances(rules: Rules, scores: Array) -> Array:
    """Between rounds, among equal players. Seats are on the last axis."""
    behind = scores - scores.min(-1, keepdims=True)
    odds = np.exp(-behind / _doubt(rules, scores))
    over = headroom(rules, scores).min(-1, keepdims=True) <= 0
    odds = np.where(over, behind == 0, odds)
    return odds / odds.sum(-1, keepdims=True)


def urgency(rules: Rules, scores: Array) -> Array:
    """How far winning replaces points as the aim: not at all while a long game is level."""
    apart = np.ptp(scores, axis=-1, keepdims=True) / 40
    ending = 1 - _rounds_left(rules, scores) / 8
    return _MOST_URGENCY * np.clip(np.maximum(apart, ending), 0, 1)


def reward(rules: Rules, scores: Array, points: Array) -> Array:
    """The gain to each seat if a round adds `points` to `scores`, on the scale of points."""
    plain = points.mean(-1, keepdims=True) - points
    share = urgency(rules, scores)
    if not share.any():
        return plain + share
    before = win_chances(rules, scores)
    per_point = np.maximum(before * (1 - before), 0.15) / _doubt(rules, scores)
    per_point *= rules.players / (rules.players - 1)
    gain = (win_chances(rules, scores + points) - before) / per_point
    return plain + share * (gain - plain)


def _rounds_left(rules: Rules, scores: Array) -> Array:
    room = np.maximum(headroom(rules, scores).min(-1, keepdims=True), 0)
    return 0.8 + room / _CLIMB[rules.players]


def _doubt(rules: Rules, scores: Array) -> Array:
    return _SPREAD[rules.players] * np.sqrt(_rounds_left(rules, scores))
