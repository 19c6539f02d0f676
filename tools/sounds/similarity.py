"""Measures how different two sounds are, whatever their levels, about as coarsely as the ear."""

import numpy as np

from tools.sounds.synthesis.signals import RATE, Signal

_FRAME, _HOP = 2048, 441
_MOST_FRAMES = 300
_THIRD_OCTAVES = 200 * 2 ** (np.arange(17) / 3)


def spectrogram(signal: Signal) -> Signal:
    """Returns the share of the sound's energy in each third of an octave, every 10 ms for 3 s."""
    padded = np.pad(signal, (_FRAME // 2, _FRAME))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME))) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(_FRAME, 1 / RATE), _THIRD_OCTAVES)
    bands = np.add.reduceat(power, edges, axis=1)
    return np.pad(bands / float(bands.sum()), ((0, _MOST_FRAMES - len(bands)), (0, 0)))


def distance(one: Signal, other: Signal) -> float:
    """Returns the Hellinger distance: 0 if the shares are equal, and 1 if they never overlap."""
    return float(np.linalg.norm(np.sqrt(one) - np.sqrt(other)) / np.sqrt(2))


def spectrum_distance(one: Signal, other: Signal) -> float:
    """Compares two spectrograms by frequency alone."""
    return distance(one.sum(axis=0), other.sum(axis=0))


def envelope_distance(one: Signal, other: Signal) -> float:
    """Compares two spectrograms by time alone."""
    return distance(one.sum(axis=1), other.sum(axis=1))
