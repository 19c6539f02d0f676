"""Moves the focus between windows under Wine, and waits for the window's own menu."""

from testkit.waiting import STEP_TIMEOUT

# Ends once the window with that title is in front, and Copas has been told so.
AWAIT_FRONT = f"""
import sys, time, win32gui
deadline = time.time() + {STEP_TIMEOUT}
while (front := win32gui.GetWindowText(win32gui.GetForegroundWindow())) != sys.argv[1]:
    assert time.time() < deadline, front
    time.sleep(0.05)
win32gui.SendMessage(win32gui.FindWindow(None, "Copas"), 0, 0, 0)
"""
AWAIT_MENU = f"""
import ctypes, time
user, deadline = ctypes.windll.user32, time.time() + {STEP_TIMEOUT}
while not user.IsWindowVisible(user.FindWindowW("#32768", None)):
    assert time.time() < deadline, "the window's menu did not open"
    time.sleep(0.05)
"""


def go_to_the_desktop(pc):
    """Takes the focus from every window, as a step between any two.

    If the focus went straight from one to the other, the window that lost it might undo the change.
    """
    root = pc.sandbox.run("xdotool", "search", "--maxdepth", 0, "--name", "").strip()
    pc.sandbox.run("xdotool", "windowfocus", root)
    pc.wine.run_python("-c", AWAIT_FRONT, "")
