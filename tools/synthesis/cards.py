"""Models of card stock, felt and a wooden table. Each sound has about the same energy."""

import numpy as np

from tools.synthesis.chance import Chance
from tools.synthesis.signals import (
    RATE,
    Signal,
    band,
    convolved,
    faded,
    mix,
    ramp,
    ringing,
    times,
    with_energy,
)

# A poker card, in metres, and the root of its bending stiffness over its mass per area, in m²/s.
_WIDTH, _HEIGHT, _STIFFNESS = 0.063, 0.088, 0.2
_CARD_LOSS = 0.045
_HIGHEST_MODE = 11_000
_TABLE_MODES = np.array([148.0, 212, 291, 367, 455, 562, 688, 845, 1020, 1260])
_TABLE_LOSS = 0.07


def _plate(chance: Chance, bend: float) -> Signal:
    """A card's answer to a tap near a corner. Bending stiffens it: no mode lies below `bend`."""
    across, along = (orders.ravel() for orders in np.mgrid[1:13, 1:17])
    flat = np.pi / 2 * chance.about(_STIFFNESS) * ((across / _WIDTH) ** 2 + (along / _HEIGHT) ** 2)
    frequencies = np.hypot(flat, bend)
    x, y = chance.between(0.15, 0.35), chance.between(0.15, 0.35)
    levels = np.sin(np.pi * across * x) * np.sin(np.pi * along * y)
    # So small a plate radiates its low modes poorly, and each reaches the ear with either sign.
    levels *= frequencies**0.7 * (2 * chance.uniform(len(levels)) - 1)
    heard = frequencies < _HIGHEST_MODE
    return ringing(frequencies[heard], levels[heard], _CARD_LOSS, seconds=0.03)


def _air(chance: Chance, low: float, high: float, decay: float) -> Signal:
    """The burst that is squeezed from under a card."""
    seconds = 7 * decay
    burst = faded(chance.noise(seconds) * np.exp(-times(seconds) / decay), 0.001, decay)
    return with_energy(band(burst, low, high))


def tick(chance: Chance, brightness: float) -> Signal:
    """A bent card's corner slips free, and springs flat."""
    stock = _plate(chance, bend=chance.about(brightness / 4))
    return with_energy(band(stock, brightness / 4, brightness, order=3))


def snap(chance: Chance, brightness: float = 4500) -> Signal:
    """With more force, it chatters against what it hits, and drives out the air."""
    chatter = [
        (0.001 + chance.about(0.0035, 0.2) * hit, level * tick(chance, brightness))
        for hit, level in enumerate((1, 0.55, 0.3))
    ]
    return with_energy(mix(*chatter, (0, 0.65 * _air(chance, brightness / 7, brightness, 0.006))))


def knock(chance: Chance, size: float = 1) -> Signal:
    """The table, through its felt. More weight stirs it lower down, and for longer."""
    frequencies = _TABLE_MODES * chance.about(1, 0.03)
    levels = (0.6 + 0.4 * chance.uniform(len(frequencies))) * (-1) ** np.arange(len(frequencies))
    wood = ringing(frequencies, levels, _TABLE_LOSS / size, seconds=0.12 * size)
    return with_energy(band(wood, 380 / size, 1100 / size))


def land(chance: Chance, brightness: float = 1800) -> Signal:
    """A card falls flat on its cushion of air."""
    cushion = _air(chance, brightness / 4, brightness, decay=0.011)
    return with_energy(mix((0, cushion), (0.002, 0.55 * knock(chance))))


def slide(chance: Chance, seconds: float, push: float = 0.1, brightness: float = 4000) -> Signal:
    """Stick and slip over the fibres of felt. It speeds up for the share `push`, then coasts."""
    progress = times(seconds) / seconds
    speed = np.minimum(ramp(progress / push), (1 - progress) / (1 - push))
    # Faster, it catches more fibres and lets each go harder. A few hold much more than the rest.
    caught = chance.uniform(len(speed)) < speed * 5000 / RATE
    slips = caught * np.sqrt(speed) * (0.3 + chance.uniform(len(speed)) ** 3)
    slips *= np.sign(chance.noise(seconds))
    stock = with_energy(convolved(slips, _plate(chance, bend=400)))
    rubbing = mix((0, stock), (0, with_energy(slips)))
    # The slips are gentler when slow, so the hiss darkens as the card comes to rest.
    fast = np.pad(speed, (0, len(rubbing) - len(speed)))
    bright = band(rubbing * fast, brightness / 3, brightness, order=3)
    dull = band(rubbing * (1 - fast), brightness / 5, brightness * 0.6, order=3)
    return with_energy(bright + dull)


def flutter(chance: Chance, starts: Signal, levels: Signal, brightness: Signal) -> Signal:
    """Cards that spring free one after another."""
    cards = zip(starts, levels, brightness, strict=True)
    return mix(
        *(
            (start, level * part)
            for start, level, tone in cards
            for part in (tick(chance, tone), 0.5 * _air(chance, tone / 10, tone / 2.5, 0.004))
        )
    )


def riffle(chance: Chance, seconds: float) -> Signal:
    """Two packets of 26 run off the thumbs, faster and brighter as they thin, and interleave."""
    packets = []
    for brightness in (3300, 4300):
        gone = np.linspace(0, 1, 26)
        gaps = (1.7 - gone) * (0.75 + 0.5 * chance.uniform(26))
        starts = (np.cumsum(gaps) - gaps[0]) / gaps.sum() * seconds
        levels = (0.9 + np.sin(np.pi * gone**1.3)) * (0.4 + chance.uniform(26))
        packets.append(flutter(chance, starts, levels, brightness * (0.85 + 0.35 * gone)))
    return with_energy(mix((0, packets[0]), (chance.about(0.02, 0.3), packets[1])))


def bridge(chance: Chance, seconds: float) -> Signal:
    """The arched pack cascades flat: a softer, closer run, which falls as the arch relaxes."""
    gone = np.linspace(0, 1, 26)
    starts = seconds * (gone + 0.012 * chance.uniform(26))
    levels = np.sin(np.pi * (0.08 + 0.85 * gone)) * (0.6 + 0.4 * chance.uniform(26))
    cascade = with_energy(flutter(chance, starts, levels, 4200 - 2200 * gone))
    return with_energy(mix((0, cascade), (0, 0.35 * slide(chance, seconds, 0.4, 3000))))


def square(chance: Chance, size: float = 1) -> Signal:
    """A packet's edge is tapped on the table."""
    return with_energy(mix((0, knock(chance, size)), (0, 0.6 * snap(chance, 2600 / size))))


def sweep(chance: Chance, seconds: float, brightness: float) -> Signal:
    """A trick's cards are pushed together, edge against edge, and drawn across the felt."""
    edges = [
        (0.002 + chance.about(0.021, 0.15) * card, level * tick(chance, 1.3 * brightness))
        for card, level in enumerate((0.26, 0.2, 0.22))
    ]
    return with_energy(mix(*edges, (0.01, slide(chance, seconds, 0.55, brightness))))
