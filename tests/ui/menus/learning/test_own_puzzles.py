"""Tests how the player's own puzzles are presented and judged, and when they come back."""

import json

import pytest

from copas.narration.ideas import idea_name
from copas.narration.language import available_tags
from copas.storage.folders import home
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)
from tests.ui.test_short_forms import assert_in_notation, press_every_key

SAMPLE = json.loads((SAMPLES / "puzzles-1.json").read_bytes())
OWN = "From one of your games. Find the best card."


def at_the_puzzle(tag="en"):
    if not (home() / "puzzles.json").exists():
        put("puzzles.json", json.dumps(SAMPLE))
    player = saving_player(tag)
    player.choose(player.preferences.language("menu-improving"))
    player.press("down enter")
    return player


def answer(player, code):
    """Plays that card, closes the game, and returns what was said."""
    while str(player.screen.cursor_card) != code:
        player.press("tab")
    heard = player.press("enter")
    player.close()
    return heard


def leave(player):
    player.press("escape")
    return player.choose("Leave the puzzles")[0]


def test_a_costly_mistake_becomes_a_puzzle_that_outlives_its_game():
    finish_a_game(limit=30, grades=True)
    for path in files("games/finished/*"):
        path.unlink()
    player = at_the_puzzle()
    assert player.last.speech.startswith(OWN)
    right = json.loads((home() / "puzzles.json").read_text())["puzzles"][0]["right"]
    assert answer(player, right.split()[-1])[1].startswith("Right.")


def test_the_position_is_told_in_a_few_sentences():
    assert at_the_puzzle().last.speech == (
        f"{OWN} Trick 9. Scores: Bruce 3, Anna 4, Chloe 13, you 58. "
        "Points this round: you 3, Bruce 1. Anna is out of spades. "
        "Chloe is out of clubs and spades. Your hand. Clubs: 6, jack. "
        "No diamonds. Spades: 2, queen. Hearts: 5. Your lead. 6 of clubs"
    )


def test_a_wrong_answer_hears_the_idea_and_can_be_played_on():
    player = at_the_puzzle()
    _, why, _ = answer(player, "QS")
    assert why.startswith("Not the best. Better was the 6 of clubs. ")
    assert why.endswith("The idea: Hiding the queen. It comes back tomorrow.")
    assert player.choose("Try again")[0].startswith("Practice, not scored.")
    practice = player.screen
    player.tab_and_enter(until=lambda: practice.feed.rounds)
    assert any(line.endswith("the first time.") for line in player.speech[-3:])


def test_a_mistake_that_no_idea_explains_hears_what_would_have_happened(monkeypatch):
    monkeypatch.setattr("copas.coach.course.ideas_between", lambda *_: [])
    _, verdict, why, menu = answer(at_the_puzzle(), "QS")
    assert verdict == "Not the best."
    assert "queen of spades" in why
    assert why.endswith(" Better was the 6 of clubs. It comes back tomorrow.")
    assert menu.startswith("What next?")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_stored_puzzle_of_each_version_comes_first_under_its_idea(version):
    put("puzzles.json", (SAMPLES / f"puzzles-{version}.json").read_bytes())
    player = saving_player()
    name = idea_name(player.preferences.words(), "hide-queen")
    player.choose("Learn to play", "Strategy: leading, 1 from your games")
    player.choose(f"{name}, 1 from your games")
    assert player.press("enter")[0].startswith(OWN)
    assert answer(player, "6C")[1].startswith("Right.")
    assert player.press("enter")[0].startswith("Find the best card.")


def test_it_comes_back_at_growing_intervals_until_three_right_answers_in_a_row(clock):
    one, other = SAMPLE["puzzles"][0]["right"].split()[:2]
    for day, card, ending in (
        ("2027-03-10", one, "in 3 days."),
        ("2027-03-13", "QS", "tomorrow."),
        ("2027-03-14", other, "in 3 days."),
        ("2027-03-17", one, "in 7 days."),
        ("2027-03-24", one, "solved for good."),
    ):
        assert at_the_puzzle().last.speech.startswith(OWN) == (day == "2027-03-10")
        clock(day)
        assert answer(at_the_puzzle(), card)[1].endswith(ending)
    assert "Puzzles, 1 solved" in leave(at_the_puzzle())


def test_an_answer_under_a_wrong_clock_does_not_bury_it(clock):
    clock("2040-01-01")
    answer(at_the_puzzle(), "QS")
    clock("2027-03-10")
    assert at_the_puzzle().last.speech.startswith(OWN)


def test_a_hinted_answer_is_right_but_does_not_count():
    player = at_the_puzzle()
    heard = player.press("a enter")
    assert heard[1].startswith("Right.")
    assert heard[1].endswith("It comes back tomorrow.")


@pytest.mark.parametrize("key", ["a", "q"])
@pytest.mark.parametrize("quits", [False, True])
def test_a_hint_is_remembered_until_the_puzzle_is_answered(key, quits, clock):
    right = SAMPLE["puzzles"][0]["right"].split()[0]
    player = at_the_puzzle()
    player.press(f"{key} escape")
    player.choose("Leave the puzzles")
    if quits:
        player.close()
        player = at_the_puzzle()
    else:
        player.press("enter")
    assert answer(player, right)[1].endswith("It comes back tomorrow.")
    clock("2027-03-11")
    assert answer(at_the_puzzle(), right)[1].endswith("It comes back in 3 days.")


def test_the_sample_with_a_hint_opens():
    put("puzzles.json", (SAMPLES / "puzzles-2.json").read_bytes())
    heard = answer(at_the_puzzle(), SAMPLE["puzzles"][0]["right"].split()[0])
    assert heard[1].endswith("It comes back tomorrow.")


def test_a_menu_left_open_past_midnight_counts_the_puzzles_of_the_new_day(clock):
    answer(at_the_puzzle(), "QS")
    assert "from your games" not in leave(player := at_the_puzzle())
    clock("2027-03-11")
    assert player.ask("tab").startswith("Puzzles, 1 from your games")


@pytest.mark.parametrize(
    ("tag", "word"), [("pt-BR", "Exercícios"), ("es", "Ejercicios"), ("fr", "Exercices")]
)
def test_the_word_for_puzzles_is_not_the_word_for_faults(tag, word):
    player = at_the_puzzle(tag)
    player.press("enter")
    assert any(line.startswith(word) for line in player.speech)
    assert not [line for line in player.speech if "probl" in line.lower()]


def test_a_doubled_enter_does_not_skip_the_verdict():
    player = at_the_puzzle()
    player.press("enter enter", gap=0.1)
    assert read_menu_items(player)[:2] == ["Next puzzle", "Try again from here"]


@pytest.mark.parametrize("tag", available_tags())
def test_every_table_key_works(tag):
    player = at_the_puzzle(tag)
    table = player.screen
    press_every_key(player)
    assert player.screen is table
    player.press("enter")
    assert player.screen is not table
    assert_in_notation(player)


@pytest.mark.parametrize("change", [{"events": "round 1 1"}, {"trick": 14}, {"right": "x"}])
def test_one_that_could_not_have_happened_is_dropped(change):
    put("puzzles.json", json.dumps(SAMPLE | {"puzzles": [SAMPLE["puzzles"][0] | change]}))
    player = at_the_puzzle()
    assert player.speech.count("A puzzle was damaged, and has been dropped.") == 1
    assert player.last.speech.startswith("Find the best card.")
    player.close()
    assert json.loads((home() / "puzzles.json").read_text())["puzzles"] == []
