"""Measures the game's start and key answers on Windows Python under Wine, beside a bare window."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from testkit.wine.environment import open_wine
from testkit.wine.readers import start_stand_ins
from tools.bench.keyboard import Keyboard
from tools.bench.report import Measurement, Options, latency_rows, milliseconds
from tools.bench.speech_probes import NvdaProbe
from tools.bench.window_timer import GAME_FLAGS, WindowTimer
from tools.release.build_windows import freeze_under_wine

_BARE_WINDOW = Path(__file__).with_name("bare_window_nvda.py")
# A player has no COPAS_HOME, and finding the default folder takes time.
_IN_USUAL_FOLDER = ("env", "--unset=COPAS_HOME")
_IN_NEW_FOLDER = ("sh", "-c", 'COPAS_HOME=$(mktemp -dp .) exec "$@"', "sh")


def run(options: Options) -> Iterator[Measurement]:
    starts, turns, keys = (1, 1, 24) if options.short else (9, 2, 200)
    with open_wine() as wine, closing(Keyboard(wine.sandbox.env["DISPLAY"])) as keyboard:
        freeze_under_wine(wine, build := wine.sandbox.folder / "build")
        nvda, _, _ = start_stand_ins(wine)
        timer = WindowTimer(wine.sandbox, keyboard, NvdaProbe(nvda.log))
        copas = [*_IN_USUAL_FOLDER, *wine.python, "-m", "copas"]
        bare = [*_IN_USUAL_FOLDER, *wine.python, "-P", _BARE_WINDOW]
        first = [*_IN_NEW_FOLDER, *wine.python, "-m", "copas"]
        frozen = [*_IN_USUAL_FOLDER, "wine", build / "Copas/Copas.exe"]
        commands = [copas, first, frozen, bare]
        usual_start, first_start, frozen_start, bare_start = timer.time_starts(commands, starts)
        yield _start_row("Start to NVDA's first words", usual_start, bare_start)
        yield _start_row("The first start of all", first_start, bare_start)
        yield _start_row("A start of Copas.exe", frozen_start, bare_start)
        key_times = timer.time_keys([[*copas, *GAME_FLAGS], bare], turns, keys)
        # Those keys have left games to continue.
        yield _start_row("A start with saved games", *timer.time_starts([copas, bare], starts))
        yield from latency_rows("Key to NVDA", *(each.seconds for each in key_times))


def _start_row(measure: str, copas: float, bare: float) -> Measurement:
    return Measurement(f"{measure}, median", milliseconds(copas), milliseconds(bare))
