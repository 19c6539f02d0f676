"""Renders a mono sound at its place at the table, as `placement.py` describes that place.

A moving sound is cross-faded through the positions along its route. The drivers' own panning is not
used, because it differs between platforms and changes only levels.
"""

import math
from functools import cache, lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from copas.audio import SAMPLE_RATE
from copas.audio.placement import (
    FIRST_ECHO_SECONDS,
    ROOM_DECAY_DB,
    ROOM_SECONDS,
    SHADOW_HZ,
    TREBLE_HZ,
    gain,
    place,
    waypoints,
)
from copas.narration.cues import SoundPosition, SoundRoute

Signal = NDArray[np.float64]
Frames = NDArray[np.int16]  # One row for each frame, with the left and right samples.

_FULL_SCALE = 32_767
_DIRECT_FRAMES = 256


def spatialise(samples: bytes, route: SoundRoute) -> Frames:
    """Turns 16-bit mono into stereo that moves along the route. The echo lengthens it."""
    mono = np.frombuffer(samples, np.int16)
    if not route:
        return np.column_stack([mono, mono])
    stereo = _render_route(route, mono.astype(float))
    # A player's own file may leave no headroom for the nearer ear.
    stereo *= _FULL_SCALE / max(_FULL_SCALE, np.abs(stereo).max())
    return stereo.round().astype(np.int16)


def _render_route(route: SoundRoute, mono: Signal) -> Signal:
    frames, positions = zip(*waypoints(route, len(mono)), strict=True)
    stereo = np.zeros((len(mono) + len(_room()), 2))
    for position, run in groupby(range(len(positions)), positions.__getitem__):
        points = list(run)
        start = math.ceil(frames[max(points[0] - 1, 0)])
        end = math.ceil(frames[min(points[-1] + 1, len(frames) - 1)])
        share = np.interp(np.arange(start, end), frames, np.isin(range(len(frames)), points))
        rendered = _convolve(mono[start:end] * share, _impulse_response(position))
        stereo[start : start + len(rendered)] += rendered
    return stereo


@lru_cache(maxsize=32)
def _impulse_response(position: SoundPosition) -> Signal:
    placement = place(position)
    distant = _shelf(placement.treble_db, TREBLE_HZ)
    response = _room() * placement.room_gain
    # Swapping the room's channels too makes the right side an exact mirror of the left.
    response = response[:, ::-1] if position.pan > 0 else response
    for channel, ear in enumerate((placement.left, placement.right)):
        direct = ear.gain * np.fft.irfft(distant * _shelf(ear.shadow_db, SHADOW_HZ))
        delay = round(SAMPLE_RATE * ear.delay_seconds)
        response[delay : delay + _DIRECT_FRAMES, channel] += direct
    return response


def _shelf(treble_db: float, corner_hz: float) -> NDArray[np.complex128]:
    """Returns the spectrum of a first-order shelving filter."""
    pole = math.exp(-2 * math.pi * corner_hz / SAMPLE_RATE)
    z = np.fft.rfft([0, 1], _DIRECT_FRAMES)  # One frame's delay. Wine 8 has no complex exp.
    bass = (1 - pole) / 2 * (1 + z) / (1 - pole * z)
    return bass + gain(treble_db) * (1 - bass)


@cache
def _room() -> Signal:
    """Returns the room's echo: decaying noise of unit energy, different in each ear."""
    length = round(ROOM_SECONDS * SAMPLE_RATE)
    noise = np.random.RandomState(0).standard_normal((length, 2))
    room = noise * np.geomspace(1, gain(ROOM_DECAY_DB), length)[:, None]
    room[: round(FIRST_ECHO_SECONDS * SAMPLE_RATE)] = 0
    return room / np.linalg.norm(room, axis=0)


def _convolve(mono: Signal, response: Signal) -> Signal:
    length = len(mono) + len(response)
    size = 2048 * math.ceil(length / 2048)  # A size with small factors transforms quickly.
    spectrum = np.fft.rfft(mono, size) * np.fft.rfft(response.T, size)
    return np.fft.irfft(spectrum, size).T[:length]
