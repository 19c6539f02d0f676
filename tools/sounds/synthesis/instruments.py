"""Synthesizes the small instruments that sound over the cards, or alone."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.sounds.synthesis.signals import RATE, Signal, fade, mix, ramp, times

Instrument = Callable[[float, float], Signal]

# Partials fade out above this, so that high notes are no sharper than low ones.
_BRIGHTEST = 4500
_HORN = ((1, 1), (2, 0.7), (3, 0.4), (4, 0.2), (5, 0.1))
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """Returns the frequency of a note such as "A4" or "Eb5"."""
    semitones = _SEMITONES_FROM_A[note[0]] - note.count("b") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def _struck(signal: Signal, attack: float) -> Signal:
    """Applies a struck object's envelope: a decay of 35 dB over its length, and a fade out."""
    decay = np.exp(-4 * np.linspace(0, 1, len(signal)))
    return fade(signal * decay, attack, release=len(signal) / RATE / 4)


def _partials(
    frequency: float | Signal, seconds: float, modes: Sequence[tuple[float, float]], damping: float
) -> Signal:
    """Sums a sine for each (ratio, level). With damping, the higher ones die sooner."""
    elapsed = times(seconds)
    phase = 2 * np.pi * np.cumsum(np.broadcast_to(frequency, elapsed.shape)) / RATE
    sound = np.zeros_like(elapsed)
    for ratio, level in modes:
        softening = 1 / (1 + (ratio * np.mean(frequency) / _BRIGHTEST) ** 4)
        decay = np.exp(-damping * (ratio - 1) * elapsed / seconds)
        sound += level * softening * decay * np.sin(ratio * phase)
    return sound


def marimba(frequency: float, seconds: float) -> Signal:
    modes = ((1, 1), (2, 0.25), (3.93, 0.4), (9.2, 0.08))
    return _struck(_partials(frequency, seconds, modes, damping=2), attack=0.004)


def bell(frequency: float, seconds: float) -> Signal:
    modes = ((1, 1), (2.005, 0.35), (2.76, 0.16), (4.07, 0.07))
    return _struck(_partials(frequency, seconds, modes, damping=1.2), attack=0.005)


def block(frequency: float, seconds: float) -> Signal:
    modes = ((1, 1), (1.58, 0.6), (2.31, 0.4), (3.4, 0.2))
    return _struck(_partials(frequency, seconds, modes, damping=3), attack=0.003)


def string(frequency: float, seconds: float) -> Signal:
    modes = [(harmonic, harmonic**-1.2) for harmonic in range(1, 8)]
    return _struck(_partials(frequency, seconds, modes, damping=0.9), attack=0.005)


def gong(frequency: float, seconds: float) -> Signal:
    modes = ((1, 0.6), (1.414, 0.7), (2, 0.8), (2.12, 0.6), (2.83, 0.7), (4.24, 0.4), (5.4, 0.2))
    return _struck(_partials(frequency, seconds, modes, damping=0.3), attack=0.008)


def coin(frequency: float, seconds: float) -> Signal:
    """A coin is never quite round, so its modes come in pairs that beat."""
    modes = ((1, 1), (1.006, 0.6), (1.73, 0.6), (2.33, 0.7), (2.345, 0.4))
    return _struck(_partials(frequency, seconds, modes, damping=1), attack=0.002)


def drum(frequency: float, seconds: float) -> Signal:
    """The pitch of a drum skin falls just after the blow."""
    sagging = frequency * (1 + 0.2 * np.exp(-times(seconds) / 0.025))
    modes = ((1, 1), (1.5, 0.8), (1.98, 0.55), (2.44, 0.35), (2.9, 0.2))
    return _struck(_partials(sagging, seconds, modes, damping=1.5), attack=0.004)


def reed(frequency: float, seconds: float) -> Signal:
    modes = ((1, 0.6), (2, 0.5), (3, 0.9), (5, 0.35), (7, 0.1))
    return fade(_partials(frequency, seconds, modes, damping=0.3), 0.008, release=seconds * 0.6)


def horn(frequency: float, seconds: float) -> Signal:
    return fade(_partials(frequency, seconds, _HORN, damping=0.6), 0.018, release=seconds * 0.8)


def groan(start: float, end: float, seconds: float) -> Signal:
    """A horn slides down from one pitch to another as it fades."""
    sagging = start * (end / start) ** ramp(times(seconds) / (seconds * 0.6))
    return fade(_partials(sagging, seconds, _HORN, damping=1), 0.04, release=seconds * 0.95)


def droplet(start: float, end: float, seconds: float) -> Signal:
    """A struck note slides from one pitch to another while it is still loud."""
    slide = start * (end / start) ** ramp(times(seconds) / (seconds * 0.45))
    return _struck(_partials(slide, seconds, ((1, 1), (2, 0.2)), damping=2), attack=0.005)


def phrase(instrument: Instrument, notes: str, step: float, ring: float) -> Signal:
    """Plays notes such as "C5 E5 G5", `step` seconds apart, each lasting `ring` seconds."""
    sounds = [instrument(pitch(note), ring) for note in notes.split()]
    return mix(*((index * step, sound) for index, sound in enumerate(sounds)))
