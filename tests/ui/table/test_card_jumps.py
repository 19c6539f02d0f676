"""Tests the keys that go straight to a card."""

import pytest

from copas import Rules
from copas.devices.terminal_keys import DELIVERED_KEYS
from copas.settings.commands import COMMANDS, COMMANDS_BY_NAME
from copas.settings.keymap import KeyMap
from testkit.listener import Listener
from testkit.player import Player
from tests.rules.positions import deal
from tests.ui.tables import my_turn, passing
from tools.bench import round_length


@pytest.mark.parametrize(
    ("keys", "card"),
    [
        *[("7", "9C"), ("8", "5D"), ("9", "QS"), ("0", "AH")],
        *[("8 8", "2D"), ("0 0", "2H"), ("9 space 9", "4S")],
        *[("g q", "QS"), ("g a", "AH"), ("g 3", "3D"), ("g 3 g 3", "3S"), ("g 3 g 3 g 3", "3H")],
    ],
)
def test_a_jump_lands_on_its_card_and_says_it(keys, card):
    player = passing()
    [said] = player.press(keys, gap=0.4)
    assert str(player.table.cursor_card) == card
    assert said.lower() == player.table.words.card(player.table.cursor_card)


def test_a_rank_is_also_known_by_its_letter_in_the_language():
    assert passing("pt-BR").ask("g d") == "Dama de espadas"


def test_typing_10_for_a_rank_does_not_jump_to_the_hearts():
    player = passing(one_key_moves=True)
    assert player.ask("g 1 0") == player.ask("0") == "You have none. Which rank?"
    assert not player.table.hand.marks


@pytest.mark.parametrize("key", ["enter", "tab", "x f1 escape"])
def test_a_key_that_is_no_character_ends_the_wait_for_a_rank_and_makes_no_move(key):
    player = my_turn()
    assert player.press(f"g {key}")
    assert player.screen is player.table
    assert len(player.view.hand) == 13


def test_d_finds_the_highest_card_under_the_trick_or_says_why_not():
    assert my_turn().ask("d") == "9 of clubs"
    assert passing().ask("d") == "You have no trick to follow now. 7 of clubs"
    player = my_turn(pace="step")
    assert player.ask("space d") == "Nothing stays under the 2 of clubs."


def test_d_throws_the_queen_ahead_of_a_higher_card():
    hands = (
        "7C 2S-4S QS 2H-8H AH",
        "2C-6C 8C-QC 5S-7S",
        "KC AC 2D-QD",
        "KD AD 8S-JS KS AS 9H-KH",
    )
    player = Player(deals=[deal(*hands)], rules=Rules(no_passing=True), level="easy")
    player.press("enter")
    assert player.ask("0") == "Ace of hearts"
    assert player.ask("d") == "Queen of spades"


def test_d_goes_to_a_forced_lead_and_with_one_key_moves_plays_it():
    hands = ("2C-AC", "2D-AD", "2H-AH", "2S-AS")
    forced = {"deals": [deal(*hands)], "rules": Rules(no_passing=True)}
    assert Player(**forced).ask("end d") == "2 of clubs"
    assert Player(**forced, one_key_moves=True).press("d")[0] == "You, 2 of clubs."


def test_d_goes_to_a_forced_card_that_cannot_stay_under():
    hands = ("AC 2S-KS", "2D-AD", "2H-AH", "2C-KC AS")
    player = Player(deals=[deal(*hands)], rules=Rules(no_passing=True), level="easy")
    assert player.ask("end d") == "Ace of clubs"


def test_no_jump_moves_unless_asked_to():
    player = my_turn()
    player.press("7 8 9 0 d g 9")
    assert len(player.view.hand) == 13


@pytest.mark.parametrize("gap", [0.05, 0.4, 1.5])
def test_one_key_moves_mark_a_suit_from_the_top_and_only_enter_passes(gap):
    player = passing(one_key_moves=True)
    player.press("0 0 9", gap=gap)
    assert sorted(map(str, player.table.hand.marks)) == ["4H", "AH", "QS"]
    assert player.press("8")[0].startswith("3 are marked")
    assert player.view.must_pass


@pytest.mark.parametrize("key", ["7", "d", "g 9"])
def test_a_one_key_move_names_its_card_even_in_terse(key):
    assert my_turn(one_key_moves=True, verbosity="terse").press(key)[0] == "You 9."


def test_a_one_key_move_before_the_turn_has_been_heard_only_moves_the_cursor():
    player = my_turn(who=Listener, one_key_moves=True)
    player.until_speaking("Your turn", 0.05)
    assert player.ask("7") == "9 of clubs"
    assert player.press("d")[0] == "You, 9 of clubs."


def test_a_one_key_move_that_is_doubled_barred_or_early_plays_nothing_more():
    player = my_turn(one_key_moves=True)
    assert player.ask("0") == "Ace of hearts, can't play"
    player.press("d d", gap=0.1)
    assert len(player.view.hand) == 12
    early = my_turn(one_key_moves=True, pace="normal")
    assert early.ask("7") == "9 of clubs"
    early.wait()
    assert len(early.view.hand) == 13


def test_every_usual_key_but_control_alone_reaches_a_terminal():
    assert {key for command in COMMANDS for key in command.keys} - DELIVERED_KEYS == {"ctrl"}


def test_stored_bindings_win_and_the_spare_keys_of_the_first_release_stay():
    keys = KeyMap()
    for name, key in {"table": "a", "scores": "u", "turn": "7", "hand": "f3"}.items():
        keys.bind(COMMANDS_BY_NAME[name], [key])
    keys.bind(COMMANDS_BY_NAME["last-trick"], ["v"])
    keys.bind(COMMANDS_BY_NAME["points"], ["e"])
    keys.assign_spare_keys()
    assert [keys.key_of(name) for name in ("unseen", "voids", "hint", "review")] == list("bcdg")
    assert (keys.key_of("turn"), keys.key_of("hand")) == ("7", "f3")
    assert keys.key_of("history-topic") == "ctrl+a"
    assert keys.find_conflict() is None


@pytest.mark.slow
def test_the_experts_moves_take_at_most_24_keys_a_round_with_one_key_moves():
    assert round_length.keys_per_round(range(1, 3), one_key_moves=True) <= 24
