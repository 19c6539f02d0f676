"""The installed wheel in a real pseudo-terminal."""

import os
import pty
import select
import termios

import pytest

from tests.end_to_end.desk import record
from tools.rig import wait_for


class Terminal:
    def __init__(self, rig, command):
        self.master, self.slave = pty.openpty()
        self.process = rig.start(command, stdin=self.slave, stdout=self.slave, stderr=self.slave)
        self.output = b""

    def lines(self):
        while select.select([self.master], [], [], 0)[0]:
            self.output += os.read(self.master, 65536)
        return self.output[: self.output.rfind(b"\n") + 1].decode().splitlines()

    def ask(self, keys):
        before = len(self.lines())
        os.write(self.master, keys.encode())
        return wait_for(lambda: self.lines()[before:], f"an answer to {keys!r}")[0]


@pytest.fixture
def terminal(rig, installed):
    rig.start_audio()
    flags = "--terminal --new --lang pt-BR --pace instant --seed 1 --limit 40"
    terminal = Terminal(rig, [installed, *flags.split()])
    wait_for(lambda: any("Rodada 1" in line for line in terminal.lines()), "the deal")
    yield terminal
    os.close(terminal.master)
    os.close(terminal.slave)


def test_a_whole_game_in_plain_lines(terminal):
    while not any("Esc abre o menu" in line for line in terminal.lines()):
        terminal.ask("\t")
        terminal.ask("\r")
    os.write(terminal.master, b"\x03")
    assert terminal.process.wait(30) == 0
    assert b"\x1b" not in terminal.output
    assert termios.tcgetattr(terminal.slave)[3] & termios.ECHO


def test_the_windows_keys_work_here_too(terminal):
    assert terminal.ask("\x1b[B") == "9 de paus"
    assert terminal.ask("\x1b[Z") == "3 de paus"
    assert terminal.ask("\x1b[5;2~").startswith("Início.")
    assert terminal.ask("\x1bOP").startswith("Teclas da mesa.")
    assert terminal.ask("\x1b").startswith("Passe 3 cartas")
    assert terminal.ask("\x1b[1;5P").startswith("Regras do jogo.")


def test_cues_play_in_the_terminal(rig, terminal):
    assert abs(record(rig, lambda: terminal.ask(" "))).max() > 0.02
