"""Wraps pyglet's audio: DirectSound on Windows, and OpenAL elsewhere.

Only the audio thread calls these functions. They rely on private parts of pyglet, which is one
reason why it is pinned to a single version:

- The audio thread ends each player itself, and pyglet's end-of-stream events are turned off. In a
  terminal no event loop would take them.
- A device that appears later is opened by replacing pyglet's `_audio_driver`.
- OpenAL Soft's mixer is paused between cues, through pyglet's handle of the device.

The driver is opened on the system's default device, and the system moves the stream when that
changes. On Linux this needs the options in `openal/alsoft.conf`.
"""

import atexit
import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

_APARTMENT_THREADED = 2
_ALC_CONNECTED = 0x313

if sys.platform == "linux":
    # OpenAL Soft takes its options only from files. Our folder goes last, where it has the lowest
    # priority, so the player's own configuration wins.
    _config_folders = os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg"
    os.environ["XDG_CONFIG_DIRS"] = f"{_config_folders}:{Path(__file__).with_name('openal')}"


def open_driver() -> tuple[str, str | None]:
    """Returns the driver's name, and the ID of a message if there will be no sound."""
    import pyglet

    if sys.platform == "win32":
        ctypes.windll.ole32.CoInitializeEx(None, _APARTMENT_THREADED)
    pyglet.options["shadow_window"] = False
    # pyglet's PulseAudio driver never sounds a short cue, and its XAudio2 driver deadlocked under
    # Wine when cues were cut short.
    pyglet.options["audio"] = ("directsound", "openal", "silent")
    # pyglet would load every decoder that the system has, and the cues need none.
    for decoder in ("ffmpeg_lib", "gstreamer", "wmf", "pyogg", "coreaudio"):
        sys.modules[f"pyglet.media.codecs.{decoder}"] = None  # type: ignore[assignment]
    try:
        with _error_output_hidden():
            from pyglet.media.drivers.base import AbstractAudioPlayer, MediaEvent
    except Exception:  # On Linux, pyglet's audio needs the OpenGL library.
        return "", "no-audio-library" if sys.platform == "linux" else "no-audio-device"
    # This thread ends each player itself; in a terminal, no event loop would take these events.
    MediaEvent.sync_dispatch_to_player = lambda *_: None  # type: ignore[method-assign]
    for kind in AbstractAudioPlayer.__subclasses__():
        kind.work = _ignoring_errors(kind.work)  # type: ignore[method-assign]
    # This thread closes the driver instead, so that a stuck one cannot keep the game from ending.
    atexit.unregister(sys.modules["pyglet.media.drivers"]._delete_audio_driver)
    name = type(_driver()).__name__.removesuffix("Driver")
    if name != "Silent":
        return name, None
    lacks_library = sys.platform == "linux" and _openal() is None
    return "", "no-audio-library" if lacks_library else "no-audio-device"


def reopen_driver() -> str:
    """Opens the device that the system has now. Returns the driver's name, or raises."""
    name = "DirectSound" if sys.platform == "win32" else "OpenAL"
    drivers: Any = import_module("pyglet.media.drivers")
    close_driver()  # This comes first, since OpenAL's calls go to the last device opened.
    drivers._audio_driver = None
    with _error_output_hidden():
        kind = import_module(f"{drivers.__name__}.{name.lower()}")
        drivers._audio_driver = kind.create_audio_driver()
    return name


def close_driver() -> None:
    with suppress(Exception):  # Its device may have gone.
        _driver().delete()


def start(samples: bytes, rate: int) -> tuple[Any, float]:
    """Plays 16-bit stereo. Returns the player, and the sound's length in seconds."""
    from pyglet.media import Player
    from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

    if not _is_connected():
        raise ConnectionError
    source = StaticMemorySource(samples, AudioFormat(2, 16, rate))
    source.get_queue_source = lambda: source  # type: ignore[method-assign]
    player = Player()
    player.queue(source)
    player.play()
    return player, source.duration


def fade(player: Any, level: float) -> None:
    with suppress(Exception):  # Its device may have gone.
        player.volume = level


def end(player: Any) -> None:
    # Deleting a player outright leaks the buffers that it has yet to play.
    with suppress(Exception):  # Its device may have gone.
        player.next_source()


@contextmanager
def mixer_paused() -> Iterator[None]:
    """Pauses OpenAL Soft, which would otherwise spend about 1% of a core on mixing silence."""
    if _is_connected():
        _call_openal_soft("alcDevicePauseSOFT")
    yield
    if _is_connected():
        _call_openal_soft("alcDeviceResumeSOFT")


def _ignoring_errors(work: Callable[[Any], None]) -> Callable[[Any], None]:
    """Guards pyglet's one feeding thread, which would die if the device went during a cue."""

    def guarded(player: Any) -> None:
        with suppress(Exception):
            work(player)

    return guarded


def _driver() -> Any:
    from pyglet.media import get_audio_driver

    return get_audio_driver()  # type: ignore[no-untyped-call]


def _openal() -> Any:
    return getattr(sys.modules.get("pyglet.media.drivers.openal.lib_alc"), "_lib", None)


def _call_openal_soft(function: str, *arguments: object) -> None:
    """Calls an OpenAL Soft function on the device. Does nothing with any other driver."""
    if hasattr(_openal(), "alcDevicePauseSOFT"):
        getattr(_openal(), function)(_driver().device._al_device, *arguments)


def _is_connected() -> bool:
    connected = ctypes.c_int(1)
    _call_openal_soft("alcGetIntegerv", _ALC_CONNECTED, 1, ctypes.byref(connected))
    return bool(connected.value)


@contextmanager
def _error_output_hidden() -> Iterator[None]:
    """Hides ALSA's errors about a missing device, which a screen reader would read out."""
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
