"""Describes a holding by its shape: where its cards stand among those left in the suit.

The shape ignores ranks, so a nine with nothing above it looks the same as an ace. The features of
every shape are computed once, at import.
"""

import numpy as np

from copas.bots.learned.bits import COUNT, RANKS, Array

ONE = 16  # Features are stored as bytes, in sixteenths, so this is the value 1.
_HALF = 7  # A suit is looked up in two halves, which keeps the table small.
_LOW = (1 << _HALF) - 1


def as_features(*columns: Array) -> Array:
    """Stacks columns of numbers along a new last axis, as bytes in sixteenths."""
    features = np.empty((*np.broadcast(*columns).shape, len(columns)), np.int8)
    for index, column in enumerate(columns):
        features[..., index] = np.clip(np.rint(column * float(ONE)), -127, 127)
    return features


def _squeezed_halves() -> Array:
    """Returns the bits of `held` with the gaps in `left` closed up, for every two half suits."""
    left, held = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    squeezed = np.zeros_like(left)
    for bit in range(_HALF):
        squeezed |= ((held & left) >> bit & 1) << COUNT[left & (1 << bit) - 1]
    return squeezed


def _features_of_length(length: int) -> Array:
    """Returns a row of features for each way to hold some of a suit's `length` cards."""
    indices = np.arange(RANKS, dtype=np.int16)
    mine = (np.arange(1 << length, dtype=np.int16)[:, None] >> indices & 1).astype(np.int8)
    held = mine.sum(1, dtype=np.int8)
    others = length - held
    from_bottom = mine.cumsum(1, dtype=np.int8)
    from_top = held[:, None] - from_bottom + 1
    below = (indices + 1 - from_bottom) * mine
    above = (others[:, None] - below) * mine
    share = np.maximum(others, 1)
    return np.hstack(
        [
            as_features(
                *(held == count for count in range(4)),
                held / 4,
                *(others == count for count in range(3)),
                others <= 4,
                others / 6,
                *(mine[:, length - 1 - nth] * (nth < length) for nth in range(5)),
                *(mine[:, nth] for nth in range(5)),
            ),
            as_features(
                *((below * (from_bottom == nth)).sum(1) / share for nth in (1, 2, 3, 4)),
                *((above * (from_top == nth)).sum(1) / 4 for nth in (1, 2)),
                # How soon low cards run out if others play one, two or three to a trick.
                *(((below - rate * (from_bottom - 1)) * mine).max(1) / 4 for rate in (1, 2, 3)),
                ((above - from_top + 1) * mine).max(1) / 4,  # Tricks lost playing from the top.
                below.sum(1) / share / 3,
                ((above == 0) * mine).sum(1) / 3,
            ),
        ]
    )


_SQUEEZED = _squeezed_halves()
# A shape's number is its squeezed bits under a leading 1, which gives the length.
_FEATURES = np.vstack([_features_of_length(length) for length in (0, *range(RANKS + 1))])
SHAPE_FEATURES = _FEATURES.shape[1]


def shape_features(held: Array, left: Array) -> Array:
    """Returns the features of each suit mask in `held`, among the unplayed cards `left`."""
    low_left, high_left = left & _LOW, left >> _HALF
    low = _SQUEEZED[low_left << _HALF | held & _LOW]
    high = _SQUEEZED[high_left << _HALF | held >> _HALF]
    return _FEATURES.take(1 << COUNT[left] | high << COUNT[low_left] | low, axis=0)
