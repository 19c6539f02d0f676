"""When each of several cues that fall together starts, and which of them give way."""

from enum import IntEnum
from typing import NamedTuple

from copas.devices.sounds.files import Take
from copas.narration.cues import Cue, SoundRoute


class Rank(IntEnum):
    KEY = 0
    ROUTINE = 1
    NOTABLE = 2
    RARE = 3
    FANFARE = 4


_RANKED = {
    Rank.KEY: (Cue.MARK, Cue.UNMARK, Cue.EDGE, Cue.REFUSAL, Cue.DOUBLE_PRESS),
    Rank.ROUTINE: (Cue.CARD, Cue.CARD_DISCARD, Cue.TRICK_CLEAN),
    Rank.RARE: (
        *(Cue.QUEEN, Cue.JACK, Cue.HEARTS_BROKEN, Cue.LEAD_TAKEN, Cue.LEAD_LOST),
        *(Cue.TRICK_HEAVY_YOURS, Cue.TRICK_HEAVY_OTHER, Cue.TRICK_JACK_YOURS, Cue.TRICK_JACK_OTHER),
    ),
    Rank.FANFARE: (Cue.MOON, Cue.MOON_OTHER, Cue.SUN, Cue.SUN_OTHER, Cue.WIN, Cue.LOSE),
}
_RANKS = {cue: rank for rank, cues in _RANKED.items() for cue in cues}
# In seconds: how long a cue has the table to itself, and how long one may wait for it.
_ALONE = {Rank.KEY: 0, Rank.ROUTINE: 0.14, Rank.NOTABLE: 0.2, Rank.RARE: 0.4, Rank.FANFARE: 1.0}
_PATIENCE = {Rank.ROUTINE: 0.9, Rank.NOTABLE: 1.2, Rank.RARE: 2.0, Rank.FANFARE: 2.0}
_LONG_SECONDS = 0.8
_ANSWER_SECONDS = 0.1  # The first cue within this long of a key is its own.


class Sound(NamedTuple):
    cue: Cue
    take: Take
    route: SoundRoute
    volume: float

    @property
    def rank(self) -> Rank:
        return _RANKS.get(self.cue, Rank.NOTABLE)

    def gives_way(self, to: Rank, seconds_left: float) -> bool:
        """Whether it fades out as another starts. A rare one does so only for its like."""
        return seconds_left > _LONG_SECONDS and (self.rank < Rank.RARE or self.rank <= to)


class Spacing:
    """A queue that keeps the cues' order, and thins a burst from its least important up."""

    def __init__(self) -> None:
        self._waiting: list[Sound] = []
        self._free_at = 0.0
        self._answer: Sound | None = None
        self._answer_until = 0.0

    @property
    def due_at(self) -> float | None:
        return 0.0 if self._answer else self._free_at if self._waiting else None

    def move_on(self, now: float) -> None:
        """After a key, only rare news is still worth its wait, and the key's own cue has none."""
        self._waiting = [sound for sound in self._waiting if sound.rank >= Rank.RARE]
        self._answer_until = now + _ANSWER_SECONDS

    def add(self, sound: Sound, now: float) -> None:
        """Take what is due before adding another."""
        if sound.rank is Rank.KEY or now < self._answer_until:
            self._answer, self._answer_until = sound, 0.0
            return
        self._waiting.append(sound)
        for rank, patience in _PATIENCE.items():
            # The newest stays, as it tells how things stand.
            for older in [each for each in self._waiting[:-1] if each.rank is rank]:
                if self._last_start(rank, now) > now + patience:
                    self._waiting.remove(older)

    def take_due(self, now: float) -> Sound | None:
        if self._answer:
            sound, self._answer = self._answer, None
        elif self._waiting and now >= self._free_at:
            sound = self._waiting.pop(0)
        else:
            return None
        self._free_at = max(self._free_at, now + _ALONE[sound.rank])
        return sound

    def _last_start(self, least: Rank, now: float) -> float:
        """Of the sounds of that rank or above, so that none is dropped for a lesser one."""
        last = max(at for at, sound in enumerate(self._waiting) if sound.rank >= least)
        return max(now, self._free_at) + sum(_ALONE[each.rank] for each in self._waiting[:last])
