"""Holds the catalogue of ideas, from which hints, reviews, lessons, puzzles and habits all speak.

An idea is something that a teacher of Hearts would say, such as "flush the queen". Its test takes
what the player can know and one move, and returns the facts for its sentence, or None. The tests
use no search and no network. `catalogue` lists the ideas, `situation` works out what their tests
share, and the other modules hold the tests.
"""

from copas.coach.ideas.catalogue import (
    EVERY_OUTCOME,
    IDEA_NAMES,
    IDEAS,
    idea_named,
    ideas_between,
    ideas_of,
)
from copas.coach.ideas.idea import Form, Idea, IdeaInHand

__all__ = [
    "EVERY_OUTCOME",
    "IDEAS",
    "IDEA_NAMES",
    "Form",
    "Idea",
    "IdeaInHand",
    "idea_named",
    "ideas_between",
    "ideas_of",
]
