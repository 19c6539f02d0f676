"""Measures the installed game beside a bare pyglet window. Run: python -m tools.bench.linux"""

import argparse
import re
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from statistics import median, quantiles
from threading import Thread
from typing import Protocol

import psutil

from testkit import ROOT
from testkit.sandbox import Sandbox, open_sandbox
from testkit.waiting import STEP_TIMEOUT, wait_for
from testkit.wheel import install_wheel
from tools.bench.keyboard import Keyboard

STARTS = 15
# The programs take turns, so that a noisy minute falls on them all.
TURNS, SHORT_TURNS = 4, 2
KEYS_A_TURN = 250
IDLE_SECONDS = 20
# Moves, and questions with short and long answers. Every one of them speaks.
KEYS = ("Tab", "c", "Return", "Down", "h", "Tab", "Return", "i", "s", "Right", "l", "t")
GAME = ("--new", "--lang", "en", "--pace", "instant", "--seed", "1", "--limit", "2000")
BARE = "Bare window"

Command = Sequence[object]
Programs = dict[str, Command]  # The first is the yardstick.


class Ear(Protocol):
    """What hears a program's speech."""

    def next(self) -> tuple[float, str]:
        """The next text spoken, and when."""

    def until_quiet(self, seconds: float) -> list[str]: ...


class SocketEar:
    """A stand-in for speech-dispatcher that notes when each text arrives, and ends it at once."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._heard: SimpleQueue[tuple[float, str]] = SimpleQueue()
        self._server = socket.socket(socket.AF_UNIX)
        self._server.bind(sandbox.env["SPEECHD_ADDRESS"].removeprefix("unix_socket:"))
        self._server.listen()
        Thread(target=self._serve, daemon=True).start()

    def next(self) -> tuple[float, str]:
        return self._heard.get(timeout=STEP_TIMEOUT)

    def until_quiet(self, seconds: float) -> list[str]:
        texts = []
        with suppress(Empty):
            while True:
                texts.append(self._heard.get(timeout=seconds)[1])
        return texts

    def _serve(self) -> None:
        while True:
            client, _ = self._server.accept()
            reports_ends = False
            with client, client.makefile("rb") as lines, suppress(OSError):
                for number, line in enumerate(lines, 1):
                    reports_ends |= b"NOTIFICATION END on" in line
                    reply = "250-ear\r\n250 OK\r\n"
                    if line == b"SPEAK\r\n":
                        client.sendall(b"230 OK\r\n")
                        text = lines.readline()
                        self._heard.put((time.time(), re.sub("<.*?>", "", text.decode())))
                        lines.readline()
                        reply = f"225-{number}\r\n225 OK\r\n"
                        reply += f"702-{number}\r\n702-1\r\n702 END\r\n" * reports_ends
                    client.sendall(reply.encode())


def print_ratios(measure: str, unit: str, figures: dict[str, float]) -> None:
    """Each figure, and its ratio to the first."""
    yardstick = next(iter(figures.values()))
    print(measure)
    for name, figure in figures.items():
        print(f"  {name}: {figure:.2f} {unit}, {figure / yardstick:.2f} times", flush=True)


def print_differences(measure: str, figures: dict[str, float]) -> None:
    """Each figure in milliseconds, and how far it is from the first."""
    yardstick = next(iter(figures.values()))
    print(measure)
    for name, figure in figures.items():
        print(f"  {name}: {figure:.2f} ms, {figure - yardstick:+.2f} ms", flush=True)


def megabytes(process: subprocess.Popen[bytes]) -> float:
    """Resident memory, shared libraries included, in units of 1024 by 1024 bytes."""
    return psutil.Process(process.pid).memory_info().rss / 2**20


class Bench:
    def __init__(self, sandbox: Sandbox, keyboard: Keyboard, ear: Ear) -> None:
        self._rig = sandbox
        self._keyboard = keyboard
        self._ear = ear

    def first_words(self, command: Command) -> float:
        started = time.time()
        process = self._rig.start(command)
        heard, _ = self._ear.next()
        self._rig.stop(process)
        self._ear.until_quiet(0.1)
        return heard - started

    @contextmanager
    def running(self, command: Command, rests: bool = True) -> Iterator[subprocess.Popen[bytes]]:
        process = self._rig.start(command)
        self._ear.next()
        self._rig.focus()
        # Until it has loaded all that it loads in the background.
        if rests:
            wait_for(lambda: psutil.Process(process.pid).cpu_percent(1) < 5, "the program to rest")
        self._ear.until_quiet(1 if rests else 4)
        yield process
        self._rig.stop(process)

    def key_delays(self) -> list[float]:
        """The pauses are random, so that keys also land while the window is being drawn."""
        random, delays = Random(1), []
        for key in islice(cycle(KEYS), KEYS_A_TURN):
            pressed = self._keyboard.press(key)
            delays.append(self._ear.next()[0] - pressed)
            self._ear.until_quiet(random.uniform(0.02, 0.15))
        return delays

    def idle_share(self, process: subprocess.Popen[bytes]) -> float:
        self._ear.until_quiet(3)
        return psutil.Process(process.pid).cpu_percent(IDLE_SECONDS)

    def memory_by_round(self, process: subprocess.Popen[bytes]) -> list[float]:
        sizes: list[float] = []
        while True:
            self._keyboard.press("Tab")
            self._keyboard.press("Return")
            texts = self._ear.until_quiet(0.05)
            sizes += [megabytes(process) for text in texts if "End of the round" in text]
            if any("Game over" in text for text in texts):
                return sizes


def print_starts(bench: Bench, programs: Programs) -> None:
    for command in programs.values():
        bench.first_words(command)  # A first start fills caches.
    starts = [[bench.first_words(each) for each in programs.values()] for _ in range(STARTS)]
    medians = [median(seconds) * 1000 for seconds in zip(*starts, strict=True)]
    print_ratios("Start to first words, median", "ms", dict(zip(programs, medians, strict=True)))


def print_key_delays(bench: Bench, programs: Programs, turns: int = TURNS) -> dict[str, float]:
    """Returns each program's memory at the end of its last turn."""
    delays: dict[str, list[float]] = {name: [] for name in programs}
    memory = {}
    for name, command in [*programs.items()] * turns:
        with bench.running(command) as process:
            delays[name] += [seconds * 1000 for seconds in bench.key_delays()]
            memory[name] = megabytes(process)
    print_ratios("Key to speech, median", "ms", {n: median(each) for n, each in delays.items()})
    slowest = {name: quantiles(each, n=100)[-1] for name, each in delays.items()}
    print_differences("Key to speech, 99th percentile", slowest)
    return memory


