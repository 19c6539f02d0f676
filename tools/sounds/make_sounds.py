"""Synthesizes every cue, and writes sounds/ anew. Run: python -m tools.sounds.make_sounds

A cue that is heard often has several takes, which are variants made from different seeds.
"""

import shutil
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from copas.narration.cues import Cue
from testkit import ROOT
from tools.sounds.loudness import at_loudness, loudness
from tools.sounds.synthesis import card_cues, interface_cues, score_cues, trick_cues
from tools.sounds.synthesis.room import add_reverb
from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import RATE

SOUNDS = ROOT / "sounds"
FULL_SCALE = 32767
RECIPES = card_cues.RECIPES | trick_cues.RECIPES | score_cues.RECIPES | interface_cues.RECIPES


def render(cue: Cue) -> dict[str, NDArray[np.int16]]:
    """Returns the samples of each of a cue's takes, by its path under sounds/."""
    recipe = RECIPES[cue]
    takes = {}
    for take in range(1, recipe.takes + 1):
        name = f"{cue}/{take}.wav" if recipe.takes > 1 else f"{cue}.wav"
        sound = at_loudness(
            add_reverb(recipe.synthesize(SeededRandom(name)), recipe.seconds), recipe.lufs
        )
        takes[name] = np.round(sound * FULL_SCALE).astype(np.int16)
    return takes


def write_wav(path: Path, samples: NDArray[np.int16]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


def main() -> None:
    takes = {name: samples for cue in Cue for name, samples in render(cue).items()}
    shutil.rmtree(SOUNDS, ignore_errors=True)
    for name, samples in takes.items():
        write_wav(SOUNDS / name, samples)
        sound = samples / FULL_SCALE
        peak = 20 * np.log10(np.abs(sound).max())
        print(
            f"{name}: {len(sound) / RATE * 1000:.0f} ms, "
            f"{loudness(sound):.1f} LUFS, peak {peak:.1f} dBFS"
        )


if __name__ == "__main__":
    main()
