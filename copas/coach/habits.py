"""Finds the ideas that a player keeps missing, and what they cost."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from copas.coach.review import Mistake

MIN_ROUNDS_FOR_HABITS = 10
_MIN_MISTAKES = 3  # An idea that was missed less often is not a habit.


class Habit(NamedTuple):
    """An idea that the player keeps missing, with how often and at what cost."""

    idea: str
    mistakes: int
    cost: float  # In points, over all the rounds that were counted.


def costliest_habits(mistakes: Iterable[Mistake]) -> list[Habit]:
    """Adds up the mistakes by idea, and returns the habits, the costliest first."""
    costs = defaultdict(list)
    for mistake in mistakes:
        if mistake.idea:
            costs[mistake.idea.name].append(mistake.cost)
    habits = [Habit(name, len(each), sum(each)) for name, each in costs.items()]
    return sorted((h for h in habits if h.mistakes >= _MIN_MISTAKES), key=lambda habit: -habit.cost)
