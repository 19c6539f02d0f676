"""Draws the program's icon: a white heart on a red disc, which shows on any taskbar."""

import struct

import numpy as np

SIZES = (16, 24, 32, 48, 64, 256)
_RED, _WHITE = (0, 0, 175), (255, 255, 255)  # Blue first, as Windows stores them.
_SUPERSAMPLING = 4  # Points a pixel, each way, for smooth edges.


def pixels(size: int) -> np.ndarray:
    """Returns the icon's pixels as blue, green, red and alpha, with the bottom row first."""
    points = (np.arange(size * _SUPERSAMPLING) + 0.5) / (size * _SUPERSAMPLING) * 2 - 1
    x, y = np.meshgrid(points, points)
    across, up = x / 0.6, (y + 0.12) / 0.6
    heart = (across**2 + up**2 - 1) ** 3 <= across**2 * up**3
    layers = np.dstack([np.where(heart[..., None], _WHITE, _RED), 255 * (np.hypot(x, y) <= 1)])
    return (
        layers.reshape(size, _SUPERSAMPLING, size, _SUPERSAMPLING, 4).mean((1, 3)).astype(np.uint8)
    )


def icon() -> bytes:
    """Returns the bytes of an ICO file with every size."""
    entries, images, offset = b"", b"", 6 + 16 * len(SIZES)
    for size in SIZES:
        header = struct.pack("<IiiHH24x", 40, size, 2 * size, 1, 32)
        image = header + pixels(size).tobytes() + bytes(size * 4 * -(-size // 32))  # An empty mask.
        side = size % 256
        entries += struct.pack("<BBxxHHII", side, side, 1, 32, len(image), offset + len(images))
        images += image
    return struct.pack("<HHH", 0, 1, len(SIZES)) + entries + images
