"""Plays the cues, placed in stereo, on a thread of its own."""

import math
import os
import sys
import time
import wave
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any

from copas.resources import SOUNDS

_RATE = 44_100
_MOST_AT_ONCE = 6
_LINGER_SECONDS = 0.4  # Longer than any driver's latency, so that no tail is cut.
_OPEN_SECONDS = 10.0
_CLOSE_SECONDS = 2.5


class Audio:
    """A driver that fails in mid-game costs only the cues, and `on_lost` is told once."""

    def __init__(self, on_lost: Callable[[], None]) -> None:
        self._on_lost = on_lost
        self._requests: SimpleQueue[tuple[str, float, float] | None] = SimpleQueue()
        self._playing: list[tuple[float, Any]] = []
        self._opened = Event()
        self._problem: str | None = "no-audio-device"
        self._thread = Thread(target=self._work, name="audio", daemon=True)

    def open(self) -> str | None:
        """Blocks. If there will be no sound, returns the message that says why."""
        self._thread.start()
        self._opened.wait(_OPEN_SECONDS)
        return self._problem

    def play(self, cue: str, pan: float, volume: float) -> None:
        if volume and not (self._opened.is_set() and self._problem):
            self._requests.put((cue, pan, volume))

    def close(self) -> None:
        """Lets the last cue ring out."""
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    def _work(self) -> None:
        try:
            with _error_output_hidden():
                self._problem = _open_driver()
        finally:
            self._opened.set()
        try:
            if not self._problem:
                self._serve()
        except Exception:  # Each driver fails in its own way.
            self._problem = "audio-lost"
            self._on_lost()

    def _serve(self) -> None:
        while True:
            self._release_finished()
            try:
                request = self._requests.get(timeout=_LINGER_SECONDS)
            except Empty:
                if self._playing:
                    continue
                with _mixer_resting():
                    request = self._requests.get()
            if request is None:
                break
            self._start(*request)
        while self._playing:
            time.sleep(max(0.0, self._playing[0][0] - time.monotonic()))
            _end(self._playing.pop(0)[1])

    def _start(self, cue: str, pan: float, volume: float) -> None:
        from pyglet.media import Player
        from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

        if len(self._playing) == _MOST_AT_ONCE:
            _end(self._playing.pop(0)[1])
        source = StaticMemorySource(stereo_samples(cue, pan), AudioFormat(2, 16, _RATE))
        source.get_queue_source = lambda: source  # type: ignore[method-assign]
        player = Player()
        player.volume = volume
        player.queue(source)
        player.play()
        self._playing.append((time.monotonic() + source.duration + _LINGER_SECONDS, player))

    def _release_finished(self) -> None:
        now = time.monotonic()
        for _, player in (entry for entry in self._playing if entry[0] <= now):
            _end(player)
        self._playing = [entry for entry in self._playing if entry[0] > now]


@contextmanager
def _mixer_resting() -> Iterator[None]:
    """OpenAL Soft would go on mixing silence, which takes about 1% of a core."""
    from pyglet.media import get_audio_driver

    library = getattr(sys.modules.get("pyglet.media.drivers.openal.lib_alc"), "_lib", None)
    if library is None or not hasattr(library, "alcDevicePauseSOFT"):
        yield
        return
    device = get_audio_driver().device._al_device  # type: ignore[no-untyped-call]
    library.alcDevicePauseSOFT(device)
    yield
    library.alcDeviceResumeSOFT(device)


def _end(player: Any) -> None:
    # Deleting a player outright leaks the buffers that it has yet to play.
    player.next_source()


@contextmanager
def _error_output_hidden() -> Iterator[None]:
    """With no device, ALSA prints lines of its own, which a screen reader would read out."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _open_driver() -> str | None:
    import pyglet

    pyglet.options["shadow_window"] = False
    # pyglet's own PulseAudio driver never sounds a short cue.
    pyglet.options["audio"] = ("xaudio2", "directsound", "openal", "silent")
    # pyglet would load every decoder that the system has, and the cues need none.
    for decoder in ("ffmpeg_lib", "gstreamer", "wmf", "pyogg", "coreaudio"):
        sys.modules[f"pyglet.media.codecs.{decoder}"] = None  # type: ignore[assignment]
    try:
        from pyglet.media import get_audio_driver
        from pyglet.media.drivers.base import MediaEvent
        from pyglet.media.drivers.silent.adaptation import SilentDriver
    except Exception:  # On Linux, pyglet's audio needs the OpenGL library.
        return "no-audio-library" if sys.platform == "linux" else "no-audio-device"
    # This thread ends each player itself; in a terminal, no event loop would take these events.
    MediaEvent.sync_dispatch_to_player = lambda *_: None  # type: ignore[method-assign]
    if not isinstance(get_audio_driver(), SilentDriver):  # type: ignore[no-untyped-call]
        return None
    if sys.platform == "linux" and "pyglet.media.drivers.openal.lib_openal" not in sys.modules:
        return "no-audio-library"
    return "no-audio-device"


@lru_cache(maxsize=64)
def stereo_samples(cue: str, pan: float) -> bytes:
    """Panned here, at constant power, because the drivers' own panning differs and drifts."""
    with wave.open(str(SOUNDS / f"{cue}.wav")) as file:
        mono = array("h", file.readframes(file.getnframes()))
    stereo = mono * 2
    for channel, gain in enumerate((math.sqrt(1 - pan), math.sqrt(1 + pan))):
        stereo[channel::2] = array("h", [int(sample * gain) for sample in mono]) if pan else mono
    return stereo.tobytes()
