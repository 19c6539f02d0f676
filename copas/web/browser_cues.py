"""Decides which take a page plays for a cue, when, and how it reaches each ear.

These are the desktop's own decisions, from `copas/audio`. The page only carries them out.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count, cycle
from random import Random

from copas.audio import SAMPLE_RATE
from copas.audio.cue_queue import CuePriority, CueQueue, Sound
from copas.audio.files import Take
from copas.audio.placement import place, waypoints
from copas.audio.take_picker import shuffled_cycle
from copas.narration.cues import Cue, SoundRoute
from copas.ui.core.scheduler import Scheduler, Timer
from copas.web.sound_pack import SoundPack

_random = Random()


class BrowserCues:
    """Turns one page's cues into orders for `page/sounds.js`, which it gives to `send`.

    `{"id", "sound", "take", "volume", "path"}` starts a take of the pack, and `{"fade": id}` fades
    one out.
    """

    def __init__(
        self, pack: SoundPack, scheduler: Scheduler, send: Callable[[dict[str, object]], None]
    ) -> None:
        self._pack = pack
        self._now = scheduler.now
        self._timer = Timer(scheduler)
        self._send = send
        self._queue = CueQueue()
        self._orders: dict[Cue, Iterator[Take]] = {}
        self._ids = count()
        self._playing: dict[int, tuple[Sound, float]] = {}  # Each with the time at which it ends.

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> None:
        if volume and self._pack.takes:
            if cue not in self._orders:
                self._orders[cue] = cycle(shuffled_cycle(self._pack.takes[cue], _random))
            self._queue.add(Sound(cue, next(self._orders[cue]), route, volume), self._now())
            self._start_due()

    def on_speech_interrupted(self) -> None:
        """Drops minor cues and fades long ones, because a key or a tap has cut the speech short."""
        self._queue.on_speech_interrupted(self._now())
        self._fade_out_for(CuePriority.KEY)

    def _start_due(self) -> None:
        if sound := self._queue.take_due(self._now()):
            self._fade_out_for(sound.priority)
            number, seconds = self._pack.packed[sound.take]
            self._playing[sound_id := next(self._ids)] = sound, self._now() + seconds
            path = _path(sound.route, seconds)
            self._send(
                {
                    "id": sound_id,
                    "sound": sound.cue,
                    "take": number,
                    "volume": sound.volume,
                    "path": path,
                }
            )
        if (due_at := self._queue.due_at) is not None:
            self._timer.start(max(0, due_at - self._now()), self._start_due, is_upkeep=True)

    def _fade_out_for(self, priority: CuePriority) -> None:
        for sound_id, (sound, ends_at) in list(self._playing.items()):
            seconds_left = ends_at - self._now()
            if sound.fades_for(priority, seconds_left):
                self._send({"fade": sound_id})
            elif seconds_left > 0:
                continue
            del self._playing[sound_id]


@lru_cache(maxsize=512)
def _path(route: SoundRoute, seconds: float) -> list[list[float]]:
    """Returns a row for each waypoint: its time in seconds, then its `Placement`, flattened."""
    rows = []
    for frame, position in waypoints(route, round(seconds * SAMPLE_RATE)) if route else ():
        left, right, treble_db, room_gain = place(position)
        row = frame / SAMPLE_RATE, *left, *right, treble_db, room_gain
        rows.append([float(f"{value:.3g}") for value in row])
    return rows
