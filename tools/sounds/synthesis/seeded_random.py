"""Makes random numbers that never change, which NumPy does not promise across its releases."""

from hashlib import shake_128
from itertools import count

import numpy as np

from tools.sounds.synthesis.signals import RATE, Signal


class SeededRandom:
    """Draws random numbers by hashing a seed and a counter."""

    def __init__(self, seed: str) -> None:
        self._seeds = (f"{seed}/{draw}".encode() for draw in count())

    def uniform(self, size: int) -> Signal:
        """Returns numbers strictly between 0 and 1."""
        draws = np.frombuffer(shake_128(next(self._seeds)).digest(4 * size), "<u4")
        return (draws + 0.5) / 2**32

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * float(self.uniform(1)[0])

    def about(self, value: float, spread: float = 0.1) -> float:
        """Returns the value, varied by up to the share `spread` either way."""
        return value * self.between(1 - spread, 1 + spread)

    def noise(self, seconds: float) -> Signal:
        return 2 * self.uniform(round(seconds * RATE)) - 1
