"""Plays the cues on a thread of its own."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from time import perf_counter

from copas.devices import audio_driver
from copas.devices.audio_mixer import Mixer
from copas.devices.sounds.cue_queue import CuePriority, CueQueue, Sound
from copas.devices.sounds.files import Take
from copas.devices.sounds.sample_cache import SampleCache
from copas.devices.sounds.take_picker import TakePicker
from copas.narration.cues import Cue, SoundRoute
from copas.timeouts import scale_timeout

_MOST_REQUESTS = 256  # Only a driver that hangs lets so many gather.
_OPEN_SECONDS = scale_timeout(10.0)
_REOPEN_SECONDS = 2.0
_RING_OUT_SECONDS, _CLOSE_SECONDS = 2.0, 2.5


class CuePlayer:
    """The player of cues. A device that fails costs only those, and `on_lost` is told once.

    While there is no device, a cue looks for one.
    """

    def __init__(self, takes: TakePicker, on_lost: Callable[[], None]) -> None:
        self.driver = ""
        self._takes = takes
        self._on_lost = on_lost
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._bank = SampleCache()
        self._spacing = CueQueue()
        self._mixer = Mixer()
        self._starting = Lock()
        self._opened = Event()
        self._problem: str | None = "no-audio-device"
        self._lost = False
        self._close_by: float | None = None
        self._reopen_at = 0.0
        self._thread = Thread(target=self._work, name="audio", daemon=True)

    def open(self) -> str | None:
        """Blocks. If there will be no sound, returns the message that says why."""
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        self._opened.wait(_OPEN_SECONDS)
        return "audio-lost" if self._lost else self._problem

    def prepare(self, players: int, *, mono: bool) -> None:
        """Blocks. Reads the sounds, and places those that such a table is likely to play."""
        self._takes.read()
        if self.has_device:
            self._bank.prepare(self._takes, players, mono=mono)

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> Callable[[], Take]:
        """Returns what gives the take, heard or not. That may wait for the disk."""
        take = self._takes.draw(cue)
        if volume:
            self._ask(lambda: self._spacing.add(Sound(cue, take(), route, volume), perf_counter()))
        return take

    def on_speech_interrupted(self) -> None:
        """The player has pressed a key, and cut the speech short."""
        # At rest the thread is left asleep, so as not to compete with the key's speech.
        if self._is_busy or not self._requests.empty():
            self._ask(self._give_way)

    def close(self) -> None:
        """Lets the last cue ring out."""
        self._requests.put(self._ring_out)
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    @property
    def has_device(self) -> bool:
        return not (self._problem or self._lost)

    @property
    def _is_busy(self) -> bool:
        return self._mixer.is_playing or self._spacing.due_at is not None

    @property
    def _is_done(self) -> bool:
        if self._close_by is None:
            return False
        return not (self.has_device and self._is_busy) or perf_counter() >= self._close_by

    def _ask(self, request: Callable[[], None]) -> None:
        if self._problem != "no-audio-library" and self._requests.qsize() < _MOST_REQUESTS:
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
            if sound := self._spacing.take_due(perf_counter()):
                self._start(sound)
            self._mixer.update(perf_counter())
        self._mixer.stop()
        if not self._problem:
            audio_driver.close_driver()

    def _next_request(self) -> Callable[[], None]:
        """Raises Empty when something else falls due first."""
        due = self._spacing.due_at, self._mixer.due_at, self._close_by
        if times := [at for at in due if at is not None]:
            return self._requests.get(timeout=max(0.0, min(times) - perf_counter()))
        with audio_driver.mixer_paused() if self.has_device else nullcontext():
            return self._requests.get()

    def _ring_out(self) -> None:
        self._close_by = perf_counter() + _RING_OUT_SECONDS

    def _give_way(self) -> None:
        self._spacing.on_speech_interrupted(perf_counter())
        self._mixer.fade_out_for(CuePriority.KEY, perf_counter())

    def _start(self, sound: Sound) -> None:
        try:
            if self.has_device or self._reopen():
                samples = self._bank.samples(sound.take, sound.route, sound.volume)
                self._mixer.start(sound, samples, perf_counter())
                self._problem, self._lost = None, False
        except Exception:  # Each driver fails in its own way.
            if self.has_device:
                self._lost = True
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
