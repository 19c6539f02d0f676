"""Tricks, swept to their takers. The listener's points are falling strings, others' level wood."""

from functools import partial

from copas.narration.cues import Cue
from tools.synthesis.cards import knock, square, sweep
from tools.synthesis.chance import Chance
from tools.synthesis.instruments import bell, coin, drum, marimba, phrase, string
from tools.synthesis.recipe import Recipe
from tools.synthesis.signals import Signal, mix


def _swept(chance: Chance, seconds: float, size: float) -> Signal:
    """A heavier trick drags lower, and is squared with more of a thud."""
    seconds = chance.about(seconds, 0.04)
    drag = sweep(chance, seconds, chance.about(2700 / size))
    return mix((0, drag), (seconds, chance.about(0.42) * square(chance, size)))


def _points_yours(chance: Chance) -> Signal:
    notes = phrase(string, "Ab4 F4", step=chance.about(0.09, 0.05), ring=0.2)
    return mix((0, _swept(chance, 0.17, 1)), (0.17, chance.about(0.6) * notes))


def _some_yours(chance: Chance) -> Signal:
    notes = phrase(string, "G4 E4 Db4", step=chance.about(0.11, 0.04), ring=0.3)
    return mix((0, _swept(chance, 0.22, 1.2)), (0.22, chance.about(0.58) * notes))


def _heavy_yours(chance: Chance) -> Signal:
    return mix(
        (0, _swept(chance, 0.27, 1.5)),
        (0.27, 0.5 * phrase(string, "Eb4 C4 A3", step=0.12, ring=0.32)),
        (0.65, 0.42 * phrase(string, "F3 B3", step=0.01, ring=0.55)),
        (0.65, 0.2 * drum(147, 0.45)),
        (0.65, 0.6 * knock(chance, 2)),
    )


def _other(chance: Chance, notes: str, seconds: float, size: float) -> Signal:
    knocks = phrase(marimba, notes, step=chance.about(0.11 * size, 0.03), ring=0.2 * size**1.5)
    return mix((0, _swept(chance, seconds, size)), (seconds, chance.about(0.95) * knocks))


def _jack_yours(chance: Chance) -> Signal:
    notes = phrase(bell, "C6 E6 G6 C7", step=0.05, ring=0.5)
    return mix((0, _swept(chance, 0.12, 1)), (0.12, 0.5 * notes))


def _jack_other(chance: Chance) -> Signal:
    """The coin drops into another's purse."""
    notes = phrase(coin, "Eb6 B5 F5", step=0.16, ring=0.17)
    return mix((0, _swept(chance, 0.16, 1)), (0.16, 0.6 * notes))


RECIPES = {
    Cue.TRICK_CLEAN: Recipe(partial(_swept, seconds=0.22, size=1), 0.32, -33, takes=5),
    Cue.TRICK_POINTS_YOURS: Recipe(_points_yours, 0.48, -29, takes=4),
    Cue.TRICK_SOME_YOURS: Recipe(_some_yours, 0.77, -27, takes=3),
    Cue.TRICK_HEAVY_YOURS: Recipe(_heavy_yours, 1.22, -24),
    Cue.TRICK_JACK_YOURS: Recipe(_jack_yours, 0.8, -25),
    Cue.TRICK_POINTS_OTHER: Recipe(
        partial(_other, notes="E5", seconds=0.13, size=1), 0.38, -31, takes=4
    ),
    Cue.TRICK_SOME_OTHER: Recipe(
        partial(_other, notes="B4 B4", seconds=0.17, size=1.2), 0.6, -29, takes=3
    ),
    Cue.TRICK_HEAVY_OTHER: Recipe(
        partial(_other, notes="F4 F4 F4", seconds=0.22, size=1.5), 1, -26
    ),
    Cue.TRICK_JACK_OTHER: Recipe(_jack_other, 0.68, -28),
}
