"""Random numbers that are the same on every run, which NumPy does not promise across releases."""

from hashlib import shake_128
from itertools import count

import numpy as np

from tools.sounds.synthesis.signals import RATE, Signal


class SeededRandom:
    def __init__(self, seed: str) -> None:
        self._seeds = (f"{seed}/{draw}".encode() for draw in count())

    def uniform(self, size: int) -> Signal:
        """Between 0 and 1, and never either."""
        draws = np.frombuffer(shake_128(next(self._seeds)).digest(4 * size), "<u4")
        return (draws + 0.5) / 2**32

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * float(self.uniform(1)[0])

    def about(self, value: float, spread: float = 0.1) -> float:
        return value * self.between(1 - spread, 1 + spread)

    def noise(self, seconds: float) -> Signal:
        return 2 * self.uniform(round(seconds * RATE)) - 1
