"""Estimates each seat's chance of winning the game from the scores.

A seat's odds fall by a fixed factor for each point that it is behind, divided by the square root of
the number of rounds likely to be left. `python -m tools.training.win_chances` fits the slopes.
"""

import numpy as np

from copas.bots.learned.bits import Array
from copas.rules.variant import Rules

# The log odds that a point behind costs with one round to go, for each of `slope_terms`.
SLOPES = np.array([0.152, 0.024, -0.033])
_MAX_SCORE = 10_000  # Scores and limits are clamped to this, which is too far to change a move.


def clamp_score(number: int) -> int:
    return max(-_MAX_SCORE, min(_MAX_SCORE, number))


def headroom(rules: Rules, scores: Array) -> Array:
    """Returns how many points each score is below the limit."""
    return clamp_score(rules.limit) - scores


def rounds_left(rules: Rules, scores: Array) -> Array:
    """Estimates how many rounds are left. It is fewer if several seats are near the limit."""
    room = headroom(rules, scores)
    least = room.min(-1, keepdims=True)
    crowding = 10 * np.log(np.exp((least - room) / 10).sum(-1, keepdims=True))
    return 0.8 + np.maximum(least - crowding + 8, 0) * rules.players / 37


def slope_terms(rules: Rules) -> Array:
    return np.array([1, rules.players - 4, rules.jack_of_diamonds])


def lead_scale(rules: Rules, scores: Array) -> Array:
    """Returns the lead, in points, that makes one seat e times as likely to win as another."""
    return np.sqrt(rounds_left(rules, scores)) / (SLOPES @ slope_terms(rules))


def win_chances(rules: Rules, scores: Array) -> Array:
    """Returns the chances between rounds, among equal players. Seats are on the last axis."""
    behind = scores - scores.min(-1, keepdims=True)
    odds = np.exp(-behind / lead_scale(rules, scores))
    over = headroom(rules, scores).min(-1, keepdims=True) <= 0
    odds = np.where(over, behind == 0, odds)
    return odds / odds.sum(-1, keepdims=True)
