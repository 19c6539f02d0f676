"""Gives the recipes for a trick that is swept to its winner.

The player's own points sound as falling strings, and others' as marimba notes on one pitch.
"""

from functools import partial

from copas.narration.cues import Cue
from tools.sounds.synthesis.cards import snap, square, sweep
from tools.sounds.synthesis.instruments import bell, coin, drum, marimba, phrase, pitch, string
from tools.sounds.synthesis.recipe import Recipe
from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import Signal, mix


def _swept(random: SeededRandom, seconds: float, size: float = 1) -> Signal:
    """A heavier trick drags lower, and is squared with more of a thud."""
    drag = sweep(random, seconds, random.about(2700 / size))
    return mix((0, drag), (seconds, random.about(0.42) * square(random, size)))


def _counted(random: SeededRandom, start: float, step: float, notes: list[Signal]) -> Signal:
    """Each note comes with a card snapped on the pile, since the ear cannot place a tone alone."""
    step = random.about(step, 0.04)
    return mix(
        *(
            (start + index * step, random.about(1) * part)
            for index, note in enumerate(notes)
            for part in (note, 0.3 * snap(random, 3600))
        )
    )


def _yours(random: SeededRandom, notes: str, seconds: float, size: float) -> Signal:
    seconds = random.about(seconds, 0.04)
    strings = [0.62 * string(pitch(note), 0.21 * size**1.5) for note in notes.split()]
    return mix(
        (0, _swept(random, seconds, size)), (0, _counted(random, seconds, 0.09 * size, strings))
    )


def _heavy_yours(random: SeededRandom) -> Signal:
    """The strings end on a tritone, with a thud."""
    return mix(
        (0, _yours(random, "Eb4 C4 A3", seconds=0.27, size=1.5)),
        (0.69, 0.5 * phrase(string, "F3 B3", step=0.01, ring=0.55)),
        (0.69, 0.2 * drum(147, 0.45)),
        (0.69, 0.8 * square(random, 1.8)),
    )


def _other(random: SeededRandom, notes: str, seconds: float, size: float) -> Signal:
    seconds = random.about(seconds, 0.04)
    bars = [0.95 * marimba(pitch(note), 0.2 * size**1.5) for note in notes.split()]
    return mix(
        (0, _swept(random, seconds, size)), (0, _counted(random, seconds, 0.125 * size, bars))
    )


def _jack_yours(random: SeededRandom) -> Signal:
    notes = phrase(bell, "C6 E6 G6 C7", step=0.05, ring=0.5)
    return mix((0, _swept(random, 0.12)), (0.12, 0.5 * notes))


def _jack_other(random: SeededRandom) -> Signal:
    """The coin drops into another's purse."""
    coins = [0.7 * coin(pitch(note), 0.2) for note in ("Bb5", "Gb5", "C5")]
    return mix((0, _swept(random, 0.16)), (0, _counted(random, 0.16, 0.16, coins)))


def _clean(random: SeededRandom) -> Signal:
    return _swept(random, random.about(0.22, 0.04))


RECIPES = {
    Cue.TRICK_CLEAN: Recipe(_clean, 0.32, -33, takes=5),
    Cue.TRICK_POINTS_YOURS: Recipe(
        partial(_yours, notes="Ab4 F4", seconds=0.17, size=1), 0.49, -29, takes=4
    ),
    Cue.TRICK_SOME_YOURS: Recipe(
        partial(_yours, notes="G4 E4 Db4", seconds=0.22, size=1.2), 0.75, -27, takes=3
    ),
    Cue.TRICK_HEAVY_YOURS: Recipe(_heavy_yours, 1.26, -24),
    Cue.TRICK_JACK_YOURS: Recipe(_jack_yours, 0.8, -25),
    Cue.TRICK_POINTS_OTHER: Recipe(
        partial(_other, notes="E5", seconds=0.13, size=1), 0.37, -31, takes=4
    ),
    Cue.TRICK_SOME_OTHER: Recipe(
        partial(_other, notes="B4 B4", seconds=0.17, size=1.2), 0.61, -29, takes=3
    ),
    Cue.TRICK_HEAVY_OTHER: Recipe(
        partial(_other, notes="F4 F4 F4", seconds=0.22, size=1.5), 1, -26
    ),
    Cue.TRICK_JACK_OTHER: Recipe(_jack_other, 0.72, -28),
}
