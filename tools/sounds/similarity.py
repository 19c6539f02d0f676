"""How far apart two sounds are, about as coarsely as the ear hears, and whatever their levels."""

import numpy as np

from tools.sounds.synthesis.signals import RATE, Signal

_FRAME, _HOP = 2048, 441
_MOST_FRAMES = 300
_THIRD_OCTAVES = 200 * 2 ** (np.arange(17) / 3)


def spectrogram(signal: Signal) -> Signal:
    """Each 10 ms of 3 s, the share of the sound's energy in each third of an octave."""
    padded = np.pad(signal, (_FRAME // 2, _FRAME))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME))) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(_FRAME, 1 / RATE), _THIRD_OCTAVES)
    bands = np.add.reduceat(power, edges, axis=1)
    return np.pad(bands / float(bands.sum()), ((0, _MOST_FRAMES - len(bands)), (0, 0)))


def distance(one: Signal, other: Signal) -> float:
    """Hellinger's, between two sets of shares: 0 if they are the same, 1 if they never meet."""
    return float(np.linalg.norm(np.sqrt(one) - np.sqrt(other)) / np.sqrt(2))


def spectrum_distance(one: Signal, other: Signal) -> float:
    """Between two spectrograms, with time left out."""
    return distance(one.sum(axis=0), other.sum(axis=0))


def envelope_distance(one: Signal, other: Signal) -> float:
    """Between two spectrograms, with frequency left out."""
    return distance(one.sum(axis=1), other.sum(axis=1))
