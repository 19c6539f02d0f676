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
    # Neighbouring parts of a mode move in opposite ways, so what reaches the ear has any sign.
    levels *= 2 * chance.uniform(len(levels)) - 1
    heard = frequencies < _HIGHEST_MODE
    return ringing(frequencies[heard], levels[heard], _CARD_LOSS, seconds=0.03)


def _air(chance: Chance, low: float, high: float, decay: float) -> Signal:
    """The burst that is squeezed from under a card."""
    seconds = 7 * decay
    burst = faded(chance.noise(seconds) * np.exp(-times(seconds) / decay), 0.001, decay)
    return with_energy(band(burst, low, high))


def snap(chance: Chance, brightness: float = 4000) -> Signal:
    """A bent card slips off the thumb, springs flat, and chatters against what it hits."""
    chatter = mix(
        *((chance.about(0.0022, 0.2) * hit, np.array([0.65**hit])) for hit in range(4)),
    )
    stock = convolved(chatter, _plate(chance, bend=chance.about(brightness / 5)))
    stock = with_energy(band(stock, brightness / 6, brightness, order=3))
    return with_energy(mix((0, stock), (0, 0.7 * _air(chance, brightness / 5, brightness, 0.007))))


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
    slips = caught * np.sqrt(speed) * (0.5 - np.log(chance.uniform(len(speed))))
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
    return mix(*((start, level * snap(chance, tone)) for start, level, tone in cards))


def riffle(chance: Chance, seconds: float) -> Signal:
    """Two packets of 26 run off the thumbs, faster and brighter as they thin, and interleave."""
    packets = []
    for brightness in (3000, 3900):
        gone = np.linspace(0, 1, 26)
        gaps = (1.7 - gone) * (0.6 + 0.8 * chance.uniform(26))
        starts = (np.cumsum(gaps) - gaps[0]) / gaps.sum() * seconds
        levels = (0.45 + np.sin(np.pi * gone**1.3)) * (0.4 + chance.uniform(26))
        packets.append(flutter(chance, starts, levels, brightness * (0.85 + 0.35 * gone)))
    return with_energy(mix((0, packets[0]), (chance.about(0.02, 0.3), packets[1])))


def bridge(chance: Chance, seconds: float) -> Signal:
    """The arched pack cascades flat: a softer, closer run, which falls as the arch relaxes."""
    gone = np.linspace(0, 1, 36)
    starts = seconds * (gone + 0.015 * chance.uniform(36))
    levels = np.sin(np.pi * (0.08 + 0.85 * gone)) * (0.6 + 0.4 * chance.uniform(36))
    cascade = with_energy(flutter(chance, starts, levels, 3400 - 1900 * gone))
    return with_energy(mix((0, cascade), (0, 0.5 * slide(chance, seconds, 0.4, 3000))))


def square(chance: Chance, size: float = 1) -> Signal:
    """A packet's edge is tapped on the table."""
    return with_energy(mix((0, knock(chance, size)), (0, 0.6 * snap(chance, 2600 / size))))


def sweep(chance: Chance, seconds: float, brightness: float) -> Signal:
    """A trick's cards are pushed together, edge against edge, and drawn across the felt."""
    edges = [
        (chance.about(0.021, 0.15) * card, level * snap(chance, 1.2 * brightness))
        for card, level in enumerate((0.3, 0.2, 0.24))
    ]
    return with_energy(mix(*edges, (0.01, slide(chance, seconds, 0.55, brightness))))
