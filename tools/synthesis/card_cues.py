"""Cards that are played, passed, shuffled and dealt."""

from copas.narration.cues import DEAL_SLOTS, ECHO_SLOTS, RIFFLE_SLOTS, Cue
from tools.synthesis.cards import bridge, knock, land, riffle, slide, snap, square
from tools.synthesis.chance import Chance
from tools.synthesis.instruments import bell, coin, drum, gong
from tools.synthesis.recipe import Recipe
from tools.synthesis.signals import Signal, faded, mix

SLOT_SECONDS = 0.1


def _card(chance: Chance) -> Signal:
    """Snapped down from the thumb: one hit."""
    return mix(
        (0, snap(chance, chance.about(3700))),
        (chance.about(0.016, 0.2), chance.about(1) * land(chance, chance.about(1800))),
        (0.03, 0.3 * slide(chance, chance.about(0.1, 0.2), brightness=2800)),
    )


def _discard(chance: Chance) -> Signal:
    """Tossed away: it touches lightly, and skids."""
    return mix(
        (0, 0.36 * snap(chance, 5000)),
        (0.004, 0.24 * land(chance, 2400)),
        (
            0.005,
            slide(chance, chance.about(0.23, 0.07), chance.about(0.25), chance.about(4800, 0.06)),
        ),
    )


def _heart(chance: Chance) -> Signal:
    """Laid down with a heartbeat: two low hits."""
    second = chance.about(0.125, 0.04)
    return mix(
        (0, 0.5 * snap(chance, 4000)),
        (0.003, 0.4 * land(chance, 1400)),
        (0.002, 0.38 * drum(chance.about(370, 0.02), 0.11)),
        (second, 0.3 * land(chance, 1200)),
        (second, chance.about(0.62) * drum(chance.about(490, 0.02), 0.14)),
    )


def _queen(chance: Chance) -> Signal:
    """Slapped down, so that the whole table answers, and a gong swells after it."""
    return mix(
        (0, 1.3 * snap(chance, 4200)),
        (0.011, 1.1 * land(chance, 1500)),
        (0.014, knock(chance, 1.8)),
        (0.008, 0.7 * gong(208, 0.95)),
        (0.03, 0.95 * faded(gong(147, 0.95), attack=0.22, release=0.1)),
    )


def _jack(chance: Chance) -> Signal:
    """A prize on the table, and nobody's yet: a coin that bounces on one pitch."""
    bounces = ((0.012, 0.45), (0.17, 0.8), (0.28, 0.55), (0.35, 0.35))
    return mix(
        (0, snap(chance, 4200)),
        (0.008, land(chance)),
        *((start, level * coin(1397, 0.3)) for start, level in bounces),
    )


def _hearts_broken(chance: Chance) -> Signal:
    return mix(
        (0, 0.5 * snap(chance, 4400)),
        (0.018, 0.35 * snap(chance, 3400)),
        (0.025, 0.6 * bell(1870, 0.2)),
        (0.06, 0.5 * bell(1480, 0.24)),
        (0.105, 0.35 * bell(1397, 0.28)),
    )


def _pass(chance: Chance) -> Signal:
    """Three cards pushed away, one after another."""
    pushes = [
        (card * chance.about(0.13, 0.04), slide(chance, 0.13, 0.25, chance.about(brightness)))
        for card, brightness in enumerate((2400, 3000, 3700))
    ]
    return mix((0, 0.3 * snap(chance, 2600)), *pushes)


def _received(chance: Chance) -> Signal:
    """They slide in together, and each is tucked into the hand."""
    tucks = [
        (chance.about(start, 0.02), chance.about(0.5) * snap(chance, 4400))
        for start in (0.27, 0.335, 0.4)
    ]
    return mix((0, 0.25 * land(chance)), (0, slide(chance, 0.24, 0.2, 3200)), *tucks)


def _dealt(chance: Chance) -> Signal:
    return mix(
        (0, 0.7 * snap(chance, chance.about(4000, 0.15))),
        (0.002, 0.45 * slide(chance, 0.045, 0.2)),
        (chance.about(0.018, 0.3), chance.about(0.5, 0.3) * land(chance, chance.about(1800, 0.15))),
    )


def _shuffle(chance: Chance) -> Signal:
    """Each dealt card keeps inside its slot, since each slot is played from another seat."""
    deal = [
        (slot * SLOT_SECONDS + chance.between(0.005, 0.024), chance.about(1, 0.25) * _dealt(chance))
        for slot in range(RIFFLE_SLOTS, RIFFLE_SLOTS + DEAL_SLOTS)
    ]
    return mix(
        (0, 0.4 * square(chance)),
        (0.02, 2.8 * riffle(chance, chance.about(0.52, 0.04))),
        (chance.about(0.62, 0.02), 1.7 * bridge(chance, 0.23)),
        (chance.about(0.885, 0.01), 0.7 * square(chance, 1.2)),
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
