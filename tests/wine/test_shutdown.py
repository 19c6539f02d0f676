"""Tests that the last move is saved at each of Windows' ways of ending a program."""

import subprocess

import pytest

from testkit.waiting import STEP_TIMEOUT
from testkit.wine.environment import windows_path
from testkit.wine.readers import STANDINS
from tests.devices.processes import SLOW_DISK, copas_after, has_saved_all

pytestmark = pytest.mark.xdist_group("wine")
PRELUDE = f"{SLOW_DISK}; import runpy; runpy.run_path({windows_path(STANDINS / 'ending.py')!r})"
GAME = "--new --lang en --no-passing"


@pytest.mark.parametrize("end", ["shutdown", "console-close"])
def test_the_window_saves_the_last_move(pc, end):
    game = pc.start(GAME, copas_after(PRELUDE, pc.wine.python))
    assert game.ask("Tab", "Return").startswith("You, ")
    (pc.sandbox.folder / "end-now").write_text(end)
    assert game.process.wait(STEP_TIMEOUT) == 0
    assert has_saved_all(pc.sandbox, game.said())


@pytest.mark.parametrize("end", ["log-off", "console-close", "control-break"])
def test_the_terminal_saves_the_last_move(pc, end):
    for path in pc.sandbox.folder.glob("copas/games/unfinished/*"):
        path.unlink()
    flags = f"{GAME} --terminal --seed 1 --pace instant".split()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = pc.sandbox.start([*copas_after(PRELUDE, pc.wine.python), *flags], **pipes)
    game.stdin.write(b"\t\n")
    game.stdin.flush()
    move = next(line.decode() for line in game.stdout if line.startswith(b"You, "))
    (pc.sandbox.folder / "end-now").write_text(end)
    assert game.wait(STEP_TIMEOUT) == 0
    assert has_saved_all(pc.sandbox, [move])
