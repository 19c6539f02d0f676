"""Checks what the window tells the game of each key. Every platform's window must pass these."""

from testkit.logs import complete_lines
from testkit.waiting import wait_for
from tests.devices.processes import copas_after

ACTIVITY = "note_key_activity"  # The call for a key that needs no answer.
_SPY = """
import sys
from copas.ui.app import App

def spy(name):
    def call(app, *arguments):
        if sys._getframe(1).f_locals.get("self") is not app:  # One of these may call another.
            with open("keys.txt", "a", encoding="utf-8", newline="") as log:
                print(name, *arguments, file=log)
        real(app, *arguments)
    real = getattr(App, name)
    setattr(App, name, call)

for name in ("press", "shift", "note_key_activity", "type"):
    spy(name)
"""


def spied_copas(python):
    """Returns a command that runs Copas, and logs each key call on `App` to keys.txt."""
    return copas_after(_SPY, python)


def calls_for(sandbox, *steps):
    """Runs these xdotool steps, and returns the calls on `App` that they cause."""
    log = sandbox.folder / "keys.txt"
    log.unlink(missing_ok=True)
    sandbox.run("xdotool", "key", "F11", *steps, "key", "F12")
    wait_for(lambda: "press f12" in complete_lines(log), "the last key")
    calls = complete_lines(log)
    return calls[calls.index("press f11") + 1 : -1]


def hold(sandbox, key, until):
    sandbox.run("xdotool", "keydown", key)
    try:
        wait_for(until, f"{key} to repeat")
    finally:
        sandbox.run("xdotool", "keyup", key)


def check_that_every_key_is_reported(sandbox):
    def key_calls(*keys):
        return [call for call in calls_for(sandbox, "key", *keys) if not call.startswith("type")]

    assert key_calls("semicolon", "alt+x") == ["press unknown", ACTIVITY, "press unknown"]
    assert key_calls("shift+Left", "ctrl+Up") == [
        *("shift", "press shift+left", "press ctrl", "press ctrl+up")
    ]
    # These switch the keyboard's layout on Windows, and must not pause the game.
    assert key_calls("alt+shift", "ctrl+shift") == [ACTIVITY, ACTIVITY, "press ctrl", ACTIVITY]
    assert key_calls("Caps_Lock", "Caps_Lock") == [ACTIVITY] * 2
    number_pad = ("80", "88", "83", "85", "79")  # With Num Lock off.
    assert key_calls(*number_pad) == [f"press {k}" for k in ("up", "down", "left", "right", "home")]
    log = sandbox.folder / "keys.txt"
    log.unlink()
    hold(sandbox, "Tab", until=lambda: len(complete_lines(log)) > 3)
    assert complete_lines(log)[:4] == ["press tab", ACTIVITY, ACTIVITY, ACTIVITY]


def check_a_text_field(game):
    """Checks word keys and held keys in a text field. The game must be at the main menu."""
    game.choose("Settings")
    game.choose("Your name")
    game.ask(*"ab", "space", *"cd", "space", *"ef")
    assert game.ask("ctrl+Left") == "ef"
    assert game.ask("ctrl+BackSpace") == "cd, erased"
    for key, last in (("BackSpace", "a, erased"), ("Delete", "f, erased")):
        hold(game.sandbox, key, until=lambda last=last: last in game.said())
