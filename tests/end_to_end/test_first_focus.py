"""Tests that the window notices a focus that it is given at the moment it appears."""

from tests.devices.processes import NO_AUDIO, copas_after
from tests.end_to_end.window_game import WindowGame

# Focuses the window once it is mapped, and before pyglet has asked to hear of its focus.
FOCUS_AT_MAP = """
import subprocess
from pyglet.libs.x11 import xlib

select, masks = xlib.XSelectInput, []

def focus_and_select(display, window, mask):
    if masks[-1:] == [xlib.StructureNotifyMask]:
        subprocess.run(["xdotool", "windowfocus", "--sync", str(window)], check=True)
    masks.append(mask)
    return select(display, window, mask)

xlib.XSelectInput = focus_and_select
"""


def test_a_window_that_is_focused_as_it_appears_knows_it(sandbox):
    sandbox.start_screen()
    game = WindowGame(sandbox, copas_after(f"{NO_AUDIO}\n{FOCUS_AT_MAP}"), "--lang en")
    assert game.logged("focus") == ["gained"]
