"""When each of several cues that fall together starts, and which of them give way."""

from enum import IntEnum
from typing import NamedTuple

from copas.devices.sounds.files import Take
from copas.narration.cues import Cue, SoundRoute


class CuePriority(IntEnum):
    KEY = 0
    ROUTINE = 1
    NOTABLE = 2
    RARE = 3
    FANFARE = 4


_RANKED = {
    CuePriority.KEY: (Cue.MARK, Cue.UNMARK, Cue.EDGE, Cue.REFUSAL, Cue.DOUBLE_PRESS),
    CuePriority.ROUTINE: (Cue.CARD, Cue.CARD_DISCARD, Cue.TRICK_CLEAN),
    CuePriority.RARE: (
        *(Cue.QUEEN, Cue.JACK, Cue.HEARTS_BROKEN, Cue.LEAD_TAKEN, Cue.LEAD_LOST),
        *(Cue.TRICK_HEAVY_YOURS, Cue.TRICK_HEAVY_OTHER, Cue.TRICK_JACK_YOURS, Cue.TRICK_JACK_OTHER),
    ),
    CuePriority.FANFARE: (Cue.MOON, Cue.MOON_OTHER, Cue.SUN, Cue.SUN_OTHER, Cue.WIN, Cue.LOSE),
}
_RANKS = {cue: priority for priority, cues in _RANKED.items() for cue in cues}
# In seconds: how long a cue has the table to itself, and how long one may wait for it.
_ALONE = {
    CuePriority.KEY: 0,
    CuePriority.ROUTINE: 0.14,
    CuePriority.NOTABLE: 0.2,
    CuePriority.RARE: 0.4,
    CuePriority.FANFARE: 1.0,
}
_PATIENCE = {
    CuePriority.ROUTINE: 0.9,
    CuePriority.NOTABLE: 1.2,
    CuePriority.RARE: 2.0,
    CuePriority.FANFARE: 2.0,
}
_LONG_SECONDS = 0.8
_ANSWER_SECONDS = 0.1  # The first cue within this long of a key is its own.


class Sound(NamedTuple):
    cue: Cue
    take: Take
    route: SoundRoute
    volume: float

    @property
    def priority(self) -> CuePriority:
        return _RANKS.get(self.cue, CuePriority.NOTABLE)

    def fades_for(self, to: CuePriority, seconds_left: float) -> bool:
        """Whether it fades out as another starts. A rare one does so only for its like."""
        return seconds_left > _LONG_SECONDS and (
            self.priority < CuePriority.RARE or self.priority <= to
        )


class CueQueue:
    """A queue that keeps the cues' order, and thins a burst from its least important up."""

    def __init__(self) -> None:
        self._waiting: list[Sound] = []
        self._free_at = 0.0
        self._answer: Sound | None = None
        self._answer_until = 0.0

    @property
    def due_at(self) -> float | None:
        return 0.0 if self._answer else self._free_at if self._waiting else None

    def on_speech_interrupted(self, now: float) -> None:
        """After a key, only rare news is still worth its wait, and the key's own cue has none."""
        self._waiting = [sound for sound in self._waiting if sound.priority >= CuePriority.RARE]
        self._answer_until = now + _ANSWER_SECONDS

    def add(self, sound: Sound, now: float) -> None:
        """Take what is due before adding another."""
        if sound.priority is CuePriority.KEY or now < self._answer_until:
            self._answer, self._answer_until = sound, 0.0
            return
        self._waiting.append(sound)
        for priority, patience in _PATIENCE.items():
            # The newest stays, as it tells how things stand.
            for older in [each for each in self._waiting[:-1] if each.priority is priority]:
                if self._last_start(priority, now) > now + patience:
                    self._waiting.remove(older)

    def take_due(self, now: float) -> Sound | None:
        if self._answer:
            sound, self._answer = self._answer, None
        elif self._waiting and now >= self._free_at:
            sound = self._waiting.pop(0)
        else:
            return None
        self._free_at = max(self._free_at, now + _ALONE[sound.priority])
        return sound

    def _last_start(self, least: CuePriority, now: float) -> float:
        """Of the sounds of that rank or above, so that none is dropped for a lesser one."""
        last = max(at for at, sound in enumerate(self._waiting) if sound.priority >= least)
        return max(now, self._free_at) + sum(_ALONE[each.priority] for each in self._waiting[:last])
