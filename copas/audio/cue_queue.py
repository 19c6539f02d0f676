"""Spaces out cues that come together, and drops the least important when too many wait."""

from enum import IntEnum
from typing import NamedTuple

from copas.audio.files import Take
from copas.narration.cues import Cue, SoundRoute


class CuePriority(IntEnum):
    """How important a cue is. A cue that is not listed below is NOTABLE."""

    KEY = 0  # Feedback for a key. It never waits, and holds no other cue back.
    ROUTINE = 1
    NOTABLE = 2
    RARE = 3
    FANFARE = 4


_CUES_BY_PRIORITY = {
    CuePriority.KEY: (Cue.MARK, Cue.UNMARK, Cue.EDGE, Cue.REFUSAL, Cue.DOUBLE_PRESS),
    CuePriority.ROUTINE: (Cue.CARD, Cue.CARD_DISCARD, Cue.TRICK_CLEAN),
    CuePriority.RARE: (
        *(Cue.QUEEN, Cue.JACK, Cue.HEARTS_BROKEN, Cue.LEAD_TAKEN, Cue.LEAD_LOST),
        *(Cue.TRICK_HEAVY_YOURS, Cue.TRICK_HEAVY_OTHER, Cue.TRICK_JACK_YOURS, Cue.TRICK_JACK_OTHER),
    ),
    CuePriority.FANFARE: (Cue.MOON, Cue.MOON_OTHER, Cue.SUN, Cue.SUN_OTHER, Cue.WIN, Cue.LOSE),
}
_PRIORITIES = {cue: priority for priority, cues in _CUES_BY_PRIORITY.items() for cue in cues}
# In seconds: how long a cue plays before the next may start, and how long one may have to wait.
_SOLO_SECONDS = {
    CuePriority.KEY: 0,
    CuePriority.ROUTINE: 0.14,
    CuePriority.NOTABLE: 0.2,
    CuePriority.RARE: 0.4,
    CuePriority.FANFARE: 1.0,
}
_LONGEST_WAIT = {
    CuePriority.ROUTINE: 0.9,
    CuePriority.NOTABLE: 1.2,
    CuePriority.RARE: 2.0,
    CuePriority.FANFARE: 2.0,
}
_LONG_SECONDS = 0.8  # A sound with more than this left to play may be faded out.
_KEY_SOUND_SECONDS = 0.1  # The first cue within this long of a key belongs to that key.


class Sound(NamedTuple):
    """A request to play one take of a cue."""

    cue: Cue
    take: Take
    route: SoundRoute
    volume: float

    @property
    def priority(self) -> CuePriority:
        return _PRIORITIES.get(self.cue, CuePriority.NOTABLE)

    def fades_for(self, other: CuePriority, seconds_left: float) -> bool:
        """Returns whether it fades out when a cue of the other priority starts.

        Only a long sound fades. A rare one or a fanfare fades only for an equal or higher priority.
        """
        return seconds_left > _LONG_SECONDS and (
            self.priority < CuePriority.RARE or self.priority <= other
        )


class CueQueue:
    """Decides when each cue starts. It does no I/O, and is given the time.

    Cues keep their order. When they would wait too long, the oldest of the lowest priority is
    dropped. None is dropped for one of a lower priority, and the newest always stays.
    """

    def __init__(self) -> None:
        self._waiting: list[Sound] = []
        self._free_at = 0.0
        self._key_sound: Sound | None = None
        self._key_sound_until = 0.0

    @property
    def due_at(self) -> float | None:
        """When `take_due` will next return a sound, or None if none is waiting."""
        return 0.0 if self._key_sound else self._free_at if self._waiting else None

    def on_speech_interrupted(self, now: float) -> None:
        """Drops all waiting cues but the rare ones, and lets the key's own cue start at once."""
        self._waiting = [sound for sound in self._waiting if sound.priority >= CuePriority.RARE]
        self._key_sound_until = now + _KEY_SOUND_SECONDS

    def add(self, sound: Sound, now: float) -> None:
        """Queues a sound. Call `take_due` after each call, or a key's sound may be overwritten."""
        if sound.priority is CuePriority.KEY or now < self._key_sound_until:
            self._key_sound, self._key_sound_until = sound, 0.0
            return
        self._waiting.append(sound)
        for priority, longest_wait in _LONGEST_WAIT.items():
            # The newest always stays, because it tells how things stand now.
            for older in [each for each in self._waiting[:-1] if each.priority is priority]:
                if self._last_start(priority, now) > now + longest_wait:
                    self._waiting.remove(older)

    def take_due(self, now: float) -> Sound | None:
        if self._key_sound:
            sound, self._key_sound = self._key_sound, None
        elif self._waiting and now >= self._free_at:
            sound = self._waiting.pop(0)
        else:
            return None
        self._free_at = max(self._free_at, now + _SOLO_SECONDS[sound.priority])
        return sound

    def _last_start(self, least: CuePriority, now: float) -> float:
        """Returns when the last waiting sound of at least this priority would start."""
        last = max(at for at, sound in enumerate(self._waiting) if sound.priority >= least)
        return max(now, self._free_at) + sum(
            _SOLO_SECONDS[each.priority] for each in self._waiting[:last]
        )
