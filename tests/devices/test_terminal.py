"""Tests the game in a real pseudo-terminal."""

import sys
from contextlib import closing, contextmanager

import pytest

from testkit.waiting import STEP_TIMEOUT
from tests.devices.processes import NO_AUDIO, TerminalGame, copas_after

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


@contextmanager
def playing(sandbox, flags, first_words):
    flags += " --terminal --pace instant --seed 1"
    with closing(TerminalGame(sandbox, [*copas_after(NO_AUDIO), *flags.split()])) as terminal:
        terminal.hear(first_words)
        yield terminal


@pytest.fixture
def terminal(sandbox):
    with playing(sandbox, "--new --lang pt-BR --limit 40", "Rodada 1") as terminal:
        yield terminal


def test_a_whole_game_in_plain_lines(terminal):
    while not any("Revanche" in line for line in terminal.lines()):
        terminal.ask("\t")
        terminal.ask("\r")
        terminal.await_idle()
    terminal.master.write(b"\x03")
    assert terminal.process.wait(STEP_TIMEOUT) == 0
    assert b"\x1b" not in terminal.output
    assert terminal.is_restored()


def test_the_windows_keys_work_here_too(terminal):
    assert terminal.ask("\x1b[B") == "9 de paus"
    assert terminal.ask("\x1b[Z") == "3 de paus"
    assert terminal.ask("\x1b[5;2~").startswith("Início.")
    assert "Teclas da mesa." in terminal.ask("\x1bOP")
    assert terminal.ask("\x1b").startswith("Passe 3 cartas")
    assert terminal.ask("\x1b[1;5P").startswith("Regras do jogo.")


@pytest.mark.parametrize("paste", ["brb\rok\r", "\x1b[200~brb\nok\n\x1b[201~"])
def test_a_paste_is_text_and_an_unknown_key_is_not_escape(sandbox, paste):
    with playing(sandbox, "--lang en", "Main menu") as terminal:
        assert terminal.ask("s").startswith("Set up a game")
        for key, item in (("s", "Settings"), ("y", "Your name")):
            assert terminal.ask(key).startswith(item)
            terminal.ask("\r")
        assert terminal.ask(paste) == "brb ok"
        alt_left, alt_x, unheard_of = "\x1b[1;3D", "\x1bx", "\x1b[97;9u"
        assert terminal.ask(f"{alt_left}{alt_x}{unheard_of}\x1b[1;5D") == "ok"
        assert "Your name, brb ok," in terminal.ask("\r")


def test_a_paste_at_the_table_makes_no_move(sandbox):
    with playing(sandbox, "--new --no-passing --lang en", "Your turn") as terminal:
        terminal.ask("\t")
        terminal.press("ok\r")
        assert terminal.ask("s").startswith("Scores")
        assert not any(line.startswith("You, ") for line in terminal.lines())


def test_bindings_that_a_terminal_cannot_send_fall_back_there_and_stay_stored(sandbox):
    settings = sandbox.folder / "copas/settings.toml"
    settings.parent.mkdir()
    keys = '[keys]\nchoose = "ctrl+m"\nthis-item = "enter"\nhint = "ctrl+c"\nscores = "o"\n'
    settings.write_text(keys)
    with playing(sandbox, "--lang en", "A terminal cannot send") as terminal:
        assert "Round 1" in terminal.ask("\r")
        assert terminal.ask("o").startswith("Scores")
        terminal.ask("\x1b[18~")  # F7 changes a setting.
        terminal.master.write(b"\x04")
        assert terminal.process.wait(STEP_TIMEOUT) == 0
    assert keys in settings.read_text()
    assert "volume" in settings.read_text()
