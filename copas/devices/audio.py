"""Plays the cues, placed in stereo, on a thread of its own."""

import math
import time
from array import array
from bisect import bisect, insort
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import lru_cache
from operator import itemgetter
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from copas.devices import audio_driver
from copas.resources import SOUNDS
from copas.timeouts import scaled

_RATE = 44_100
_MOST_AT_ONCE = 6
_MOST_WAITING = 32
_LINGER_SECONDS = 0.4  # Longer than any driver's latency, so that no tail is cut.
_OPEN_SECONDS = scaled(10.0)
_REOPEN_SECONDS = 2.0
_CLOSE_SECONDS = 2.5


class Audio:
    """The player of cues. A device that fails costs only those, and `on_lost` is told once.

    While there is no device, a cue looks for one.
    """

    def __init__(self, on_lost: Callable[[], None]) -> None:
        self.driver = ""
        self._on_lost = on_lost
        self._requests: SimpleQueue[tuple[str, float, float] | None] = SimpleQueue()
        self._playing: list[tuple[float, Any]] = []  # By when each ends.
        self._starting = Lock()
        self._opened = Event()
        self._problem: str | None = "no-audio-device"
        self._lost = False
        self._reopen_at = 0.0
        self._thread = Thread(target=self._work, name="audio", daemon=True)

    def open(self) -> str | None:
        """Blocks. If there will be no sound, returns the message that says why."""
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        self._opened.wait(_OPEN_SECONDS)
        return "audio-lost" if self._lost else self._problem

    def play(self, cue: str, pan: float, volume: float) -> None:
        if (
            volume
            and self._problem != "no-audio-library"
            and self._requests.qsize() < _MOST_WAITING
        ):
            self._requests.put((cue, pan, volume))

    def close(self) -> None:
        """Lets the last cue ring out."""
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    def _work(self) -> None:
        try:
            driver, problem = audio_driver.open_driver()
            self.driver = driver
            self._problem = problem
        finally:
            self._opened.set()
        while request := self._next_request():
            try:
                if self._has_device or self._reopen():
                    self._start(*request)
                    self._problem, self._lost = None, False
            except Exception:  # Each driver fails in its own way.
                if self._has_device:
                    self._lost = True
                    self._on_lost()
        time.sleep(max([0.0, *(end - time.monotonic() for end, _ in self._playing)]))
        self._release(len(self._playing))
        if not self._problem:
            audio_driver.close_driver()

    @property
    def _has_device(self) -> bool:
        return not (self._problem or self._lost)

    def _reopen(self) -> bool:
        if time.monotonic() < self._reopen_at:
            return False
        self._release(len(self._playing))
        try:
            self.driver = audio_driver.reopen_driver()
        finally:
            self._reopen_at = time.monotonic() + _REOPEN_SECONDS
        return True

    def _next_request(self) -> tuple[str, float, float] | None:
        while self._playing:
            self._release(bisect(self._playing, time.monotonic(), key=itemgetter(0)))
            with suppress(Empty):
                return self._requests.get(timeout=_LINGER_SECONDS)
        with audio_driver.mixer_paused() if self._has_device else nullcontext():
            return self._requests.get()

    def _start(self, cue: str, pan: float, volume: float) -> None:
        self._release(len(self._playing) + 1 - _MOST_AT_ONCE)
        player, seconds = audio_driver.start(stereo_samples(cue, pan), _RATE, volume)
        end = time.monotonic() + seconds + _LINGER_SECONDS
        insort(self._playing, (end, player), key=itemgetter(0))

    def _release(self, count: int) -> None:
        for _ in range(count):
            audio_driver.end(self._playing.pop(0)[1])


@lru_cache(maxsize=64)
def stereo_samples(cue: str, pan: float) -> bytes:
    """Panned here, at constant power, because the drivers' own panning differs and drifts."""
    import wave

    with wave.open(str(SOUNDS / f"{cue}.wav")) as file:
        mono = array("h", file.readframes(file.getnframes()))
    stereo = mono * 2
    for channel, gain in enumerate((math.sqrt(1 - pan), math.sqrt(1 + pan))):
        stereo[channel::2] = array("h", [int(sample * gain) for sample in mono]) if pan else mono
    return stereo.tobytes()
