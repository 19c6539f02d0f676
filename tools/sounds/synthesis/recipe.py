"""How a cue is made, and how long and loud it is."""

from collections.abc import Callable
from typing import NamedTuple

from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import Signal


class Recipe(NamedTuple):
    synthesize: Callable[[SeededRandom], Signal]
    seconds: float
    lufs: float
    takes: int = 1
