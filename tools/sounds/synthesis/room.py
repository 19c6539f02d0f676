"""Adds the reverberation of a small furnished room.

It is slight, because the game adds each seat's distance as it plays.
"""

from functools import cache

import numpy as np

from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import (
    RATE,
    Signal,
    band_pass,
    convolve,
    fade,
    fit_length,
    mix,
    times,
)

_SPEED_OF_SOUND = 343
_DIRECT_METRES = 0.7
# How far a sound travels by way of the ceiling and each wall, which keep this much of it.
_REFLECTED_METRES = (3.3, 3.9, 4.6, 5.5, 6.2)
_REFLECTANCE = 0.4
_RT60 = 0.3
_TAIL_LEVEL = 0.036


@cache
def _response() -> Signal:
    early = [
        (
            (metres - _DIRECT_METRES) / _SPEED_OF_SOUND,
            band_pass(np.eye(1, RATE // 100)[0], 200, 4000)
            * _REFLECTANCE
            * _DIRECT_METRES
            / metres,
        )
        for metres in _REFLECTED_METRES
    ]
    tail = SeededRandom("room").noise(_RT60) * 10 ** (-3 * times(_RT60) / _RT60)
    tail = fade(band_pass(tail, 200, 2200), attack=0.012, release=0.05)
    return mix((0, np.ones(1)), *early, (0.014, _TAIL_LEVEL * tail / np.linalg.norm(tail)))


def add_reverb(sound: Signal, seconds: float) -> Signal:
    """Returns the sound as heard in the room, at exactly that length."""
    return fit_length(convolve(sound, _response()), seconds)