def print_waiting_and_growth(bench: Bench, programs: Programs) -> None:
    print("Processor while waiting")
    for name, command in programs.items():
        with bench.running(command) as process:
            print(f"  {name}: {bench.idle_share(process):.2f}% of a core", flush=True)
    with bench.running(programs["Copas"]) as process:
        sizes = bench.memory_by_round(process)
    growth = {"After round 10": sizes[9], f"After round {len(sizes)}": sizes[-1]}
    print_ratios("Memory in a game to 2000", "MB", growth)


def install(folder: Path, sources: dict[str, Path]) -> Programs:
    """Each has a home of its own and, as a player has, no COPAS_HOME: finding one takes time."""
    programs: Programs = {}
    for number, (name, source) in enumerate(sources.items()):
        (home := folder / f"program-{number}").mkdir()
        copas = install_wheel(home, source)
        at_home = ["env", "--unset=COPAS_HOME", f"HOME={home}"]
        bare = Path(__file__).with_name("bare_window.py")
        programs.setdefault(BARE, [*at_home, copas.with_name("python"), "-P", bare])
        programs[name] = [*at_home, copas]
    return programs


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.linux", description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout or wheel, to measure too")
    parser.add_argument("--short", action="store_true", help="only start-up, and half of the keys")
    options = parser.parse_args()
    sources = {"Copas": ROOT}
    if options.against:
        sources[str(options.against)] = options.against.resolve()
    with open_sandbox() as sandbox:
        sandbox.start_screen()
        sandbox.start_audio()
        sandbox.start_bus()
        menus = install(sandbox.folder, sources)
        games = menus | {name: [*menus[name], *GAME] for name in sources}
        if not options.short:
            games["Copas against experts"] = [*games["Copas"], "--level", "expert"]
        with closing(Keyboard(sandbox.env["DISPLAY"])) as keyboard:
            bench = Bench(sandbox, keyboard, SocketEar(sandbox))
            print_starts(bench, menus)
            memory = print_key_delays(bench, games, SHORT_TURNS if options.short else TURNS)
            print_ratios(f"Memory after {KEYS_A_TURN} keys", "MB", memory)
            if not options.short:
                print_waiting_and_growth(bench, games)


if __name__ == "__main__":
    main()
