"""Tests that a text field behaves as the system's own fields do."""

import pytest

from copas.settings.commands import COMMANDS_BY_NAME
from copas.ui.core.key_presses import PENDING_ACCENT
from tests.storage.saving_players import saving_player


def typing(text, **chosen):
    player = saving_player(**chosen)
    player.choose("Settings")
    player.choose("Your name")
    player.type(text)
    return player


def answers(player, keys):
    return [player.ask(key) for key in keys.split()]


def test_control_moves_by_a_word_and_says_it():
    player = typing("Ana de Sá")
    assert answers(player, "ctrl+left " * 4) == ["Sá", "de", "Ana", "Ana"]
    assert player.last.cue == "edge"
    assert answers(player, "ctrl+right " * 3) == ["de", "Sá", "End"]


def test_control_erases_a_word_on_either_side_and_shift_changes_nothing():
    player = typing("Ana de Sá Lima")
    assert answers(player, "shift+backspace ctrl+w ctrl+left ctrl+backspace ctrl+delete") == [
        *("a, erased", "Lim, erased", "Sá", "de, erased", "Sá, erased")
    ]
    assert "Your name, Ana, " in player.ask("enter")


def test_nothing_is_erased_beyond_either_end():
    player = typing("Ana")
    player.press("delete ctrl+delete home backspace ctrl+backspace")
    assert "Your name, Ana, " in player.ask("enter")


def test_a_key_with_no_name_leaves_the_answer_to_its_character():
    player = typing("a")
    assert player.press("unknown", gap=0) == []
    player.type(";")
    player.wait()
    assert (player.last.speech, player.cues) == (";", [])


def test_a_key_that_turns_out_to_make_no_character_gets_a_sound():
    player = typing("a")
    player.press("unknown")
    assert player.cues[-1][1] == "edge"


@pytest.mark.parametrize("held", ["", "shift+", "ctrl+"])
def test_every_key_that_does_not_type_is_answered_and_leaves_the_text(held):
    player = typing("Ana")
    field = player.screen
    for key in (*(f"f{number}" for number in range(1, 13)), "pageup", "pagedown", "up", "tab"):
        assert player.press(held + key), key
        if player.screen is not field:
            player.press("escape")
    assert player.ask("ctrl+a") == "No command."
    assert (player.screen, field.text) == (field, "Ana")


def test_the_keys_of_every_screen_work_in_a_field_unless_they_type():
    player = typing("Ana")
    assert player.ask("f7").startswith("Sound volume, ")
    volume = player.preferences.volume
    player.preferences.keys.bind(COMMANDS_BY_NAME["louder"], ["x"])
    player.press("x", gap=0)
    player.type("x")
    assert (player.preferences.volume, player.screen.text) == (volume, "Anax")


@pytest.mark.parametrize("after_backspace", ["", "~"], ids=["X11", "Windows"])
def test_backspace_on_a_pending_accent_erases_only_the_accent(after_backspace):
    player = typing("Jo")
    player.type(PENDING_ACCENT)
    assert player.last.speech == "accent"
    assert player.ask("backspace") == "accent, erased"
    player.type(after_backspace)
    assert player.screen.text == "Jo"
    player.press("unknown", gap=0)
    player.type(f"{PENDING_ACCENT}ã")
    assert player.ask("backspace") == "ã, erased"


def test_with_no_echo_typing_reaches_only_the_braille_and_the_rest_is_still_said():
    player = typing("Ana", no_typing_echo=True)
    assert [(said.speech, said.braille) for said in player.output[-2:]] == [("", "An"), ("", "Ana")]
    assert player.ask("backspace") == "a, erased"
