"""Gives the recipes for keys, for the player's turn, and for people who come, go and chat."""

from copas.narration.cues import Cue
from tools.sounds.synthesis.cards import land, slide, snap
from tools.sounds.synthesis.instruments import bell, block, droplet, horn, phrase, reed
from tools.sounds.synthesis.recipe import Recipe
from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import Signal, mix


def _mark(random: SeededRandom) -> Signal:
    """A card is drawn up out of the hand, and its corner clears the others."""
    rise = droplet(740, random.about(1180, 0.02), random.about(0.1))
    return mix((0, 0.4 * slide(random, 0.06, 0.5)), (0, rise), (0.075, 0.5 * snap(random, 3200)))


def _unmark(random: SeededRandom) -> Signal:
    fall = droplet(700, random.about(440, 0.02), random.about(0.1))
    return mix((0, 0.4 * slide(random, 0.07, 0.2, 2400)), (0, fall))


def _double_press(random: SeededRandom) -> Signal:
    """Two fingertips tap the felt."""
    return mix((0, 0.7 * land(random, 800)), (0.055, land(random, 800)))


def _your_turn(_: SeededRandom) -> Signal:
    return mix((0, 0.6 * bell(659, 0.18)), (0.065, bell(880, 0.225)))


def _chat(_: SeededRandom) -> Signal:
    return mix((0, droplet(1250, 1560, 0.06)), (0.085, droplet(1250, 1560, 0.07)))


RECIPES = {
    Cue.YOUR_TURN: Recipe(_your_turn, 0.31, -29),
    Cue.MARK: Recipe(_mark, 0.16, -32, takes=3),
    Cue.UNMARK: Recipe(_unmark, 0.16, -32, takes=3),
    Cue.EDGE: Recipe(lambda _: block(370, 0.09), 0.14, -31),
    Cue.REFUSAL: Recipe(lambda _: phrase(reed, "Bb3 Bb3", step=0.115, ring=0.085), 0.26, -29),
    Cue.DOUBLE_PRESS: Recipe(_double_press, 0.15, -38, takes=3),
    Cue.ARRIVAL: Recipe(lambda _: phrase(horn, "E4 B4", step=0.1, ring=0.17), 0.32, -29),
    Cue.DEPARTURE: Recipe(lambda _: phrase(horn, "A4 D4", step=0.19, ring=0.2), 0.43, -29),
    Cue.CHAT: Recipe(_chat, 0.2, -29),
}
