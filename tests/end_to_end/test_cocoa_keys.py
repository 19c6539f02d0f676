"""Tests macOS's key handler on events in the order of pyglet's Cocoa view, without a Mac."""

from types import SimpleNamespace

import pytest

from copas.devices.window.cocoa_key_handler import CocoaKeyHandler
from copas.ui_priority import set_ui_busy
from tests.storage.saving_players import saving_player


@pytest.fixture
def mac():
    from pyglet.window import key  # Imported only after Copas has set pyglet's options.

    player = saving_player(clipboard=SimpleNamespace(paste=lambda then: then("Lima")))
    player.choose("Settings")
    player.go_to("Your name")
    handler = CocoaKeyHandler(player.loop, player.app)

    def strike(name, text="", modifier="", repeats=0):
        symbol, modifiers = getattr(key, name), getattr(key, modifier, 0)
        for repeat in range(1 + repeats):
            if text:
                handler.on_text(text)
            elif name == "BACKSPACE":
                handler.on_text_motion(key.MOTION_BACKSPACE)
            if not repeat:
                handler.on_key_press(symbol, modifiers)
            player.loop.advance(0.03)
        handler.on_key_release(symbol, modifiers)

    player.strike = strike
    yield player
    set_ui_busy(False)  # The window's loop would do this. Otherwise later searches would wait.


def test_a_prompt_opened_by_a_letter_gets_all_but_that_letter(mac):
    mac.preferences.keys.overrides["choose"] = ("m",)
    mac.strike("M", "m", repeats=3)
    mac.strike("O", "o")
    mac.strike("I", "i", repeats=1)
    assert mac.screen.text == "oii"


def test_command_v_pastes_and_a_held_backspace_repeats(mac):
    mac.strike("ENTER", "\r")
    mac.strike("V", modifier="MOD_COMMAND")
    mac.strike("BACKSPACE", repeats=1)
    assert mac.screen.text == "Li"
