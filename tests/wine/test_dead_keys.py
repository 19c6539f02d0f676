"""Tests dead keys in a text field. Wine makes none, so the test sends Windows' messages itself."""

import pytest

pytestmark = pytest.mark.xdist_group("wine")
SEND_TILDE = """
import sys, win32con, win32gui
win32gui.SendMessage(win32gui.FindWindow(None, "Copas"), getattr(win32con, sys.argv[1]), 126, 0)
"""


def test_backspace_on_a_pending_accent_erases_only_the_accent(pc):
    game = pc.start("--lang en")
    game.choose("Settings")
    game.choose("Your name")
    game.ask("j", "o")
    pc.wine.run_python("-c", SEND_TILDE, "WM_DEADCHAR")
    game.hear("accent")
    assert game.ask("BackSpace") == "accent, erased"
    pc.wine.run_python("-c", SEND_TILDE, "WM_CHAR")  # Windows types the accent after that key.
    assert "Your name, joe," in game.ask("e", "Return")
