"""Plays the cues on a thread of its own, so that no key waits for the audio driver.

`CuePlayer.play` picks a take and queues a request. On the audio thread, `CueQueue` decides when the
cue starts, `SampleCache` gives its samples, positioned at its seat, and `Mixer` plays them through
`audio_driver.py`. The thread sleeps whenever nothing is playing.
"""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from time import perf_counter

from copas.audio.cue_queue import CuePriority, CueQueue, Sound
from copas.audio.files import Take
from copas.audio.sample_cache import SampleCache
from copas.audio.take_picker import TakePicker
from copas.devices import audio_driver
from copas.devices.audio_mixer import Mixer
from copas.narration.cues import Cue, SoundRoute
from copas.timeouts import scale_timeout

_MAX_REQUESTS = 256  # The queue fills only if the driver hangs. Later requests are dropped.
_OPEN_SECONDS = scale_timeout(10.0)
_REOPEN_SECONDS = 2.0  # The least time between two searches for a device.
_RING_OUT_SECONDS, _CLOSE_SECONDS = 2.0, 2.5


class CuePlayer:
    """Plays cues. If the audio device fails, only the cues are lost, and `on_lost` is called once.

    While there is no device, each new cue tries to open one.
    """

    def __init__(self, takes: TakePicker, on_lost: Callable[[], None]) -> None:
        self.driver = ""
        self._takes = takes
        self._on_lost = on_lost
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._cache = SampleCache()
        self._queue = CueQueue()
        self._mixer = Mixer()
        self._start_lock = Lock()
        self._opened = Event()
        self._problem: str | None = "no-audio-device"
        self._is_lost = False
        self._close_by: float | None = None
        self._reopen_at = 0.0
        self._thread = Thread(target=self._work, name="audio", daemon=True)

    def open(self) -> str | None:
        """Opens the driver, and blocks. Returns None, or the ID of a message on why it failed."""
        with self._start_lock:
            if self._thread.ident is None:
                self._thread.start()
        self._opened.wait(_OPEN_SECONDS)
        return "audio-lost" if self._is_lost else self._problem

    def prepare(self, players: int, *, mono: bool) -> None:
        """Reads the sounds, and caches the likeliest for a table of this size. It blocks."""
        self._takes.read()
        if self.has_device:
            self._cache.prepare(self._takes, players, mono=mono)

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> Callable[[], Take]:
        """Queues a cue. Returns a function that gives its take, and that may wait for the disk.

        The take is chosen even if nothing is heard, because the transcript names it.
        """
        take = self._takes.draw(cue)
        if volume:
            self._request(
                lambda: self._queue.add(Sound(cue, take(), route, volume), perf_counter())
            )
        return take

    def on_speech_interrupted(self) -> None:
        """Drops minor cues and fades long ones, because a key has cut the speech short."""
        # An idle thread is left asleep, so that it does not compete with the key's speech.
        if self._is_busy or not self._requests.empty():
            self._request(self._interrupt)

    def close(self) -> None:
        """Lets the last cue ring out, and ends the thread."""
        self._requests.put(self._ring_out)
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    @property
    def has_device(self) -> bool:
        return not (self._problem or self._is_lost)

    @property
    def _is_busy(self) -> bool:
        return self._mixer.is_playing or self._queue.due_at is not None

    @property
    def _is_done(self) -> bool:
        if self._close_by is None:
            return False
        return not (self.has_device and self._is_busy) or perf_counter() >= self._close_by

    def _request(self, request: Callable[[], None]) -> None:
        if self._problem != "no-audio-library" and self._requests.qsize() < _MAX_REQUESTS:
            self._requests.put(request)

    def _work(self) -> None:
        try:
            driver, problem = audio_driver.open_driver()
            self.driver = driver
            self._problem = problem
        finally:
            self._opened.set()
        while not self._is_done:
            with suppress(Empty):
                self._next_request()()
            if sound := self._queue.take_due(perf_counter()):
                self._start(sound)
            self._mixer.update(perf_counter())
        self._mixer.stop()
        if not self._problem:
            audio_driver.close_driver()

    def _next_request(self) -> Callable[[], None]:
        """Waits for a request. Raises Empty if a cue, a fade or the closing falls due first."""
        due = self._queue.due_at, self._mixer.due_at, self._close_by
        if times := [at for at in due if at is not None]:
            return self._requests.get(timeout=max(0.0, min(times) - perf_counter()))
        with audio_driver.mixer_paused() if self.has_device else nullcontext():
            return self._requests.get()

    def _ring_out(self) -> None:
        self._close_by = perf_counter() + _RING_OUT_SECONDS

    def _interrupt(self) -> None:
        self._queue.on_speech_interrupted(perf_counter())
        self._mixer.fade_out_for(CuePriority.KEY, perf_counter())

    def _start(self, sound: Sound) -> None:
        try:
            if self.has_device or self._reopen():
                samples = self._cache.samples(sound.take, sound.route, sound.volume)
                self._mixer.start(sound, samples, perf_counter())
                self._problem, self._is_lost = None, False
        except Exception:  # Each driver fails in its own way.
            if self.has_device:
                self._is_lost = True
                self._on_lost()

    def _reopen(self) -> bool:
        if perf_counter() < self._reopen_at:
            return False
        self._mixer.stop()
        try:
            self.driver = audio_driver.reopen_driver()
        finally:
            self._reopen_at = perf_counter() + _REOPEN_SECONDS
        return True
