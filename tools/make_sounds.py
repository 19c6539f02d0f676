"""Compose the sound cues and write them to sounds/. Run: python -m tools.make_sounds"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.loudness import at_loudness, loudness
from tools.synthesis import (
    RATE,
    Signal,
    bell,
    block,
    brush,
    droplet,
    flick,
    gong,
    horn,
    marimba,
    mix,
    phrase,
    reed,
    string,
)

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
FULL_SCALE = 32767
# Speech is usually mastered at -16 to -20 LUFS, and a cue plays under its sentence.
CUE_LUFS = -28


def _riffle() -> Signal:
    starts = (0, 0.038, 0.072, 0.102, 0.129, 0.154, 0.178, 0.203, 0.232)
    levels = (0.6, 0.8, 0.9, 1, 1, 0.9, 0.8, 0.65, 0.5)
    cards = [level * flick(1100, 3800, 0.05, take) for take, level in enumerate(levels)]
    return mix(*zip(starts, cards, strict=True))


def handling_cues() -> dict[str, Signal]:
    """Paper and wood, for what hands do."""
    return {
        "shuffle": _riffle(),
        # Noise over four octaves, because the ear cannot place a pure tone.
        "card": mix((0, flick(350, 5000, 0.12)), (0, 0.4 * block(420, 0.06))),
        "pass": mix(
            (0, 0.7 * brush(400, 700, 0.13)),
            (0.05, brush(650, 1100, 0.14)),
            (0.11, 0.7 * brush(1000, 1800, 0.16)),
        ),
        "mark": droplet(740, 1180, 0.1),
        "unmark": droplet(700, 440, 0.1),
        "edge": block(370, 0.09),
        "refusal": phrase(reed, "Bb3 Bb3", step=0.115, ring=0.085),
    }


def news_cues() -> dict[str, Signal]:
    """Notes, for what happens at the table: good news rises and bad news falls."""
    return {
        "your-turn": mix((0, 0.6 * bell(659, 0.18)), (0.065, bell(880, 0.225))),
        "trick-clean": phrase(marimba, "C5 G5", step=0.012, ring=0.2),
        "trick-points-yours": phrase(string, "Ab4 F4 Db4", step=0.065, ring=0.16),
        "trick-points-other": phrase(marimba, "F5 D5", step=0.1, ring=0.14),
        "hearts-broken": mix(
            (0, flick(1200, 3500, 0.035)),
            (0.018, 0.7 * flick(900, 3000, 0.03)),
            (0.025, 0.6 * bell(1870, 0.16)),
            (0.06, 0.5 * bell(1480, 0.18)),
            (0.105, 0.35 * bell(1397, 0.17)),
        ),
        "queen": gong(208, 0.29),
        "jack": phrase(bell, "C6 E6 G6 C7", step=0.042, ring=0.16),
    }


def company_cues() -> dict[str, Signal]:
    """For people, at a shared table."""
    return {
        "arrival": phrase(horn, "E4 B4", step=0.1, ring=0.17),
        "departure": phrase(horn, "B4 Gb4", step=0.1, ring=0.17),
        "chat": mix((0, droplet(1250, 1560, 0.06)), (0.085, droplet(1250, 1560, 0.07))),
    }


def fanfares() -> dict[str, Signal]:
    return {
        # Whole tones, neither glad nor sad: the shooter may be anyone.
        "moon": phrase(bell, "D5 E5 Gb5 Ab5 Bb5 D6", step=0.115, ring=0.85),
        "sun": mix(
            (0, phrase(horn, "D4 A4 D5", step=0.14, ring=0.2)),
            (0.42, 0.55 * phrase(horn, "D4 A4 Gb5 A5", step=0.01, ring=1)),
            (0.56, 0.35 * phrase(bell, "D6 Gb6 A6", step=0.1, ring=0.75)),
        ),
        "win": mix(
            (0, phrase(marimba, "G4 C5 E5 G5 E5", step=0.105, ring=0.3)),
            (0.56, 0.6 * phrase(bell, "C5 E5 G5 C6", step=0.015, ring=0.8)),
        ),
        "lose": mix(
            (0, phrase(string, "C5 B4", step=0.24, ring=0.5)),
            (0.5, 0.7 * phrase(string, "A4 E4 C4", step=0.025, ring=0.8)),
        ),
    }


def render() -> dict[str, NDArray[np.int16]]:
    """Every cue's samples, all at one loudness."""
    cues = handling_cues() | news_cues() | company_cues() | fanfares()
    return {
        name: np.round(at_loudness(sound, CUE_LUFS) * FULL_SCALE).astype(np.int16)
        for name, sound in cues.items()
    }


def write_wav(path: Path, samples: NDArray[np.int16]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, samples in render().items():
        write_wav(SOUNDS / f"{name}.wav", samples)
        sound = samples / FULL_SCALE
        peak = 20 * np.log10(np.abs(sound).max())
        print(
            f"{name}: {len(sound) / RATE * 1000:.0f} ms, "
            f"{loudness(sound):.1f} LUFS, peak {peak:.1f} dBFS"
        )


if __name__ == "__main__":
    main()
