"""Tests the sentence with which the progress opens, in each state, and what Enter does there."""

import json

import pytest

from copas.coach.rating import rating_at_lead
from copas.narration.ideas import idea_explanation, idea_name
from tests.storage.saving_players import SAMPLES, files, put, read_menu_items, saving_player
from tests.ui.menus.progress.stored_progress import (
    open_progress,
    put_game_with_friends,
    put_grades,
    put_reviews,
)


def test_it_opens_with_the_rating_and_the_costliest_idea_which_enter_practises():
    put_grades([0] * 30)
    put_reviews(10, guards=1, duck=3)
    put_game_with_friends("a", ("A", "B", "Ana"), ("Ana",), (1, 20, 5, 20))
    player, value = open_progress(), rating_at_lead(0)
    assert player.last.speech == (
        f"Your rating is {value}, near the hard level, and steady. "
        "The idea that would save you most points: Ducking. Enter practises it. 1 of 6"
    )
    assert player.last.braille == f"{value}, near hard, steady. Practise: Ducking (1/6)"
    assert read_menu_items(player)[1:] == [
        "Your rating in detail",
        "Your most costly habits",
        "Results",
        "Head to head with friends",
        "Export for a spreadsheet",
    ]
    menu = player.screen
    assert player.press("home enter")[0].startswith("Ducking. ")
    assert player.screen.title == "title-teaching"
    player.press("escape")
    assert player.screen is menu


@pytest.mark.parametrize("path", [("Your progress",), ("Your progress", "Your most costly")])
def test_a_doubled_enter_does_not_skip_what_is_said(path):
    put_reviews(10, duck=3)
    player = saving_player()
    player.go_to("Your games", *path)
    player.press("enter enter enter", gap=0.1)
    assert player.screen.title in ("title-progress", "title-habits")
    assert "Ducking" in player.last.speech
    player.wait(1)
    player.press("enter")
    assert player.screen.title == "title-teaching"


def test_on_the_first_day_it_offers_a_game_and_the_lessons():
    player = open_progress()
    assert player.last.speech == "Your progress shows here once you have played. New game, 1 of 2"
    assert player.choose("Learn to play")[0].startswith("Learn to play. Next")
    player.press("escape home enter")
    assert player.screen is player.table


@pytest.mark.parametrize(
    ("rounds", "costs", "why"),
    [
        (9, {"duck": 3}, "Habits show once you have played 10 rounds."),
        (12, {}, "No costly habit shows in your last 12 rounds."),
    ],
)
def test_with_no_habit_enter_starts_puzzles_on_every_idea(rounds, costs, why):
    put_grades([-3] * 4)
    put_reviews(rounds, **costs)
    player = open_progress()
    assert player.last.speech == (
        "A rating needs 5 rounds with moves of your own. So far: 4. "
        f"{why} Enter starts puzzles on every idea. 1 of 1"
    )
    player.press("enter")
    assert player.screen.view.hand


def test_rounds_that_were_mostly_hinted_give_no_rating():
    put_grades([0] * 6, stake=0.1)
    assert open_progress().last.speech.startswith("A rating needs more moves made with no hint")


@pytest.mark.parametrize(
    ("rounds", "told"), [(0, "Copas is still grading"), (5, "It may change, as more rounds")]
)
def test_it_says_when_the_grading_is_behind(rounds, told):
    put_grades([0] * rounds)
    player = saving_player()
    player.app._reviewer.worker.grader.is_behind = True
    assert told in player.choose("Your games", "Your progress")[0]


def test_the_first_releases_grades_give_a_rating():
    put("rating.json", (SAMPLES / "rating-1.json").read_bytes())
    assert open_progress("menu-rating").last.speech.startswith("Your rating, from 6 rounds. ")


def test_damaged_files_are_set_aside_and_the_rest_is_told():
    put("rating.json", "{")
    put_reviews(10, duck=3)
    put("games/reviews/b.json", "{")
    put("games/friends/finished/a.json", "{")
    player = open_progress()
    assert any("So far: 0. The idea that would save" in line for line in player.speech)
    assert [path.name for path in files("**/*.damaged")] == [
        "a.json.damaged",
        "rating.json.damaged",
    ]


def test_no_file_is_read_at_the_key():
    player = saving_player()
    player.go_to("Your games", "Your progress")
    player.loop.hold_work()
    player.press("enter")
    put_grades([0] * 5)
    player.loop.release_work()
    assert player.wait()[-1].startswith("Your rating is")


def test_the_habits_of_the_first_release_are_listed_by_cost_and_each_is_practised():
    mistake = {"decision": 0, "better": "2S", "moon": False}
    slips = [mistake | {"habit": "lead", "cost": 1.5}, mistake | {"habit": "kept-queen", "cost": 4}]
    rounds = {str(n): {"moves": "", "slips": slips[: 1 + n % 2]} for n in range(1, 11)}
    put("games/reviews/a.json", json.dumps({"version": 1, "rounds": rounds}))
    player = open_progress("menu-habits", tag="pt-BR")
    first, second = read_menu_items(player)
    words, habits = player.preferences.words(), player.screen
    name, advice = (each(words, "drop-queen") for each in (idea_name, idea_explanation))
    assert first.startswith(
        f"{name}. Escapou 5 vezes, a um custo de 2,0 pontos por rodada. {advice}"
    )
    assert second.startswith(f"{idea_name(words, 'lose-lead')}. Escapou 10 vezes")
    assert idea_name(words, "lose-lead") in player.press("enter")[0]
    player.press("escape")
    assert player.screen is habits
