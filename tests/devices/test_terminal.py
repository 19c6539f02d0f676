"""The game in a real pseudo-terminal."""

import sys
from contextlib import closing

import pytest

from tests.devices.processes import NO_AUDIO, Terminal, copas_after
from tools.rig import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


@pytest.fixture
def terminal(rig):
    flags = "--terminal --new --lang pt-BR --pace instant --seed 1 --limit 40"
    with closing(Terminal(rig, [*copas_after(NO_AUDIO), *flags.split()])) as terminal:
        terminal.hear("Rodada 1")
        yield terminal


def test_a_whole_game_in_plain_lines(terminal):
    while not any("Esc abre o menu" in line for line in terminal.lines()):
        terminal.ask("\t")
        terminal.ask("\r")
    terminal.master.write(b"\x03")
    assert terminal.process.wait(PATIENCE) == 0
    assert b"\x1b" not in terminal.output
    assert terminal.is_restored()


def test_the_windows_keys_work_here_too(terminal):
    assert terminal.ask("\x1b[B") == "9 de paus"
    assert terminal.ask("\x1b[Z") == "3 de paus"
    assert terminal.ask("\x1b[5;2~").startswith("Início.")
    assert terminal.ask("\x1bOP").startswith("Teclas da mesa.")
    assert terminal.ask("\x1b").startswith("Passe 3 cartas")
    assert terminal.ask("\x1b[1;5P").startswith("Regras do jogo.")
