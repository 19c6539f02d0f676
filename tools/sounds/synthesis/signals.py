"""Provides envelopes, filters and mixing. Times are in seconds, and frequencies in hertz."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Signal = NDArray[np.float64]


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def ramp(progress: Signal) -> Signal:
    return np.sin(np.pi / 2 * np.clip(progress, 0, 1)) ** 2


def fade(signal: Signal, attack: float, release: float) -> Signal:
    elapsed = np.arange(len(signal)) / RATE
    return signal * ramp(elapsed / attack) * ramp(elapsed[::-1] / release)


def fit_length(signal: Signal, seconds: float) -> Signal:
    """Pads or cuts to exactly this length, and fades both ends so that neither clicks."""
    length = round(seconds * RATE)
    return fade(np.pad(signal, (0, length))[:length], attack=0.0015, release=0.04)


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]


def band_pass(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    """Applies a Butterworth filter. It is causal, so nothing is heard ahead of an impact."""
    size = 1 << (len(signal) + RATE // 50).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    spectrum = np.fft.rfft(signal, size)
    angles = np.pi * (2 * np.arange(order) + order + 1) / (2 * order)
    for pole in np.cos(angles) + 1j * np.sin(angles):  # Wine 8 has no complex exp.
        spectrum *= s / (s - low * pole) * high / (s - high * pole)
    return np.fft.irfft(spectrum, size)[: len(signal)]


def normalize(signal: Signal) -> Signal:
    """Scales to the energy of 10 ms at full scale, so that a part's gain says how loud it is."""
    return signal * float(np.sqrt(0.01 * RATE / np.sum(signal**2)))


def damped_modes(frequencies: Signal, levels: Signal, loss: float, seconds: float) -> Signal:
    """Sums a struck object's modes. All last as many cycles, so the high ones die first."""
    cycles = np.outer(frequencies, times(seconds))
    modes = np.exp(-np.pi * loss * cycles) * np.sin(2 * np.pi * cycles)
    return fade(np.sum(levels[:, None] * modes, axis=0), attack=1e-4, release=seconds / 4)


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds sounds together. Each part is a starting time and a sound."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    mixed = np.zeros(max(offset + len(sound) for offset, sound in placed))
    for offset, sound in placed:
        mixed[offset : offset + len(sound)] += sound
    return mixed
