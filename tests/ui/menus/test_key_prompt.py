"""Tests that every default key can be restored, even one that the key prompt uses itself."""

import pytest

from copas.settings.commands import COMMAND_GROUPS, COMMANDS_BY_NAME
from tests.storage.saving_players import saving_player


def rebinding(name):
    player = saving_player()
    context, command = player.app.context, COMMANDS_BY_NAME[name]
    [group] = [
        context.language(f"commands-{each}")
        for each in COMMAND_GROUPS
        if command in COMMAND_GROUPS[each]
    ]
    player.choose("Settings", "Change the keys", group, context.key_label(command))
    return player


@pytest.mark.parametrize(("name", "usual"), [("menu", "Escape"), ("stop-speech", "Control")])
def test_escape_twice_restores_a_key_that_cannot_be_pressed_here(name, usual):
    player = rebinding(name)
    player.press("f10 enter")
    assert player.ask("escape").startswith(f"Press Escape again for the usual key, {usual}.")
    player.press("f10")
    assert player.preferences.keys.overrides == {name: ("f10",)}
    player.press("enter escape escape")
    assert player.preferences.keys.overrides == {}


def test_one_usual_key_brings_the_other_back():
    player = rebinding("choose")
    player.press("f10 f10 enter")
    assert player.preferences.keys.overrides == {}


def test_a_key_with_no_name_is_not_bound():
    player = rebinding("hint")
    assert player.ask("unknown") == "That key cannot be used. Press another."
    assert player.preferences.keys.overrides == {}
