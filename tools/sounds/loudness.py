"""Measures how loud a short sound seems, with the K-weighting of ITU-R BS.1770."""

import numpy as np

from tools.sounds.synthesis.signals import RATE, Signal

# The ear sums energy over about this long; the standard's 400 ms would make brief cues too loud.
WINDOW = round(0.2 * RATE)

# The standard's two filters, as (numerator, denominator), which it gives for 48 kHz.
_FILTER_RATE = 48_000
_HEAD_SHELF = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285),
    (1.0, -1.69065929318241, 0.73248077421585),
)
_LOW_CUT = ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621))
_OFFSET_DB = -0.691


def _k_weighted(signal: Signal) -> Signal:
    length = len(signal) + WINDOW
    spectrum = np.fft.rfft(signal, length)
    angles = 2 * np.pi * np.fft.rfftfreq(length, 1 / RATE) / _FILTER_RATE
    z = np.cos(angles) + 1j * np.sin(angles)  # Wine 8 has no complex exp.
    for numerator, denominator in (_HEAD_SHELF, _LOW_CUT):
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    return np.fft.irfft(spectrum, length)


def loudness(signal: Signal) -> float:
    """Returns the level of the loudest 200 ms, in LUFS."""
    energy = np.concatenate([[0.0], np.cumsum(_k_weighted(signal) ** 2)])
    loudest = np.max(energy[WINDOW:] - energy[:-WINDOW]) / WINDOW
    return float(_OFFSET_DB + 10 * np.log10(loudest))


def at_loudness(signal: Signal, lufs: float) -> Signal:
    return signal * 10 ** ((lufs - loudness(signal)) / 20)
