"""Gives the recipes for the end of a round or a game. Good news rises, and bad news falls."""

from copas.narration.cues import Cue
from tools.sounds.synthesis.cards import knock, snap
from tools.sounds.synthesis.instruments import (
    bell,
    droplet,
    drum,
    gong,
    groan,
    horn,
    marimba,
    phrase,
    pitch,
    string,
)
from tools.sounds.synthesis.recipe import Recipe
from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import Signal, mix


def _lead_taken(_: SeededRandom) -> Signal:
    return mix(
        (0, phrase(horn, "F4 F4", step=0.1, ring=0.09)),
        (0.2, 0.6 * phrase(horn, "Bb4 D5", step=0.01, ring=0.45)),
        (0.2, 0.4 * bell(pitch("Bb5"), 0.5)),
    )


def _lead_lost(_: SeededRandom) -> Signal:
    """Two notes slide down, like sighs."""
    return mix((0, droplet(659, 587, 0.3)), (0.22, droplet(554, 415, 0.6)))


def _moon(_: SeededRandom) -> Signal:
    return mix(
        (0, 0.65 * phrase(bell, "D5 E5 Gb5 A5 B5", step=0.115, ring=0.7)),
        (0.62, 0.7 * phrase(bell, "D6 Gb6 A6", step=0.03, ring=1.1)),
    )


def _sun(_: SeededRandom) -> Signal:
    return mix(
        (0, phrase(horn, "D4 A4 D5", step=0.14, ring=0.2)),
        (0.42, 0.55 * phrase(horn, "D5 Gb5 A5", step=0.01, ring=0.5)),
        (0.86, 0.5 * phrase(horn, "D5 Gb5 A5 D6", step=0.01, ring=1.1)),
        (1, 0.4 * phrase(bell, "D6 Gb6 A6 D7", step=0.1, ring=0.75)),
    )


def _blow(random: SeededRandom, frequency: float) -> Signal:
    """The shooter's cards are slapped down, which also gives the ear something to place."""
    slap = 0.6 * snap(random, 3400)
    return mix((0, slap), (0.006, knock(random, 1.6)), (0.012, 0.5 * drum(frequency, 0.45)))


def _moon_other(random: SeededRandom) -> Signal:
    return mix(
        (0, _blow(random, 196)),
        (0.07, 0.42 * groan(pitch("Bb4"), pitch("Eb4"), 1.45)),
        (0.07, 0.34 * groan(pitch("Db5"), pitch("Gb4"), 1.45)),
    )


def _sun_other(random: SeededRandom) -> Signal:
    """A bell tolls three times, each lower than the last."""
    strokes = ((0, "C5", 0.6), (0.36, "Ab4", 0.6), (0.78, "D4", 1.25))
    return mix(
        *(
            (start, part)
            for start, note, ring in strokes
            for part in (
                _blow(random, pitch(note) / 2),
                0.35 * gong(pitch(note) / 2, ring),
                0.8 * bell(pitch(note), ring),
            )
        )
    )


def _win(_: SeededRandom) -> Signal:
    return mix(
        (0, phrase(marimba, "G4 C5 E5 G5 E5", step=0.105, ring=0.3)),
        (0.56, 0.6 * phrase(bell, "C5 E5 G5 C6", step=0.015, ring=1)),
    )


def _lose(_: SeededRandom) -> Signal:
    return mix(
        (0, phrase(string, "C5 B4", step=0.24, ring=0.5)),
        (0.5, 0.7 * phrase(string, "A4 E4 C4", step=0.025, ring=0.9)),
    )


RECIPES = {
    Cue.LEAD_TAKEN: Recipe(_lead_taken, 0.76, -27),
    Cue.LEAD_LOST: Recipe(_lead_lost, 0.84, -27),
    Cue.MOON: Recipe(_moon, 1.8, -24),
    Cue.MOON_OTHER: Recipe(_moon_other, 1.55, -24),
    Cue.SUN: Recipe(_sun, 2.1, -24),
    Cue.SUN_OTHER: Recipe(_sun_other, 2.1, -24),
    Cue.WIN: Recipe(_win, 1.65, -24),
    Cue.LOSE: Recipe(_lose, 1.5, -26),
}
