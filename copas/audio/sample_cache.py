"""Caches the samples of takes that have been placed at a seat, so that a cue starts at once."""

from collections import OrderedDict
from collections.abc import Iterator
from threading import Lock
from typing import TYPE_CHECKING

from copas.audio.files import Take
from copas.audio.take_picker import TakePicker
from copas.narration.cues import Cue, SoundRoute, deal_route, seat_position
from copas.narration.table_sounds import sweep
from copas.ui_priority import yield_to_ui

if TYPE_CHECKING:
    from copas.audio.binaural import Frames

MAX_BYTES = 24 * 2**20
_CARDS = (Cue.CARD, Cue.CARD_DISCARD, Cue.CARD_HEART, Cue.QUEEN, Cue.JACK)


class SampleCache:
    """A least-recently-used cache of spatialised takes. Any thread may use it."""

    def __init__(self) -> None:
        self.size = 0
        self._cached: OrderedDict[tuple[Take, SoundRoute], Frames] = OrderedDict()
        self._lock = Lock()

    def samples(self, take: Take, route: SoundRoute, volume: float) -> bytes:
        """Returns 16-bit stereo samples at that volume.

        The volume is applied here, and the driver stays at full volume, because pyglet gives each
        driver a different curve: 10 dB for each halving in DirectSound, and 6 dB in OpenAL.
        """
        return (self._frames(take, route) * volume).astype("int16").tobytes()

    def prepare(self, takes: TakePicker, players: int, *, mono: bool) -> None:
        """Fills the cache for a table of this size. Blocks.

        It stops short of the limit, so as not to evict the likeliest cues, which come first.
        """
        for cue, route in _likely_cues(players):
            for take in takes.all_takes(cue):
                if self.size > 0.9 * MAX_BYTES:
                    return
                yield_to_ui()
                self._frames(take, () if mono else route)

    def _frames(self, take: Take, route: SoundRoute) -> "Frames":
        # This loads NumPy, which must not delay the first words.
        from copas.audio.binaural import spatialise

        key = take, route
        with self._lock:
            if key in self._cached:
                self._cached.move_to_end(key)
                return self._cached[key]
        frames = spatialise(take.samples(), route)
        with self._lock:
            if self._cached.setdefault(key, frames) is frames:
                self.size += frames.nbytes
            while self.size > MAX_BYTES:
                self.size -= self._cached.popitem(last=False)[1].nbytes
        return frames


def _likely_cues(players: int) -> Iterator[tuple[Cue, SoundRoute]]:
    """Yields the cues and routes that a table plays, starting with those that answer a key."""
    own, *others = seats = [seat_position(offset, players) for offset in range(players)]
    yield from ((cue, ()) for cue in (Cue.EDGE, Cue.MARK, Cue.UNMARK, Cue.REFUSAL, Cue.YOUR_TURN))
    yield Cue.SHUFFLE, deal_route(players)
    yield from ((cue, (seat,)) for seat in seats for cue in _CARDS)
    yield from ((Cue.PASS, (own, seat)) for seat in others)
    yield from ((Cue.TRICK_CLEAN, sweep(seat)) for seat in seats)
    for cue in Cue:
        if cue.family is Cue.TRICK_POINTS_YOURS:
            yield cue, sweep(own)
        elif cue.family is Cue.TRICK_POINTS_OTHER:
            yield from ((cue, sweep(seat)) for seat in others)
