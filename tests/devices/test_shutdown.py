"""Tests that a signal or a closed terminal lets the last save finish.

The window has such tests in tests/end_to_end, and Windows in tests/wine.
"""

import signal
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from testkit.waiting import STEP_TIMEOUT
from tests.devices.processes import (
    NO_AUDIO,
    SIGNALS,
    SLOW_DISK,
    TerminalGame,
    copas_after,
    has_saved_all,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no such signals")
GAME = ("--terminal", "--new", "--seed", "1", "--no-passing", "--pace", "instant", "--lang", "en")
# Makes it the controlling terminal, as a shell does, so that closing it sends SIGHUP.
OWN_TERMINAL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"


@contextmanager
def after_a_move(sandbox, prelude=""):
    command = copas_after("\n".join([SLOW_DISK, NO_AUDIO, prelude]))
    with closing(TerminalGame(sandbox, [*command, *GAME])) as terminal:
        terminal.hear("Your turn")
        terminal.ask("\t")
        assert terminal.ask("\r").startswith("You, ")
        yield terminal


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_even_if_repeated_saves_the_move_and_restores_the_terminal(sandbox, name):
    with after_a_move(sandbox) as terminal:
        for _ in range(2):
            terminal.process.send_signal(signal.Signals[name])
        assert terminal.process.wait(STEP_TIMEOUT) == 0
        assert has_saved_all(sandbox, terminal.lines())
        assert terminal.is_restored()


def test_closing_the_terminal_saves_the_move(sandbox):
    with after_a_move(sandbox, OWN_TERMINAL) as terminal:
        said = terminal.lines()
    assert terminal.process.wait(STEP_TIMEOUT) == 0
    assert has_saved_all(sandbox, said)


def test_a_signal_saves_the_move_while_piped_keys_are_awaited(sandbox):
    game = sandbox.start(
        [*copas_after(SLOW_DISK), *GAME], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    game.stdin.write(b"\t\n")
    game.stdin.flush()
    move = next(line.decode() for line in game.stdout if line.startswith(b"You, "))
    game.terminate()
    assert game.wait(STEP_TIMEOUT) == 0
    assert has_saved_all(sandbox, [move])


def test_under_nohup_a_hangup_is_still_ignored(sandbox):
    with after_a_move(sandbox, "signal.signal(signal.SIGHUP, signal.SIG_IGN)") as terminal:
        terminal.process.send_signal(signal.SIGHUP)
        assert terminal.ask("s").startswith("Scores")
        assert terminal.process.poll() is None


def test_a_game_that_cannot_close_is_ended_all_the_same(sandbox):
    stuck = "CuePlayer.close = lambda self: time.sleep(9999)"
    soon = "from copas.devices import shutdown; shutdown.GRACE_SECONDS = 0.1"
    with after_a_move(sandbox, f"{stuck}; {soon}") as terminal:
        terminal.process.terminate()
        assert terminal.process.wait(STEP_TIMEOUT) == 1
