"""Tests the window's clipboard on Windows while another program holds it."""

import subprocess
from contextlib import contextmanager

import pytest

from testkit.waiting import STEP_TIMEOUT

pytestmark = pytest.mark.xdist_group("wine")
# Holds the clipboard until its input ends.
HOLD = """
import sys
sys.modules["_wmi"] = None
import pyperclip, win32clipboard, win32gui
pyperclip.copy("Olá, João")
win32clipboard.OpenClipboard(win32gui.CreateWindow("STATIC", "", 0, 0, 0, 0, 0, 0, 0, 0, None))
print("held", flush=True)
sys.stdin.read()
win32clipboard.CloseClipboard()
"""


@contextmanager
def held_clipboard(pc):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    holder = pc.sandbox.start([*pc.wine.python, "-c", HOLD], **pipes)
    assert holder.stdout.readline().strip() == b"held", holder.stderr.read()
    yield
    holder.stdin.close()
    assert holder.wait(STEP_TIMEOUT) == 0


def test_a_copy_that_another_program_prevents_is_reported(pc):
    game = pc.start()
    with held_clipboard(pc):
        game.press("F4")
        game.hear("The copy failed: another program is using the clipboard.")
    assert not any("Copied" in line for line in game.said())


def test_a_paste_that_another_program_prevents_is_reported_and_works_afterwards(pc):
    game = pc.start("--lang en")
    game.choose("Settings")
    game.choose("Your name")
    with held_clipboard(pc):
        game.press("ctrl+v")
        game.hear("Another program is using the clipboard.")
    assert game.ask("ctrl+v") == "Olá, João"
