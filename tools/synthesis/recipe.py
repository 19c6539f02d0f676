"""How a cue is made, and how long and loud it is."""

from collections.abc import Callable
from typing import NamedTuple

from tools.synthesis.chance import Chance
from tools.synthesis.signals import Signal


class Recipe(NamedTuple):
    perform: Callable[[Chance], Signal]
    seconds: float
    lufs: float
    takes: int = 1
