"""Shrinks a take to a quarter of its size, for sending to a browser.

It halves the sample rate, and keeps each sample as one byte on a logarithmic scale (mu-law). Every
browser can undo that with a table, and Python needs no encoder for it.
"""

import numpy as np

from copas.audio import SAMPLE_RATE

COMPRESSED_RATE = SAMPLE_RATE // 2
_MU, _LARGEST_CODE, _FULL_SCALE = 255, 127, 32_768


def compress(samples: bytes) -> bytes:
    """Turns 16-bit mono into one byte for every two samples. A byte is an index into `levels()`."""
    mono = np.frombuffer(samples, np.int16) / _FULL_SCALE
    size = 2048 * (len(mono) // 2048 + 1)  # A size with small factors transforms quickly.
    lower_half = np.fft.rfft(mono, size)[: size // 4 + 1]
    halved = np.fft.irfft(lower_half / 2)[: (len(mono) + 1) // 2].clip(-1, 1)
    codes = np.sign(halved) * np.log1p(_MU * np.abs(halved)) / np.log1p(_MU) * _LARGEST_CODE
    return (codes.round() + _LARGEST_CODE).astype(np.uint8).tobytes()


def levels() -> list[float]:
    """Returns the sample, from -1 to 1, that each byte stands for."""
    codes = np.linspace(-1, 1, 2 * _LARGEST_CODE + 1)
    return (np.sign(codes) * np.expm1(np.abs(codes) * np.log1p(_MU)) / _MU).round(6).tolist()
