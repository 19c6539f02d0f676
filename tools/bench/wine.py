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

_BARE_WINDOW = Path(__file__).with_name("bare_window_nvda.py")


def run(options: Options) -> Iterator[Measurement]:
    starts, turns, keys = (1, 1, 24) if options.short else (9, 2, 200)
    with open_wine() as wine, closing(Keyboard(wine.sandbox.env["DISPLAY"])) as keyboard:
        nvda, _, _ = start_stand_ins(wine)
        timer = WindowTimer(wine.sandbox, keyboard, NvdaProbe(nvda.log))
        copas, bare = [*wine.python, "-m", "copas"], [*wine.python, "-P", _BARE_WINDOW]
        start_times = timer.time_starts([copas, bare], starts)
        yield Measurement("Start to NVDA's first words, median", *map(milliseconds, start_times))
        key_times = timer.time_keys([[*copas, *GAME_FLAGS], bare], turns, keys)
        yield from latency_rows("Key to NVDA", *(each.seconds for each in key_times))
