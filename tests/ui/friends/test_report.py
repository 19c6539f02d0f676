"""Tests the report of a problem, and above all the private text that it leaves out."""

import re
from importlib.metadata import version

import pytest

from copas import Rules
from copas.storage.error_log import log_error
from copas.storage.folders import home
from testkit.player import Player
from tests.storage.saving_players import files


def report_of(player):
    player.app.context.actions.main_menu()
    player.choose("Help", "Report a problem")
    player.wait(1)
    [path] = files("exports/*.txt")
    assert player.last.speech.endswith(str(path))
    return path.read_text("utf-8-sig")


def test_it_has_the_version_the_findings_the_errors_and_the_last_minutes():
    player = Player()
    player.press("h", gap=301)
    player.press("s space down space down space enter")
    try:
        try:
            raise KeyError("a token")
        except KeyError as error:
            raise ValueError("a line of chat\nand more: of it") from error
    except ValueError as error:
        log_error(home(), error)
    text = report_of(player)
    assert f"Copas {version('copas')}, " in text
    assert "pace = instant" in text
    assert "\nA finding.\n" in text
    assert re.search(
        r"test_report\.py, line \d+, in test_it\w+\nKeyError\n.*\nValueError\n\n", text
    )
    entries = re.sub(r"(?m)^-[\d.]+ ", "", text)
    assert "\nkey [character]\nspeech [answer]\nbraille\n" in entries
    assert "\nkey enter\nspeech Passed to Anna.\n" in entries
    assert "\ncue mark\n" in entries
    assert not re.search("Your hand|token|chat|more", text)


def test_it_has_nothing_that_was_typed():
    player = Player(deal=False)
    player.choose("Settings", "Your name")
    for letter in "zq":
        player.press(letter)
        player.type(letter)
    player.press("escape")
    assert not re.search(r"\b(z|q|zq)\b", report_of(player))


def words_in(report):
    """Returns the words in the report's part on the last minutes, without its times and cues."""
    lines = report.partition("The last 5 minutes")[2].splitlines()[1:]
    return {word for line in lines if " cue " not in line for word in line.split()[1:]}


def keys_and_kinds(*keys):
    kinds = ("character", "answer", "remark", "event", "notice", "interjection", "report")
    return {"key", "speech", "braille", "home", "down", "enter", *keys, *map("[{}]".format, kinds)}


def type_with_no_field_open(player):
    for key in [*"call", "space", *"5551234", "comma", "ctrl+q"]:
        player.press(key)
        player.type(key[:1])


def test_it_has_nothing_that_was_typed_at_a_menu():
    player = Player(deal=False)
    type_with_no_field_open(player)
    assert words_in(report_of(player)) <= keys_and_kinds()


@pytest.mark.parametrize("names", [{"name": "Zelda"}, {"opponents": ["Zelda", "Yuri", "Xena"]}])
def test_it_has_no_name_that_the_player_chose(names):
    player = Player(rules=Rules(limit=1), **names)
    player.tab_and_enter(until=lambda: player.view.over)
    assert words_in(report_of(player)) <= keys_and_kinds("tab")


def test_among_friends_it_has_no_name_chat_address_or_stray_text_even_from_history(playing):
    ana, bob = playing(saves=True)
    for sender, text in ((ana, "meet at noon"), (bob, "bring cake")):
        sender.press("m")
        sender.type(text)
        sender.press("enter")
    bob.hear("noon")
    type_with_no_field_open(bob)
    bob.presenter._leave(for_good=False)
    bob.press("pageup " * 20)
    found = words_in(report_of(bob))
    assert {"[character]", "[event]", "[interjection]"} <= found <= keys_and_kinds("pageup")
