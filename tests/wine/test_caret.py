"""Tests the system caret, by reading it from another process as a screen magnifier does."""

import pytest

pytestmark = pytest.mark.xdist_group("wine")
READ_CARET = """
import ctypes, win32gui
user, window = ctypes.windll.user32, win32gui.FindWindow(None, "Copas")
info = (ctypes.c_int * 18)(72)  # A GUITHREADINFO, which starts with its size.
assert user.GetGUIThreadInfo(user.GetWindowThreadProcessId(window, None), info)
owner, (left, top, _, bottom) = info[12], info[14:]
assert owner == window, list(info)
print(left, top, bottom)
"""
LINE = 36  # In pixels, at the usual sizes of window and type.


def test_the_caret_follows_the_cursor_in_a_menu_and_in_the_hand(pc):
    game = pc.start("--lang en")

    def caret_after(*keys):
        game.ask(*keys)
        game.await_idle()
        return [*map(int, pc.wine.run_python("-c", READ_CARET).split())]

    assert caret_after("Down")[1:] == [2 * LINE, 3 * LINE]
    left, *lines = caret_after("Home", "Return", "Home")
    assert lines == [6 * LINE, 7 * LINE]
    further, *same = caret_after("Down")
    assert further > left + LINE
    assert same == lines
