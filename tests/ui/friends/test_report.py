"""Reporting a problem, and what that leaves out."""

import json
import re
from importlib.metadata import version

from copas.storage.error_log import log_error
from copas.storage.folders import home
from tests.player import Player
from tests.storage.keeping import files


def report_of(player):
    player.app.context.routes.main_menu()
    player.choose("Help", "Report a problem")
    player.wait(1)
    [path] = files("exports/*.txt")
    assert player.last.speech.endswith(str(path))
    return path.read_text("utf-8-sig")


def test_it_has_the_version_the_findings_the_errors_and_the_last_minutes():
    player = Player()
    player.press("h", gap=301)
    player.press("s space")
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
    assert re.search(r"^-[\d.]+ key s\n-[\d.]+ speech Scores: .*\n-[\d.]+ braille ", text, re.M)
    assert " cue mark\n" in text
    assert not re.search("Your hand|token|chat|more", text)


def test_it_has_nothing_that_was_typed():
    player = Player(deal=False)
    player.choose("Settings", "Your name")
    for letter in "zq":
        player.press(letter)
        player.type(letter)
    player.press("escape")
    assert not re.search(r"\b(z|q|zq)\b", report_of(player))


def test_it_has_the_game_with_friends_but_no_chat_address_or_token_even_from_history(playing, line):
    ana, bob = playing(keeps=True)
    for sender, text in ((ana, "meet at noon"), (bob, "bring cake")):
        sender.press("m")
        sender.type(text)
        sender.press("enter")
    bob.hear("noon")
    bob.presenter._leave(for_good=False)
    bob.press("pageup " * 20)
    bob.disk.flush()
    tokens = [json.loads(path.read_text())["token"] for path in files("seats/*.json")]
    text = report_of(bob)
    heard = text.partition("The last 5 minutes")[2]
    assert "speech Playing to" in heard
    secrets = ["noon", "cake", *tokens, line.address().rpartition("/")[2], "127"]
    assert [each for each in secrets if each in re.sub(r"(?m)^\S+|\[\d+]", "", heard)] == []
