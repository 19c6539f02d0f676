"""Tests which moves are graded, and how the rating is told."""

import json
import time
from dataclasses import asdict
from math import sinh

import pytest

from copas.coach import rating
from copas.coach.grading import PARTS_OF_PLAY
from copas.storage.folders import home
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)

PRACTICE_MENU = "Daily deal, puzzles"


@pytest.fixture
def graded(monkeypatch):
    """Records the round, the size of the hand and whether it is a pass, for each graded move."""
    seen = []

    def cost(decision):
        seen.append((decision.view.round_number, len(decision.view.hand), decision.view.must_pass))
        return 0.5

    monkeypatch.setattr("copas.coach.grading._cost", cost)
    return seen


def start_and_grade(**chosen):
    player = saving_player(grades=True, **chosen)
    player.close()
    return player


def stored_rating():
    return json.loads((home() / "rating.json").read_text())


def rounds_at(weight, count, **own):
    """Returns stored rounds with that error rate, except in the parts of play that are named."""

    def cost(part):
        share = (
            own.get(part, weight)
            * rating.TYPICAL_ERROR_WEIGHTS[part]
            * rating.TABLE_SIZE_FACTORS[4]
        )
        return sinh(share * (2 if part != "passing" else 1 / 2)) / 4

    costs = {part: (cost(part), 1 if part == "passing" else 2) for part in PARTS_OF_PLAY}
    return [asdict(rating.GradedRound(0, 4, costs))] * count


def read_rating(rounds, **chosen):
    """Stores the rounds and opens the rating. Returns the player, and the menu's lines."""
    put("rating.json", json.dumps({"version": 1, "rounds": rounds}))
    player = saving_player(**chosen)
    player.choose(PRACTICE_MENU, "Your rating")
    return player, read_menu_items(player)


def test_each_round_is_graded_once_as_it_ends_without_its_hinted_and_undone_moves(graded):
    player = saving_player(deal=True, grades=True, seed=3)
    player.press("a enter")
    player.tab_and_enter(until=lambda: len(player.view.tricks) == 2 and player.view.legal_cards)
    player.press("ctrl+z")
    player.close()
    player = saving_player(grades=True)
    player.press("enter")
    player.tab_and_enter(until=lambda: player.table.feed.rounds)
    player.close()
    with_help = graded[:]
    start_and_grade()
    assert graded == with_help
    (home() / "rating.json").unlink()
    [path] = files("games/unfinished/*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"helped": False}))
    graded.clear()
    start_and_grade()
    assert set(graded) - set(with_help) == {(1, 13, True), (1, 12, False)}


def test_games_of_the_first_release_count_unless_they_had_help(graded):
    old = json.loads((SAMPLES / "finished-1.json").read_bytes())
    put("games/finished/clean.json", json.dumps(old))
    put("games/finished/helped.json", json.dumps(old | {"helped": True}))
    put("games/unfinished/begun.json", (SAMPLES / "unfinished-1.json").read_bytes())
    # The samples share a seed, and would be practice if their deals were not logged apart.
    deals = {"clean": "1/4", "helped": "2/4", "begun": "3/4"}
    put("games/deals.json", json.dumps({"version": 1, "games": deals}))
    start_and_grade()
    rounds = old["result"]["rounds"]
    assert stored_rating()["assessed"] == {"begun": 1, "clean": rounds, "helped": rounds}
    assert len(stored_rating()["rounds"]) == rounds + 1


def test_only_the_latest_rounds_are_worked_out(graded, monkeypatch):
    for module in ("coach.rating", "analyser.grader"):
        monkeypatch.setattr(f"copas.{module}.MAX_ROUNDS_KEPT", 2)
    ids = [finish_a_game(seed, limit=1).store.record.id for seed in (1, 2, 3, 4)]
    start_and_grade()
    assert list(stored_rating()["assessed"]) == [ids[3], ids[2]]


@pytest.mark.parametrize("when_graded", ["as it ends", "at the next start"])
def test_a_game_is_rated_though_the_clock_is_years_behind(graded, monkeypatch, when_graded):
    now = int(time.time())
    if when_graded == "at the next start":
        finish_a_game(limit=1, grades=True)
    kept = [each | {"when": now - 1} for each in rounds_at(1, rating.MAX_ROUNDS_KEPT)]
    put("rating.json", json.dumps({"version": 1, "rounds": kept}))
    monkeypatch.setattr(time, "time", lambda: 1_000_000_000)
    game = finish_a_game(2, limit=1, players=5, grades=when_graded == "as it ends").store.record
    start_and_grade()
    assert stored_rating()["assessed"][game.id] == 1
    assert (len(stored_rating()["rounds"]), stored_rating()["rounds"][-1]["players"]) == (
        rating.MAX_ROUNDS_KEPT,
        5,
    )


def test_too_few_rounds_give_no_rating():
    put("rating.json", json.dumps({"version": 1, "rounds": rounds_at(1, 4)}))
    assert saving_player().choose(PRACTICE_MENU, "Your rating") == [
        "A rating needs 5 rounds with moves of your own. So far: 4."
    ]


def test_it_is_told_in_levels_with_its_range_trend_and_parts():
    easy, normal, hard, _ = rating.LEVEL_ERROR_RATES
    _, lines = read_rating(rounds_at((normal + hard) / 2, 60), level="hard")
    assert lines[:3] == [
        "You play between normal and hard.",
        "That is nearly certain.",
        "Your level is steady.",
    ]
    _, lines = read_rating(rounds_at(easy, 5))
    assert lines[:3] == [
        "You play at the easy level.",
        "At worst you play below easy, and at best at the normal level.",
        "It is too soon for a trend.",
    ]
    _, lines = read_rating(rounds_at(normal, 30, leading=2 * easy, moons=0), level="expert")
    assert (lines[3], lines[-1]) == (
        "Leading, your weakest: below easy.",
        "Moons, your strongest: at the expert level.",
    )
    assert "You are getting better." in read_rating(rounds_at(easy, 10) + rounds_at(normal, 10))[1]
    assert (
        "You have played worse lately." in read_rating(rounds_at(hard, 10) + rounds_at(easy, 10))[1]
    )


def test_the_next_level_is_offered_once_the_player_has_reached_the_present_one():
    normal = rating.LEVEL_ERROR_RATES[1]
    for rounds in (rounds_at(normal * 1.3, 40), rounds_at(normal * 0.9, 19)):
        assert not [line for line in read_rating(rounds)[1] if "ready" in line]
    player, _ = read_rating(rounds_at(normal * 0.9, 40))
    player.choose("You are ready for hard opponents")
    assert player.store.record.levels == ("hard",) * 3


def test_it_is_suggested_unasked_at_one_games_end(graded):
    read_rating(rounds_at(rating.LEVEL_ERROR_RATES[1], 100))
    heard = [finish_a_game(seed, limit=1, grades=True).speech for seed in (1, 2)]
    assert [sum("you are ready for normal" in line for line in each) for each in heard] == [1, 0]


def test_the_sample_opens():
    put("rating.json", (SAMPLES / "rating-1.json").read_bytes())
    assert (
        saving_player()
        .choose(PRACTICE_MENU, "Your rating")[0]
        .startswith("Your rating, from 6 rounds. You play")
    )
