"""Measures the installed game's start, key answers and memory on Linux, beside a bare window."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from testkit import ROOT
from testkit.sandbox import Sandbox, open_sandbox
from testkit.wheel import install_wheel
from tools.bench.keyboard import Keyboard
from tools.bench.report import Measurement, Options, latency_rows, milliseconds
from tools.bench.speech_probes import SpeechDispatcherProbe
from tools.bench.window_timer import GAME_FLAGS, Command, WindowTimer

_BARE_WINDOW = Path(__file__).with_name("bare_window_linux.py")


@contextmanager
def open_desktop() -> Iterator[tuple[Sandbox, WindowTimer]]:
    """Starts a sandbox with a screen, audio and a session bus, and a timer for its windows."""
    with open_sandbox() as sandbox:
        sandbox.start_screen()
        sandbox.start_audio()
        sandbox.start_bus()
        with closing(Keyboard(sandbox.env["DISPLAY"])) as keyboard:
            yield sandbox, WindowTimer(sandbox, keyboard, SpeechDispatcherProbe(sandbox))


def install(home: Path, checkout: Path) -> tuple[Command, Command]:
    """Installs a checkout, and returns the commands for Copas and for a bare window beside it."""
    home.mkdir()
    copas = install_wheel(home, checkout)
    # A player has no COPAS_HOME, and finding the default folder takes time.
    at_home = ["env", "--unset=COPAS_HOME", f"HOME={home}"]
    return [*at_home, copas], [*at_home, copas.with_name("python"), "-P", _BARE_WINDOW]


def run(options: Options) -> Iterator[Measurement]:
    starts, turns, keys = (2, 1, 24) if options.short else (15, 3, 200)
    with open_desktop() as (sandbox, timer):
        copas, bare = install(sandbox.folder / "this", ROOT)
        versions = {"": copas}  # By the suffix of their rows.
        if options.against:
            other, _ = install(sandbox.folder / "other", options.against.resolve())
            versions[f" ({options.against})"] = other

        bare_start, *start_times = timer.time_starts([bare, *versions.values()], starts)
        games = [[*command, *GAME_FLAGS] for command in versions.values()]
        bare_keys, *key_times = timer.time_keys([bare, *games], turns, keys)
        bare_memory = f"{bare_keys.megabytes:.0f} MB"
        for suffix, start, times in zip(versions, start_times, key_times, strict=True):
            measure = f"Start to first words{suffix}, median"
            yield Measurement(measure, milliseconds(start), milliseconds(bare_start))
            yield from latency_rows(f"Key to speech{suffix}", times.seconds, bare_keys.seconds)
            yield Measurement(f"Memory in play{suffix}", f"{times.megabytes:.0f} MB", bare_memory)

        [experts] = timer.time_keys([[*games[0], "--level", "expert"]], 1, keys)
        yield Measurement("Memory in play against three experts", f"{experts.megabytes:.0f} MB")
