"""Keeps track of the sounds that are playing, and fades and ends them."""

from dataclasses import dataclass
from typing import Any

from copas.audio import SAMPLE_RATE
from copas.audio.cue_queue import CuePriority, Sound
from copas.devices import audio_driver

_MAX_PLAYING = 12
_LINGER_SECONDS = 0.4  # Longer than any driver's latency, so that no tail is cut.
_FADE_SECONDS, _FADE_STEP_SECONDS = 0.08, 0.01


@dataclass(eq=False)
class _PlayingSound:
    sound: Sound
    player: Any
    ends_at: float
    is_fading: bool = False


class Mixer:
    """Plays each sound on one of the driver's players. Its owner must call `update` by `due_at`."""

    def __init__(self) -> None:
        self.due_at: float | None = None
        self._playing: list[_PlayingSound] = []

    @property
    def is_playing(self) -> bool:
        return bool(self._playing)

    def start(self, sound: Sound, samples: bytes, now: float) -> None:
        self.fade_out_for(sound.priority, now)
        player, seconds = audio_driver.start(samples, SAMPLE_RATE)
        self._playing.append(_PlayingSound(sound, player, now + seconds))
        if len(self._playing) > _MAX_PLAYING:
            self._end(min(self._playing, key=lambda each: each.ends_at))

    def fade_out_for(self, priority: CuePriority, now: float) -> None:
        """Starts to fade the long sounds that give way to a cue of this priority."""
        for each in self._playing:
            if each.sound.fades_for(priority, each.ends_at - now):
                each.ends_at, each.is_fading = now + _FADE_SECONDS, True

    def update(self, now: float) -> None:
        """Steps the fades, ends the finished sounds, and sets `due_at`."""
        for each in self._playing[:]:
            if each.is_fading:
                each.is_fading = now < each.ends_at
                audio_driver.fade(each.player, max(0.0, (each.ends_at - now) / _FADE_SECONDS))
            if now >= each.ends_at + _LINGER_SECONDS:
                self._end(each)
        times = (
            now + _FADE_STEP_SECONDS if each.is_fading else each.ends_at + _LINGER_SECONDS
            for each in self._playing
        )
        self.due_at = min(times, default=None)

    def stop(self) -> None:
        for each in self._playing[:]:
            self._end(each)

    def _end(self, playing: _PlayingSound) -> None:
        self._playing.remove(playing)
        audio_driver.end(playing.player)
