"""Tests which stored moves are graded for the rating, and that old grades are replaced."""

import json
import time

import pytest

from copas.coach.grade_book import MAX_ROUNDS_KEPT, GradedRound
from copas.coach.grading import GradeTerms
from copas.storage.folders import home
from tests.storage.saving_players import SAMPLES, files, finish_a_game, put, saving_player


@pytest.fixture
def graded(monkeypatch):
    """Records the round, the size of the hand and whether it is a pass, for each graded move."""
    seen = []

    def terms(decision):
        seen.append((decision.view.round_number, len(decision.view.hand), decision.view.must_pass))
        return GradeTerms(card_cost=0.5, stake=0.1)

    monkeypatch.setattr("copas.coach.grading._terms_of_one", terms)
    monkeypatch.setattr("copas.analyser.grader.costliest_card", lambda decisions: None)
    return seen


def start_and_grade():
    saving_player(grades=True).close()


def stored_rating():
    return json.loads((home() / "rating.json").read_text())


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
    [stored] = stored_rating()["rounds"]
    assert stored["stake"] == round(len(graded) / 10, 2)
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
    for module in ("coach.grade_book", "analyser.grader"):
        monkeypatch.setattr(f"copas.{module}.MAX_ROUNDS_KEPT", 2)
    ids = [finish_a_game(seed, limit=1).store.record.id for seed in (1, 2, 3, 4)]
    start_and_grade()
    assert list(stored_rating()["assessed"]) == [ids[3], ids[2]]


@pytest.mark.parametrize("when_graded", ["as it ends", "at the next start"])
def test_a_game_is_rated_though_the_clock_is_years_behind(graded, monkeypatch, when_graded):
    now = int(time.time())
    if when_graded == "at the next start":
        finish_a_game(limit=1, grades=True)
    kept = [{"when": now - 1, "lead": -3, "stake": 1, "game": "earlier"}] * MAX_ROUNDS_KEPT
    put("rating.json", json.dumps({"version": 2, "rounds": kept}))
    monkeypatch.setattr(time, "time", lambda: 1_000_000_000)
    game = finish_a_game(2, limit=1, grades=when_graded == "as it ends").store.record
    start_and_grade()
    assert stored_rating()["assessed"][game.id] == 1
    assert (len(stored_rating()["rounds"]), stored_rating()["rounds"][-1]["game"]) == (
        MAX_ROUNDS_KEPT,
        game.id,
    )


def put_version_1(assessed, times):
    """Stores grades as version 1 did, with one round at each of those times."""
    rounds = [{"when": when, "players": 4, "costs": {"leading": [4.0, 5]}} for when in times]
    put("rating.json", json.dumps({"version": 1, "rounds": rounds, "assessed": assessed}))


def test_games_that_version_1_graded_are_graded_again_and_give_no_second_puzzle(
    graded, monkeypatch
):
    game = finish_a_game(limit=30)
    game_id, rounds, now = game.store.record.id, game.view.round_number, int(time.time())
    put_version_1({"deleted": 2, game_id: rounds}, [now - 9000] * 2 + [now - 60] * rounds)
    searched = []
    monkeypatch.setattr("copas.analyser.grader.costliest_card", searched.append)
    start_and_grade()
    stored = stored_rating()
    assert [each.get("game", "") for each in stored["rounds"]] == ["", "", *[game_id] * rounds]
    assert GradedRound(**stored["rounds"][0]) == GradedRound(now - 9000, lead=-5.5, stake=0.5)
    assert (stored["version"], stored["assessed"], searched) == (2, {game_id: rounds}, [])


def test_the_rough_grades_of_a_game_that_was_practice_are_taken_out(graded):
    first, again = (finish_a_game(1, limit=1).store.record.id for _ in range(2))
    put_version_1({first: 1, again: 1}, [int(time.time()) - 60] * 2)
    start_and_grade()
    assert [each["game"] for each in stored_rating()["rounds"]] == [first]
