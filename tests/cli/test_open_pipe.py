"""Drives Copas as a program would that keeps its pipe open and waits for each answer.

On Windows, a library that loads while a thread waits on that pipe can hang.
"""

import json
import subprocess
from queue import SimpleQueue
from threading import Thread

import pytest

from copas import Game
from testkit.waiting import STEP_TIMEOUT
from tests.devices.processes import copas_after

# Loads the libraries once the game is waiting on the pipe, as a hint or an invitation would.
LATE_LIBRARIES = """
import os, threading, time
import copas.cli.play
copas.cli.play.load_neural_networks = lambda: None
real_read = os.read

def load():
    time.sleep(0.5)  # Lets the read begin. If this is too short, the test can pass but not fail.
    import miniaudio, numpy
    print("Loaded", flush=True)

def read(*arguments):
    os.read = real_read
    threading.Thread(target=load, daemon=True).start()
    return real_read(*arguments)

os.read = read
"""


class PipedCopas:
    """A Copas process whose input stays open, and whose output is read line by line."""

    def __init__(self, arguments, prelude):
        command = [*copas_after(prelude), *arguments.split()]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._lines = SimpleQueue()
        self.reader = Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line.decode(errors="replace"))

    def send(self, text):
        self.process.stdin.write(text.encode())
        self.process.stdin.flush()

    def line_with(self, text):
        while text not in (line := self._lines.get(timeout=STEP_TIMEOUT)):
            pass
        return line

    def exit_status(self):
        self.process.stdin.close()
        return self.process.wait(STEP_TIMEOUT)


@pytest.fixture
def start():
    started = []

    def start(arguments, prelude=""):
        started.append(PipedCopas(arguments, prelude))
        return started[-1]

    yield start
    for copas in started:
        with copas.process:
            copas.process.kill()
            copas.reader.join(STEP_TIMEOUT)


def test_libraries_load_while_the_terminal_game_waits_for_a_key(start):
    copas = start("--terminal --new --pace instant --seed 1 --lang en", LATE_LIBRARIES)
    copas.line_with("Loaded")
    copas.send("h")
    hand = copas.line_with("Hearts: ")
    if "Round 1." in hand:  # On a busy machine, the deal is told after the libraries have loaded.
        hand = copas.line_with("Hearts: ")
    assert hand.startswith("Clubs: 3, 9, ace.")
    assert copas.exit_status() == 0


def test_a_bot_that_needs_numpy_answers_before_its_input_ends(start):
    hand = [str(card) for card in Game(seed=1).hand(0)]
    request = {"ask": "pass", "rules": {}, "seat": 0, "scores": [0] * 4, "pass_offset": 1}
    copas = start("bot --level hard")
    copas.send(json.dumps(request | {"hand": hand}) + "\n")
    assert len(set(json.loads(copas.line_with("cards"))["cards"]) & set(hand)) == 3
    assert copas.exit_status() == 0
