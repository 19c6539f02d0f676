"""Tests the summaries at a table: of its house rules, of a round and of a finished game."""

import pytest

from copas import Rules
from copas.narration import results
from copas.narration.language import available_tags
from copas.narration.words import Words
from copas.rules.events import RoundScored
from copas.rules.variant import SWITCHES
from copas.rules.view import View
from testkit.listener import Listener
from testkit.player import Player, language
from tests.rules.positions import deal

WORDS = Words(language("en"), False, 0, ("Anna", "Bruce", "Chloe"))
ONE_ROUND = {"rules": Rules(limit=1, no_passing=True), "level": "easy"}


def scored(*rounds):
    scores, events = (0, 0, 0, 0), []
    for points in rounds:
        scores = tuple(map(sum, zip(scores, points, strict=True)))
        shooter = points.index(0) if points.count(26) == 3 else None
        events.append(RoundScored(points, scores, shooter, False))
    return events


def at_the_last_card(player):
    while len(player.view.hand) > 1 or not player.view.legal_cards:
        player.press("enter" if player.view.legal_cards else "space", gap=5)
    player.wait()
    return player


def test_the_turn_says_when_the_player_has_none_of_the_suit_led():
    hands = deal("2D-AD", "2C-AC", "2S-AS", "2H-AH")
    player = Player(deals=[hands], rules=Rules(no_passing=True))
    assert player.last.speech == "Your turn. No clubs. 2 of diamonds."
    assert player.last.braille.startswith("2d?")
    assert player.ask("c").endswith("Anna is winning it, with 1 point. Still to play: you.")
    assert player.last.braille.endswith("Anna winning 1. To play: you.")


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ({}, ""),
        ({"players": 3}, "Without the 2 of diamonds."),
        ({"players": 5}, "Without the 2 of diamonds and the 2 of spades."),
        ({"players": 6}, "Without the threes."),
        ({"players": 6, "deck": "no-twos"}, "Without the twos. The first lead is the 3 of spades."),
        (
            {"players": 6, "deck": "jokers"},
            "With the joker of clubs and the joker of diamonds, which rank lowest.",
        ),
        (
            {"jack_of_diamonds": True, "no_sun": True},
            "The jack of diamonds counts minus 10. A sun counts as a moon.",
        ),
    ],
)
def test_the_opening_says_once_what_differs(rules, told):
    player = Player(rules=Rules(**rules), level="easy")
    assert player.speech[0].split(". ", 2)[2].split("Round 1.")[0].strip() == told
    player.tab_and_enter(until=lambda: player.view.round_number == 2)
    assert next(said for said in player.speech if "Round 2." in said).startswith("Round 2.")


@pytest.mark.parametrize("lang", available_tags())
@pytest.mark.parametrize("switch", SWITCHES)
def test_every_house_rule_changes_the_opening(lang, switch):
    usual, changed = (
        Player(lang, rules=Rules(players=6, deck="no-twos", **{switch: on})).output[0]
        for on in (False, True)
    )
    assert usual.speech != changed.speech
    assert usual.braille != changed.braille


@pytest.mark.parametrize(
    ("rounds", "cost", "lead"),
    [
        ([(5, 0, 8, 13)], "It cost you 5 points.", "Anna takes first place."),
        ([(0, 5, 8, 13), (0, 13, 13, 0)], "It cost you nothing.", "You keep first place."),
        ([(-9, 4, 8, 13)], "It took 9 points off your score.", "You take first place."),
        ([(0, 0, 13, 13)], "It cost you nothing.", "You and Anna share first place."),
        ([(0, 0, 13, 13), (13, 13, 0, 0)], "It cost you 13 points.", "All are level."),
    ],
)
def test_a_rounds_end_says_what_it_cost_and_who_leads(rounds, cost, lead):
    told = results.round_scored(WORDS, View.before_deal(Rules(), 0), scored(*rounds)[-1])
    assert told.speech.startswith(f"End of the round. {cost}")
    assert told.speech.endswith(lead)
    assert told.braille.startswith(f"{rounds[-1][0]:+};")


@pytest.mark.parametrize(
    ("rounds", "story"),
    [
        ([(5, 0, 8, 13)], "One round decided it."),
        ([(0, 0, 13, 13)] * 2, "It took 2 rounds. No round cost you a point."),
        (
            [(5, 0, 8, 13), (26, 0, 26, 26), (0, 1, 12, 13)],
            "Anna held first place through all 3 rounds. Anna shot the moon in round 2. "
            "Round 2 cost you most, 26 points, and one round was clean.",
        ),
        (
            [(5, 0, 8, 13), (1, 4, 8, 13), (1, 13, 6, 6)],
            "You took first place in the last of 3 rounds. Round 1 cost you most, 5 points.",
        ),
        (
            [(1, 4, 8, 13), (13, 0, 0, 13), (0, 13, 0, 13), (0, 13, 1, 12)],
            "Bruce held first place from round 3 of 4. "
            "Round 2 cost you most, 13 points, and 2 rounds were clean.",
        ),
    ],
)
def test_the_story_of_a_game(rounds, story):
    assert results.game_summary(WORDS, scored(*rounds)).speech == story


def test_a_game_ends_with_its_story_and_a_rematch_of_the_same_table():
    player = at_the_last_card(Player(**ONE_ROUND))
    *_, result, story, menu = player.press("enter")
    assert ("the game" in result, story[:9]) == (True, "One round")
    assert menu == "Game over. Rematch, 1 of 6"
    first = player.store.record
    player.preferences.rules = Rules(players=3)
    player.press("enter")
    again = player.store.record
    assert (again.rules, again.names, again.levels) == (first.rules, first.names, first.levels)
    assert again.seed != first.seed


def test_the_tables_keys_still_answer_after_the_game():
    player = at_the_last_card(Player(**ONE_ROUND))
    player.press("enter")
    assert player.ask("s").startswith("Scores:")
    assert "took it" in player.ask("l")
    assert player.choose("Score sheet")[0].startswith("Score sheet. Round 1")
    assert player.press("escape escape")[0].startswith("Commands. New game")
    assert player.choose("Questions", "Scores")[0].startswith("Scores:")


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_no_impatient_enter_starts_a_rematch_before_the_end_has_been_heard(pace):
    listener = at_the_last_card(Listener(pace=pace, **ONE_ROUND))
    heard = listener.listen("enter " * 8, gap=0.7)
    assert listener.view.over
    assert heard[-2].startswith("One round decided it.")
    assert heard[-1].startswith("Game over. Rematch")


def test_tab_and_enter_play_one_game_and_no_more():
    player = Player(**ONE_ROUND)
    assert player.press("tab enter " * 30) == ["The game is over. Enter again starts a rematch."]
    assert player.press("enter")[0].startswith("Playing to")


def test_a_tab_just_before_the_menu_opens_counts_as_one_in_it():
    listener = at_the_last_card(Listener(**ONE_ROUND))
    listener.press("enter")
    listener.until_speaking("One round decided it.")
    listener.listen("tab")
    assert listener.listen("enter") == ["The game is over. Enter again starts a rematch."]


def test_a_doubled_enter_on_the_last_card_starts_no_rematch():
    player = at_the_last_card(Player(**ONE_ROUND))
    player.press("enter enter", gap=0.1)
    assert player.view.over


def test_in_braille_the_menu_waits_behind_the_story():
    player = at_the_last_card(Listener(output="braille", pace="step", **ONE_ROUND))
    player.press("enter" + " space" * 20)
    shown = " ".join(dict.fromkeys(message.text for message in player.reader.messages))
    assert shown.index("One round decided it.") < shown.index("Rematch")
    assert player.view.over
