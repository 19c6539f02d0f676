"""Recognises each card's seat and kind in a recording, to show that the sounds carry both.

It imports nothing of the game. Like a player who has been through "Learn the sounds", it knows the
first take of each sound, as it is in sounds/, before panning. Of the seats it knows their number,
that they are evenly spread, and two constants that were read off the game's recordings.
"""

import wave
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np

from testkit import ROOT

SOUNDS = ROOT / "sounds"
KINDS = {"card": "card", "card-discard": "discard", "card-heart": "heart", "queen": "queen"}
RATE = 44_100

_WIDEST_LAG = 26  # Frames between the ears, for the outermost seats.
_NEAR_DB = -21  # The ears differ by less than this for the player's own cards, for want of room.
_STEP = RATE // 200
_AUDIBLE, _RISE = 10.0, 2.5  # Of 32768; and times the level just before.
_LEAST_GAP = round(0.22 * RATE)  # Closer attacks are one sound, as are the cards of a deal.
_SHUFFLE = round(1.2 * RATE)  # A round opens with it, and it has three attacks in this long.
_SLICE, _SLICES = 1024, 8
_BANDS = 2 * np.unique(np.geomspace(3, 280, 20).astype(int))

Card = tuple[int, str]


def read(path: Path) -> np.ndarray:
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        return samples.reshape(-1, file.getnchannels()).astype(float)


def onsets(sound: np.ndarray) -> Iterator[int]:
    """Yields the frame at which each sound starts."""
    treble = np.diff(sound, axis=0)  # In which a snap stands out from what still rings.
    steps = treble[: len(treble) // _STEP * _STEP].reshape(-1, _STEP * sound.shape[1])
    levels, last = steps.std(axis=1), -_LEAST_GAP
    for step, level in enumerate(levels):
        before = levels[max(0, step - 10) : max(0, step - 1)].max(initial=0)
        if level > max(_AUDIBLE, _RISE * before):
            if step * _STEP >= last + _LEAST_GAP:
                yield step * _STEP
            last = step * _STEP


def timbre(sound: np.ndarray, start: int) -> np.ndarray:
    """Returns a coarse, normalized spectrogram from `start`, less what was already ringing."""
    before = min(start, 2 * _SLICE)
    padded = np.pad(sound[start - before : start + RATE], [(2 * _SLICE - before, RATE), (0, 0)])
    offsets = [0, *(round((1.5 + number) * _SLICE) for number in range(_SLICES))]
    slices = np.array([padded[at : at + 2 * _SLICE].T for at in offsets]) * np.hanning(2 * _SLICE)
    power = np.add.reduceat((np.abs(np.fft.rfft(slices)) ** 2).sum(axis=1), _BANDS, axis=1)
    loudness = np.maximum(power[1:] - power[0], 0) ** 0.3
    return loudness.ravel() / np.linalg.norm(loudness)


def seat(sound: np.ndarray, players: int) -> int:
    """Finds the seat by the delay between the ears, and in the middle by the reverberation."""
    left, right = np.diff(sound[:2048], axis=0).T
    cross = np.fft.rfft(left) * np.fft.rfft(right).conj()
    likeness = np.fft.irfft(cross / (np.abs(cross) + 1))
    lag = max(range(-40, 41), key=lambda lag: likeness[lag])
    if abs(lag) < 3 and np.std(left - right) < np.std(left + right) * 10 ** (_NEAR_DB / 20):
        return 0
    return 1 + int(np.abs(np.linspace(-_WIDEST_LAG, _WIDEST_LAG, players - 1) - lag).argmin())


def recover(recording: np.ndarray, players: int) -> list[Card]:
    known = {}
    for path in [*SOUNDS.glob("*.wav"), *SOUNDS.glob("*/1.wav")]:
        sound = read(path)
        name = path.relative_to(SOUNDS).parts[0].removesuffix(".wav")
        known[name] = timbre(sound, next(onsets(sound), 0))
    cards, starts = [], list(onsets(recording))
    for start in (each for each in starts if each > starts[0] + _SHUFFLE):
        heard = timbre(recording, start)
        name = max(known, key=lambda name: known[name] @ heard)
        if name in KINDS:
            cards.append((seat(recording[start:], players), KINDS[name]))
    return cards


def share_right(recovered: Sequence[Card], played: Sequence[Card]) -> float:
    """Returns the share recognised. A card that was missed, mistaken or imagined is an error."""
    matcher = SequenceMatcher(None, recovered, played, autojunk=False)
    changes = [each for each in matcher.get_opcodes() if each[0] != "equal"]
    return 1 - sum(max(b - a, d - c) for _, a, b, c, d in changes) / len(played)
