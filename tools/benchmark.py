"""Measures the installed game beside a bare pyglet window. Run: python -m tools.benchmark"""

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

from tools.keyboard import Keyboard
from tools.rig import PATIENCE, Rig, open_rig
from tools.wheel import install_wheel

STARTS = 15
PRESSES = 1000
IDLE_SECONDS = 20
# Moves, and questions with short and long answers. Every one of them speaks.
KEYS = ("Tab", "c", "Return", "Down", "h", "Tab", "Return", "i", "s", "Right", "l", "t")
GAME = ("--new", "--lang", "en", "--pace", "instant", "--seed", "1", "--limit", "2000")

Command = Sequence[object]


class Ear(Protocol):
    def next(self) -> tuple[float, str]:
        """The next text spoken, and when."""

    def until_quiet(self, seconds: float) -> list[str]: ...


class SocketEar:
    """Takes speech-dispatcher's place, and notes when each text arrives."""

    def __init__(self, rig: Rig) -> None:
        self._heard: SimpleQueue[tuple[float, str]] = SimpleQueue()
        self._server = socket.socket(socket.AF_UNIX)
        self._server.bind(rig.env["SPEECHD_ADDRESS"].removeprefix("unix_socket:"))
        self._server.listen()
        Thread(target=self._serve, daemon=True).start()

    def next(self) -> tuple[float, str]:
        return self._heard.get(timeout=PATIENCE)

    def until_quiet(self, seconds: float) -> list[str]:
        texts = []
        with suppress(Empty):
            while True:
                texts.append(self._heard.get(timeout=seconds)[1])
        return texts

    def _serve(self) -> None:
        while True:
            client, _ = self._server.accept()
            with client, client.makefile("rb") as lines, suppress(OSError):
                for line in lines:
                    if line == b"SPEAK\r\n":
                        client.sendall(b"230 OK\r\n")
                        text = lines.readline()
                        self._heard.put((time.time(), text.decode()))
                        lines.readline()
                    client.sendall(b"250-ear\r\n250 OK\r\n")


def percentiles(seconds: Sequence[float]) -> str:
    slowest = quantiles(seconds, n=100)[-1]
    return f"median {median(seconds) * 1000:.2f} ms, 99th percentile {slowest * 1000:.2f} ms"


def megabytes(process: subprocess.Popen[bytes]) -> float:
    """Resident memory, shared libraries included, in units of 1024 by 1024 bytes."""
    return psutil.Process(process.pid).memory_info().rss / 2**20


class Bench:
    def __init__(self, rig: Rig, keyboard: Keyboard, ear: Ear) -> None:
        self._rig, self._keyboard, self._ear = rig, keyboard, ear

    def first_words(self, command: Command) -> float:
        started = time.time()
        process = self._rig.start(command)
        heard, _ = self._ear.next()
        self._rig.stop(process)
        self._ear.until_quiet(0.1)
        return heard - started

    @contextmanager
    def running(self, command: Command) -> Iterator[subprocess.Popen[bytes]]:
        process = self._rig.start(command)
        self._ear.next()
        self._rig.focus()
        self._ear.until_quiet(2)
        yield process
        self._rig.stop(process)

    def key_delays(self) -> list[float]:
        """The pauses are random, so that keys also land while the window is being drawn."""
        random, delays = Random(1), []
        for key in islice(cycle(KEYS), PRESSES):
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
            if any("opens the menu" in text for text in texts):
                return sizes


def main() -> None:
    with open_rig() as rig:
        rig.start_screen()
        rig.start_audio()
        del rig.env["COPAS_HOME"]  # A player has none, and finding the usual folder takes time.
        copas = install_wheel(rig.folder)
        bare = [copas.with_name("python"), "-P", Path(__file__).with_name("bare_window.py")]
        commands = {"Bare window": bare, "Copas": [copas, *GAME]}
        commands["Copas against experts"] = [copas, *GAME, "--level", "expert"]
        with closing(Keyboard(rig.env["DISPLAY"])) as keyboard:
            bench = Bench(rig, keyboard, SocketEar(rig))
            starts = [[bench.first_words(each) for each in (bare, [copas])] for _ in range(STARTS)]
            bare_start, own_start = map(median, zip(*starts, strict=True))
            print(
                f"First words: bare window {bare_start:.3f} s, Copas {own_start:.3f} s, "
                f"{own_start / bare_start:.2f} times"
            )
            for name, command in commands.items():
                with bench.running(command) as process:
                    print(f"{name}, key to speech: {percentiles(bench.key_delays())}")
                    print(f"{name}, waiting: {bench.idle_share(process):.2f}% of a core")
                    print(f"{name}, memory: {megabytes(process):.1f} MB", flush=True)
            with bench.running(commands["Copas"]) as process:
                sizes = bench.memory_by_round(process)
            print(
                f"Copas, memory in a game to 2000: {sizes[9]:.1f} MB after round 10, "
                f"{sizes[-1]:.1f} MB after round {len(sizes)}"
            )


if __name__ == "__main__":
    main()
