"""Places a mono sound at the table, by a model of a spherical head in a small room.

The far ear hears a sound later, softer and duller than the near one. A sound from another seat is
also softer and duller than the player's own, and has more of the room in it. A moving sound is
cross-faded through the positions along its route. No measured HRTF is used.

The drivers' own panning is not used, because it differs between platforms and changes only levels.
"""

import math
from functools import cache, lru_cache
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from copas.devices.sounds import SAMPLE_RATE
from copas.narration.cues import SoundPosition, SoundRoute

Signal = NDArray[np.float64]
Frames = NDArray[np.int16]  # One row for each frame, with the left and right samples.

_FULL_SCALE = 32_767
_WIDEST_ANGLE = math.radians(75)
_HEAD_SECONDS = 0.0875 / 343  # The head's radius, divided by the speed of sound.
# What the far ear loses, for a sound from straight to one side. The loss of level is more than a
# real head causes. That lets loudspeakers give the side too, and keeps the delayed ear from cutting
# a deep notch in a mono downmix.
_SIDE_DB, _SHADOW_DB, _SHADOW_HZ = -8.0, -8.0, 1500.0
# What a sound from another seat loses, compared with one in the listener's hands.
_FAR_DB, _FAR_TREBLE_DB, _TREBLE_HZ = -2.0, -4.0, 3500.0
_NEAR_ROOM_DB, _FAR_ROOM_DB = -30.0, -13.0
_ROOM_SECONDS, _FIRST_ECHO_SECONDS, _ROOM_DECAY_DB = 0.12, 0.006, -45.0
_DIRECT_FRAMES = 256
_STEP_SECONDS = 0.03  # The time between the positions that a moving sound is faded through.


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
    frames, positions = zip(*_waypoints(route, len(mono)), strict=True)
    stereo = np.zeros((len(mono) + len(_room()), 2))
    for position, run in groupby(range(len(positions)), positions.__getitem__):
        points = list(run)
        start = math.ceil(frames[max(points[0] - 1, 0)])
        end = math.ceil(frames[min(points[-1] + 1, len(frames) - 1)])
        share = np.interp(np.arange(start, end), frames, np.isin(range(len(frames)), points))
        rendered = _convolve(mono[start:end] * share, _impulse_response(position))
        stereo[start : start + len(rendered)] += rendered
    return stereo


def _waypoints(route: SoundRoute, length: int) -> list[tuple[float, SoundPosition]]:
    """Returns the frames at which the sound passes each position.

    Each position of the route gets an equal slot of the sound. The move to a position ends as its
    slot begins. It is quick in a long route, so that each card of a deal starts at its own seat.
    """
    slot = length / len(route)
    move = slot * min(0.6, 3 / len(route))
    steps = math.ceil(move / SAMPLE_RATE / _STEP_SECONDS)
    points = [(0.0, route[0])]
    for number, (here, there) in enumerate(pairwise(route), 1):
        if here != there:
            times = np.linspace(number * slot - move, number * slot, steps + 1)
            between = (
                SoundPosition(*each) for each in np.linspace(here, there, steps + 1).tolist()
            )
            points += zip(times, between, strict=True)
    return [*points, (length, route[-1])]


@lru_cache(maxsize=32)
def _impulse_response(position: SoundPosition) -> Signal:
    angle = abs(position.pan) * _WIDEST_ANGLE
    side = math.sin(angle)
    delay = round(SAMPLE_RATE * _HEAD_SECONDS * (angle + side))  # Woodworth's formula.
    near = _shelf(_FAR_TREBLE_DB * position.distance, _TREBLE_HZ)
    far = near * _gain(_SIDE_DB * side) * _shelf(_SHADOW_DB * side, _SHADOW_HZ)
    constant_power = math.sqrt(2 / (1 + _gain(_SIDE_DB * side) ** 2))
    response = _room() * _gain(_NEAR_ROOM_DB + (_FAR_ROOM_DB - _NEAR_ROOM_DB) * position.distance)
    response[:_DIRECT_FRAMES, 0] += constant_power * np.fft.irfft(near)
    response[delay : delay + _DIRECT_FRAMES, 1] += constant_power * np.fft.irfft(far)
    return (response[:, ::-1] if position.pan > 0 else response) * _gain(
        _FAR_DB * position.distance
    )


def _shelf(treble_db: float, corner_hz: float) -> NDArray[np.complex128]:
    """Returns the spectrum of a first-order shelving filter."""
    pole = math.exp(-2 * math.pi * corner_hz / SAMPLE_RATE)
    z = np.fft.rfft([0, 1], _DIRECT_FRAMES)  # One frame's delay. Wine 8 has no complex exp.
    bass = (1 - pole) / 2 * (1 + z) / (1 - pole * z)
    return bass + _gain(treble_db) * (1 - bass)


@cache
def _room() -> Signal:
    """Returns the room's echo: decaying noise of unit energy, different in each ear."""
    length = round(_ROOM_SECONDS * SAMPLE_RATE)
    noise = np.random.RandomState(0).standard_normal((length, 2))
    room = noise * np.geomspace(1, _gain(_ROOM_DECAY_DB), length)[:, None]
    room[: round(_FIRST_ECHO_SECONDS * SAMPLE_RATE)] = 0
    return room / np.linalg.norm(room, axis=0)


def _convolve(mono: Signal, response: Signal) -> Signal:
    length = len(mono) + len(response)
    size = 2048 * math.ceil(length / 2048)  # A size with small factors transforms quickly.
    spectrum = np.fft.rfft(mono, size) * np.fft.rfft(response.T, size)
    return np.fft.irfft(spectrum, size).T[:length]


def _gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)
