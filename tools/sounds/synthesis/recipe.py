"""Defines the recipe that each cue has."""

from collections.abc import Callable
from typing import NamedTuple

from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import Signal


class Recipe(NamedTuple):
    """Says how a cue is synthesized, how long and loud it is, and how many variants it has."""

    synthesize: Callable[[SeededRandom], Signal]
    seconds: float
    lufs: float
    takes: int = 1
