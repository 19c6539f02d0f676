"""Says how a sound from the table reaches each ear, by a model of a spherical head in a small room.

The far ear hears a sound later, softer and duller than the near one. A sound from another seat is
also softer and duller than the player's own, and has more of the room in it. No measured HRTF is
used. `binaural.py` renders these figures for the desktop, and a browser's own filters for a page.
"""

import math
from itertools import pairwise
from typing import NamedTuple

from copas.audio import SAMPLE_RATE
from copas.narration.cues import SoundPosition, SoundRoute

SHADOW_HZ, TREBLE_HZ = 1500.0, 3500.0  # The corners of the two shelving filters.
ROOM_SECONDS, FIRST_ECHO_SECONDS, ROOM_DECAY_DB = 0.12, 0.006, -45.0

_WIDEST_ANGLE = math.radians(75)
_HEAD_SECONDS = 0.0875 / 343  # The head's radius, divided by the speed of sound.
# What the far ear loses, for a sound from straight to one side. The loss of level is more than a
# real head causes. That lets loudspeakers give the side too, and keeps the delayed ear from cutting
# a deep notch in a mono downmix.
_SIDE_DB, _SHADOW_DB = -8.0, -8.0
# What a sound from another seat loses, compared with one in the listener's hands.
_FAR_DB, _FAR_TREBLE_DB = -2.0, -4.0
_NEAR_ROOM_DB, _FAR_ROOM_DB = -30.0, -13.0
_STEP_SECONDS = 0.03  # The time between the positions that a moving sound is faded through.


class Ear(NamedTuple):
    """How one ear hears the direct sound."""

    gain: float
    delay_seconds: float
    shadow_db: float  # What the head takes from the frequencies above `SHADOW_HZ`.


class Placement(NamedTuple):
    """How a sound from one position is heard."""

    left: Ear
    right: Ear
    treble_db: float  # What the distance takes from the frequencies above `TREBLE_HZ`.
    room_gain: float  # The level of the room's echo.


def place(position: SoundPosition) -> Placement:
    angle = abs(position.pan) * _WIDEST_ANGLE
    side = math.sin(angle)
    level = gain(_FAR_DB * position.distance)
    near_gain = level * math.sqrt(2 / (1 + gain(_SIDE_DB * side) ** 2))  # For constant power.
    delay = _HEAD_SECONDS * (angle + side)  # Woodworth's formula.
    near = Ear(near_gain, 0, 0)
    far = Ear(near_gain * gain(_SIDE_DB * side), delay, _SHADOW_DB * side)
    left, right = (far, near) if position.pan > 0 else (near, far)
    room_db = _NEAR_ROOM_DB + (_FAR_ROOM_DB - _NEAR_ROOM_DB) * position.distance
    return Placement(left, right, _FAR_TREBLE_DB * position.distance, level * gain(room_db))


def waypoints(route: SoundRoute, length: int) -> list[tuple[float, SoundPosition]]:
    """Returns the frames at which a sound of `length` frames passes each position.

    Each position of the route gets an equal slot of the sound. The move to a position ends as its
    slot begins. It is quick in a long route, so that each card of a deal starts at its own seat.
    """
    slot = length / len(route)
    move = slot * min(0.6, 3 / len(route))
    steps = math.ceil(move / SAMPLE_RATE / _STEP_SECONDS)
    points = [(0.0, route[0])]
    for number, (here, there) in enumerate(pairwise(route), 1):
        if here != there:
            for share in (step / steps for step in range(steps + 1)):
                between = (a * (1 - share) + b * share for a, b in zip(here, there, strict=True))
                points.append((number * slot - move * (1 - share), SoundPosition(*between)))
    return [*points, (length, route[-1])]


def gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)
