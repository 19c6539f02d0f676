"""Tests the main menu, the setup of a game, the help and the command menu."""

import pytest

from copas import Rules
from copas.narration.cues import LEFT, RIGHT
from copas.rules.variant import SWITCHES
from copas.settings.commands import Scope, commands_at
from copas.settings.keymap import KeyMap
from testkit.player import Player, language
from tests.storage.saving_players import put
from tests.ui.tables import my_turn, passing


def test_the_first_item_gets_you_playing_or_back_to_the_game():
    player = Player(deal=False)
    assert player.press("enter")[0].startswith("Playing to 100 points.")
    player.press("space escape")
    assert player.choose("Main menu") == ["Main menu. Continue, 1 of 10"]
    assert player.press("enter")[0].startswith("Pass 3 cards to Anna, on your left. 2 to go.")


def test_a_letter_finds_its_item_whatever_the_accent():
    player = my_turn("pt-BR")
    assert player.ask("escape p enter u").startswith("Uma carta da mesa")
    assert player.ask("u").startswith("Última vaza: L")
    assert player.ask("z") == "Letra Z: nenhum item."


def test_the_new_game_screen_sets_every_rule():
    player = Player(deal=False)
    player.choose("Set up a game")
    assert player.ask("down") == f"Players, 4, 2 of {3 + len(SWITCHES)}"
    assert player.ask("right right") == "6"
    assert player.ask("down left") == "easy. They play as beginners do."
    assert player.ask("down left") == "75"
    assert player.ask("down right") == "without the twos"
    assert player.ask("down enter " * len(SWITCHES)) == "on"
    player.choose("Start")
    switches = dict.fromkeys(SWITCHES, True)
    assert player.game.rules == Rules(players=6, limit=75, deck="no-twos", **switches)
    assert player.preferences.level == "easy"


def offered(player):
    return {item.label for item in player.screen.panel().items}


def test_rules_that_cannot_apply_are_not_offered_and_keep_their_values():
    rules = Rules(players=6, deck="no-twos", lowest_club_opens=True)
    player = Player(deal=False, rules=rules)
    player.choose("Set up a game")
    at_six = offered(player)
    for count in "543":
        player.go_to("Players")
        assert player.ask("left") == count
        assert player.screen.where_am_i().speech.endswith(f"Players, {count}, 2 of 11")
        assert at_six - offered(player) == {"Six-player deck", "Lowest club opens"}
    assert player.preferences.rules == Rules(players=3, lowest_club_opens=True)
    assert player.ask("right right right") == "6"
    assert (offered(player), player.preferences.rules) == (at_six, rules)
    player.choose("Six-player deck")
    assert at_six - offered(player) == {"Lowest club opens"}


def test_the_language_changes_at_once_and_the_opponents_keep_their_names():
    player = my_turn()
    player.press("escape")
    player.choose("Settings")
    player.go_to("Language")
    assert player.ask("left") == "Português do Brasil"
    assert player.ask("escape escape 1") == "Anna, 2 de paus."


@pytest.mark.parametrize(("start", "place"), [(passing, Scope.PASSING), (my_turn, Scope.PLAYING)])
def test_help_lists_each_key_that_works_here(start, place):
    player, commands = start(), commands_at(place)
    player.press("f1")
    heard = [player.ask("down") for _ in commands]
    labels = [KeyMap().label(command, language("en")) for command in commands]
    assert [speech.rsplit(", ", 1)[0] for speech in heard] == labels


def test_help_within_help_does_not_pile_up():
    player = my_turn()
    player.press("f1 " * 20 + "escape")
    assert player.ask("t") == "Your turn."


def test_the_command_menu_runs_a_command_at_the_table():
    player = my_turn()
    player.press("escape")
    assert player.choose("Questions", "Scores or") == ["Scores: you 0, Anna 0, Bruce 0, Chloe 0."]
    player.press("escape")
    player.choose("More commands", "Choosing a card")
    assert player.choose("Play the card: Enter, 7 of clubs")[0] == "You, 7 of clubs."


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_the_rules_are_read_a_paragraph_at_a_time_without_markup(lang):
    player = my_turn(lang)
    player.press("ctrl+f1 " + "down " * 50)
    paragraphs = set(player.speech[-50:])
    assert len(paragraphs) > 30
    assert not any(mark in text for text in paragraphs for mark in "#*`\n")


@pytest.mark.parametrize("item", ["Quit", "New game"])
def test_a_game_that_cannot_be_saved_is_not_lost_to_a_doubled_enter(item):
    put("games", "A file is in the folder's way.")
    player = my_turn(saves=True)
    player.write_queue.flush()
    table = player.table
    player.press("escape")
    player.choose("Main menu")
    assert player.choose(item)[0].endswith("No, 1 of 2")
    player.press("enter")
    assert player.table is table
    assert not player.loop.stopped
    player.press("enter down enter")
    assert player.loop.stopped or player.table is not table


def test_the_test_of_speech_and_sound_plays_left_then_right_and_tells_what_it_found():
    player = Player(deal=False)
    player.diagnose = lambda: ["Voice.", "Audio."]
    player.choose("Help", "Test speech and sound")
    player.wait()
    assert [(said.speech, said.route) for said in player.output[-4:]] == [
        ("Sound on the left.", (LEFT,)),
        ("Sound on the right.", (RIGHT,)),
        ("Voice.", ()),
        ("Audio.", ()),
    ]
    player.press("enter up", gap=0.5)
    assert player.wait() == []


def test_the_output_and_the_rate_are_in_the_settings():
    player = Player(deal=False)
    player.choose("Settings")
    player.go_to("Speech and braille", "Output")
    assert player.ask("right " * 6) == "braille only"
    assert player.ask("down left") == "minus 1"
    assert (player.preferences.output, player.preferences.rate) == ("braille", -1)
