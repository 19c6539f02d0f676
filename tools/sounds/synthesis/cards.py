"""Models the sounds of card stock, felt and a wooden table. Each has about the same energy.

The constants are estimates, and were not fitted to recordings of real cards.
"""

import numpy as np

from tools.sounds.synthesis.seeded_random import SeededRandom
from tools.sounds.synthesis.signals import (
    RATE,
    Signal,
    band_pass,
    convolve,
    damped_modes,
    fade,
    mix,
    normalize,
    ramp,
    times,
)

# A poker card, in metres, and the root of its bending stiffness over its mass per area, in m²/s.
_WIDTH, _HEIGHT, _STIFFNESS = 0.063, 0.088, 0.2
_CARD_LOSS = 0.045
_HIGHEST_MODE = 11_000
_TABLE_MODES = np.array([148.0, 212, 291, 367, 455, 562, 688, 845, 1020, 1260])
_TABLE_LOSS = 0.07


def _plate(random: SeededRandom, bend: float) -> Signal:
    """Returns a card's response to a tap near a corner. No mode lies below `bend`, in hertz."""
    across, along = (orders.ravel() for orders in np.mgrid[1:13, 1:17])
    flat = np.pi / 2 * random.about(_STIFFNESS) * ((across / _WIDTH) ** 2 + (along / _HEIGHT) ** 2)
    frequencies = np.hypot(flat, bend)
    x, y = random.between(0.15, 0.35), random.between(0.15, 0.35)
    levels = np.sin(np.pi * across * x) * np.sin(np.pi * along * y)
    # So small a plate radiates its low modes poorly, and each reaches the ear with either sign.
    levels *= frequencies**0.7 * (2 * random.uniform(len(levels)) - 1)
    heard = frequencies < _HIGHEST_MODE
    return damped_modes(frequencies[heard], levels[heard], _CARD_LOSS, seconds=0.03)


def _air(random: SeededRandom, low: float, high: float, decay: float) -> Signal:
    """Returns the puff of air that is squeezed from under a card."""
    seconds = 7 * decay
    burst = fade(random.noise(seconds) * np.exp(-times(seconds) / decay), 0.001, decay)
    return normalize(band_pass(burst, low, high))


def tick(random: SeededRandom, brightness: float) -> Signal:
    """A bent card's corner slips free, and springs flat."""
    stock = _plate(random, bend=random.about(brightness / 4))
    return normalize(band_pass(stock, brightness / 4, brightness, order=3))


def snap(random: SeededRandom, brightness: float = 4500) -> Signal:
    """A harder tick: the card chatters against what it hits, and drives out the air."""
    chatter = [
        (0.001 + random.about(0.0035, 0.2) * hit, level * tick(random, brightness))
        for hit, level in enumerate((1, 0.55, 0.3))
    ]
    return normalize(mix(*chatter, (0, 0.65 * _air(random, brightness / 7, brightness, 0.006))))


def knock(random: SeededRandom, size: float = 1) -> Signal:
    """The table is struck through its felt. A greater `size` rings lower and longer."""
    frequencies = _TABLE_MODES * random.about(1, 0.03)
    levels = (0.6 + 0.4 * random.uniform(len(frequencies))) * (-1) ** np.arange(len(frequencies))
    wood = damped_modes(frequencies, levels, _TABLE_LOSS / size, seconds=0.12 * size)
    return normalize(band_pass(wood, 380 / size, 1100 / size))


def land(random: SeededRandom, brightness: float = 1800) -> Signal:
    """A card falls flat on its cushion of air."""
    cushion = _air(random, brightness / 4, brightness, decay=0.011)
    return normalize(mix((0, cushion), (0.002, 0.55 * knock(random))))


def slide(
    random: SeededRandom, seconds: float, push: float = 0.1, brightness: float = 4000
) -> Signal:
    """A card sticks and slips over felt. It speeds up for the share `push`, and then coasts."""
    progress = times(seconds) / seconds
    speed = np.minimum(ramp(progress / push), (1 - progress) / (1 - push))
    # Faster, it catches more fibres and lets each go harder. A few hold much more than the rest.
    caught = random.uniform(len(speed)) < speed * 5000 / RATE
    slips = caught * np.sqrt(speed) * (0.3 + random.uniform(len(speed)) ** 3)
    slips *= np.sign(random.noise(seconds))
    stock = normalize(convolve(slips, _plate(random, bend=400)))
    rubbing = mix((0, stock), (0, normalize(slips)))
    # The slips are gentler when slow, so the hiss darkens as the card comes to rest.
    fast = np.pad(speed, (0, len(rubbing) - len(speed)))
    bright = band_pass(rubbing * fast, brightness / 3, brightness, order=3)
    dull = band_pass(rubbing * (1 - fast), brightness / 5, brightness * 0.6, order=3)
    return normalize(bright + dull)


def flutter(random: SeededRandom, starts: Signal, levels: Signal, brightness: Signal) -> Signal:
    """Cards spring free one after another."""
    cards = zip(starts, levels, brightness, strict=True)
    return mix(
        *(
            (start, level * part)
            for start, level, tone in cards
            for part in (tick(random, tone), 0.5 * _air(random, tone / 10, tone / 2.5, 0.004))
        )
    )


def riffle(random: SeededRandom, seconds: float) -> Signal:
    """Two packets of 26 run off the thumbs, faster and brighter as they thin, and interleave."""
    packets = []
    for brightness in (3300, 4300):
        gone = np.linspace(0, 1, 26)
        gaps = (1.7 - gone) * (0.75 + 0.5 * random.uniform(26))
        starts = (np.cumsum(gaps) - gaps[0]) / gaps.sum() * seconds
        levels = (0.9 + np.sin(np.pi * gone**1.3)) * (0.4 + random.uniform(26))
        packets.append(flutter(random, starts, levels, brightness * (0.85 + 0.35 * gone)))
    return normalize(mix((0, packets[0]), (random.about(0.02, 0.3), packets[1])))


def bridge(random: SeededRandom, seconds: float) -> Signal:
    """The arched pack cascades flat: a softer, closer run, which falls as the arch relaxes."""
    gone = np.linspace(0, 1, 26)
    starts = seconds * (gone + 0.012 * random.uniform(26))
    levels = np.sin(np.pi * (0.08 + 0.85 * gone)) * (0.6 + 0.4 * random.uniform(26))
    cascade = normalize(flutter(random, starts, levels, 4200 - 2200 * gone))
    return normalize(mix((0, cascade), (0, 0.35 * slide(random, seconds, 0.4, 3000))))


def square(random: SeededRandom, size: float = 1) -> Signal:
    """A packet's edge is tapped on the table."""
    return normalize(mix((0, knock(random, size)), (0, 0.6 * snap(random, 2600 / size))))


def sweep(random: SeededRandom, seconds: float, brightness: float) -> Signal:
    """A trick's cards are pushed together, edge against edge, and drawn across the felt."""
    edges = [
        (0.002 + random.about(0.021, 0.15) * card, level * tick(random, 1.3 * brightness))
        for card, level in enumerate((0.26, 0.2, 0.22))
    ]
    return normalize(mix(*edges, (0.01, slide(random, seconds, 0.55, brightness))))
