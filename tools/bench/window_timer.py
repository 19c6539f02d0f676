"""Times a program in its window from outside: from its start, or from a key, until it speaks."""

import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import NamedTuple

import psutil

from testkit.sandbox import Sandbox
from testkit.waiting import wait_for
from tools.bench.keyboard import Keyboard
from tools.bench.speech_probes import SpeechProbe

# The flags that start a game long enough for any number of keys.
GAME_FLAGS = ("--new", "--lang", "en", "--pace", "instant", "--seed", "1", "--limit", "2000")
# Moves, and questions with short and long answers. Every one of them speaks.
KEYS = ("Tab", "c", "Return", "Down", "h", "Tab", "Return", "i", "s", "Right", "l", "t")

Command = Sequence[object]


class KeyTimes(NamedTuple):
    """Holds the seconds from each key to speech, and the program's memory after the last."""

    seconds: list[float]
    megabytes: float


class WindowTimer:
    """Starts programs in a sandbox, presses their keys, and times their speech at a probe.

    Where it is given several commands they take turns, so that a noisy minute falls on them all.
    """

    def __init__(self, sandbox: Sandbox, keyboard: Keyboard, probe: SpeechProbe) -> None:
        self._sandbox = sandbox
        self._keyboard = keyboard
        self._probe = probe

    def time_starts(self, commands: Sequence[Command], starts: int) -> list[float]:
        """Returns each command's median seconds from its start to its first words."""
        for command in commands:
            self._warm_up(command)
        turns = [[self._time_start(command) for command in commands] for _ in range(starts)]
        return [median(seconds) for seconds in zip(*turns, strict=True)]

    def time_keys(
        self, commands: Sequence[Command], turns: int, keys: int, *, stays_busy: bool = False
    ) -> list[KeyTimes]:
        """Starts each command `turns` times, and presses that many keys each time."""
        results = [KeyTimes([], 0.0) for _ in commands]
        for index, command in [*enumerate(commands)] * turns:
            with self.running(command, stays_busy=stays_busy) as process:
                seconds = results[index].seconds + self._press_keys(keys)
                megabytes = psutil.Process(process.pid).memory_info().rss / 2**20
                results[index] = KeyTimes(seconds, megabytes)
        return results

    def time_key(self, key: str, quiet_seconds: float) -> tuple[float, str]:
        """Presses a key, and returns the seconds until its answer, and the answer's text."""
        pressed = self._keyboard.press(key)
        spoken, text = self._probe.next_speech()
        self._probe.skip_until_quiet(quiet_seconds)
        return spoken - pressed, text

    def skip_until_quiet(self, seconds: float) -> None:
        """Discards speech that no key has caused."""
        self._probe.skip_until_quiet(seconds)

    @contextmanager
    def running(
        self, command: Command, *, stays_busy: bool = False
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Starts a program, and waits until it has loaded what it loads in the background.

        One that `stays_busy` never goes idle, so it is given a few seconds instead.
        """
        process = self._sandbox.start(command)
        self._probe.next_speech()
        self._sandbox.focus()
        if not stays_busy:
            wait_for(lambda: psutil.Process(process.pid).cpu_percent(1) < 5, "the program to idle")
        self._probe.skip_until_quiet(4 if stays_busy else 1)
        yield process
        self._stop(process)

    def _warm_up(self, command: Command) -> None:
        """Fills the caches, and skips the welcome, which would otherwise come at every start."""
        process = self._sandbox.start(command)
        self._probe.next_speech()
        self._sandbox.focus()
        self._keyboard.press("Escape")
        self._probe.skip_until_quiet(1)
        self._stop(process)

    def _time_start(self, command: Command) -> float:
        started = time.time()
        process = self._sandbox.start(command)
        spoken, _ = self._probe.next_speech()
        self._stop(process)
        return spoken - started

    def _press_keys(self, count: int) -> list[float]:
        # The pauses are random, so that keys also land while the window is being drawn.
        random = Random(1)
        keys = islice(cycle(KEYS), count)
        return [self.time_key(key, random.uniform(0.02, 0.15))[0] for key in keys]

    def _stop(self, process: subprocess.Popen[bytes]) -> None:
        self._sandbox.stop(process)
        self._probe.skip_until_quiet(0.1)  # Or its last words would count for the next program.
