"""Gives the recipes for cards that are played, passed, shuffled and dealt."""

from copas.narration.cues import DEAL_SLOTS, ECHO_SLOTS, RIFFLE_SLOTS, Cue
from tools.sounds.synthesis.cards import bridge, knock, land, riffle, slide, snap, square
from tools.sounds.synthesis.instruments import bell, coin, drum, gong
from tools.sounds.synthesis.recipe import Recipe
from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import Signal, fade, mix

SLOT_SECONDS = 0.1


def _card(random: SeededRandom) -> Signal:
    """The card is snapped down from the thumb, in one hit."""
    return mix(
        (0, snap(random, random.about(3700))),
        (random.about(0.016, 0.2), random.about(1) * land(random, random.about(1800))),
        (0.03, 0.3 * slide(random, random.about(0.1, 0.2), brightness=2800)),
    )


def _discard(random: SeededRandom) -> Signal:
    """The card is tossed away: it lands lightly, and skids."""
    return mix(
        (0, 0.36 * snap(random, 5000)),
        (0.004, 0.24 * land(random, 2400)),
        (
            0.005,
            slide(random, random.about(0.23, 0.07), random.about(0.25), random.about(4800, 0.06)),
        ),
    )


def _heart(random: SeededRandom) -> Signal:
    """The card is laid down with two low hits, like a heartbeat."""
    second = random.about(0.125, 0.04)
    return mix(
        (0, 0.5 * snap(random, 4000)),
        (0.003, 0.4 * land(random, 1400)),
        (0.002, 0.38 * drum(random.about(370, 0.02), 0.11)),
        (second, 0.3 * land(random, 1200)),
        (second, random.about(0.62) * drum(random.about(490, 0.02), 0.14)),
    )


def _queen(random: SeededRandom) -> Signal:
    """The card is slapped down so that the table rings, and a gong swells after it."""
    return mix(
        (0, 1.3 * snap(random, 4200)),
        (0.011, 1.1 * land(random, 1500)),
        (0.014, knock(random, 1.8)),
        (0.008, 0.7 * gong(208, 0.95)),
        (0.03, 0.95 * fade(gong(147, 0.95), attack=0.22, release=0.1)),
    )


def _jack(random: SeededRandom) -> Signal:
    """A coin bounces on one pitch, which neither rises nor falls, since nobody has won it yet."""
    bounces = ((0.012, 0.45), (0.17, 0.8), (0.28, 0.55), (0.35, 0.35))
    return mix(
        (0, snap(random, 4200)),
        (0.008, land(random)),
        *((start, level * coin(1397, 0.3)) for start, level in bounces),
    )


def _hearts_broken(random: SeededRandom) -> Signal:
    return mix(
        (0, 0.5 * snap(random, 4400)),
        (0.018, 0.35 * snap(random, 3400)),
        (0.025, 0.6 * bell(1870, 0.2)),
        (0.06, 0.5 * bell(1480, 0.24)),
        (0.105, 0.35 * bell(1397, 0.28)),
    )


def _pass(random: SeededRandom) -> Signal:
    """Three cards are pushed away, one after another."""
    pushes = [
        (card * random.about(0.13, 0.04), slide(random, 0.13, 0.25, random.about(brightness)))
        for card, brightness in enumerate((2400, 3000, 3700))
    ]
    return mix((0, 0.3 * snap(random, 2600)), *pushes)


def _received(random: SeededRandom) -> Signal:
    """The cards slide in together, and each is tucked into the hand."""
    tucks = [
        (random.about(start, 0.02), random.about(0.5) * snap(random, 4400))
        for start in (0.27, 0.335, 0.4)
    ]
    return mix((0, 0.25 * land(random)), (0, slide(random, 0.24, 0.2, 3200)), *tucks)


def _dealt(random: SeededRandom) -> Signal:
    return mix(
        (0, 0.7 * snap(random, random.about(4000, 0.15))),
        (0.002, 0.45 * slide(random, 0.045, 0.2)),
        (random.about(0.018, 0.3), random.about(0.5, 0.3) * land(random, random.about(1800, 0.15))),
    )


def _shuffle(random: SeededRandom) -> Signal:
    """Each dealt card keeps inside its slot, since each slot is played from another seat."""
    deal = [
        (slot * SLOT_SECONDS + random.between(0.005, 0.024), random.about(1, 0.25) * _dealt(random))
        for slot in range(RIFFLE_SLOTS, RIFFLE_SLOTS + DEAL_SLOTS)
    ]
    return mix(
        (0, 0.4 * square(random)),
        (0.02, 2.8 * riffle(random, random.about(0.52, 0.04))),
        (random.about(0.62, 0.02), 1.7 * bridge(random, 0.23)),
        (random.about(0.885, 0.01), 0.7 * square(random, 1.2)),
        *deal,
    )


_SHUFFLE_SECONDS = (RIFFLE_SLOTS + DEAL_SLOTS + ECHO_SLOTS) * SLOT_SECONDS

RECIPES = {
    Cue.CARD: Recipe(_card, 0.22, -32, takes=6),
    Cue.CARD_DISCARD: Recipe(_discard, 0.29, -31, takes=5),
    Cue.CARD_HEART: Recipe(_heart, 0.31, -29, takes=5),
    Cue.QUEEN: Recipe(_queen, 1, -24),
    Cue.JACK: Recipe(_jack, 0.68, -26),
    Cue.HEARTS_BROKEN: Recipe(_hearts_broken, 0.42, -27),
    Cue.PASS: Recipe(_pass, 0.46, -31, takes=3),
    Cue.CARDS_RECEIVED: Recipe(_received, 0.52, -31, takes=3),
    Cue.SHUFFLE: Recipe(_shuffle, _SHUFFLE_SECONDS, -30, takes=3),
}
