"""Tests that a game whose cards the player has seen is practice, and counts nowhere."""

import json
import time
from datetime import date
from unittest.mock import patch

import pytest

from copas.coach.grading import GradeTerms
from copas.narration.language import available_tags
from copas.storage.folders import home
from copas.storage.practice import PracticeGames
from copas.table.daily import seed_for_day
from testkit.listener import Listener
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)

PRACTICE_MENU = "Daily deal and puzzles"
NOTICE = "Practice: you have seen these cards, so this game does not count."


@pytest.fixture(autouse=True)
def every_choice_is_a_mistake(monkeypatch):
    """Makes each round give a puzzle, with no search."""
    monkeypatch.setattr("copas.coach.grading._terms_of_one", lambda _: GradeTerms(0, 5, 0, 0.1))
    monkeypatch.setattr("copas.analyser.grader.costliest_card", lambda made: (made[-1], 5.0))
    monkeypatch.setattr("copas.analyser.grader.find_puzzle_answers", lambda made: made.move)


def finish(player):
    player.tab_and_enter(until=lambda: player.view.over)
    player.wait()
    player.close()
    return player


def stored(name):
    return json.loads((home() / name).read_text())


def counted():
    """Returns the statistics as told, the rated rounds, the puzzles and the rounds for habits."""
    player = saving_player(grades=True)
    told = player.choose("Your games", "Your progress")
    if player.store.results():
        told = player.choose("Results")
    player.close()
    grader = player.app._reviewer.worker.grader
    rounds, puzzles = grader.grades.read().rounds, grader.puzzles.read().puzzles
    return told, rounds, [each.id for each in puzzles], len(player.store.reviews.latest(200))


def discard(player):
    player.choose("Your games", "Unfinished")
    player.press("enter down enter down enter")
    player.close()
    assert not files("games/unfinished/*.json")


def test_the_daily_deal_played_again_counts_nowhere():
    player = finish(saving_player(daily=True, grades=True))
    before = counted()
    assert (" in 1 game" in before[0][0], len(before[1]), len(before[2])) == (True, 4, 4)
    assert NOTICE not in player.speech
    assert NOTICE in player.choose("Play it again")
    finish(player)
    assert counted() == before


@pytest.mark.parametrize("way", ["past games", "the seed", "the seed with another rule"])
@pytest.mark.parametrize("quits", [False, True])
def test_a_games_deals_played_again_count_nowhere(way, quits):
    thorough = {"limit": 1, "level": "easy", "grades": True, "reviews": True}
    finish(saving_player(deal=True, **thorough))
    before = counted()
    assert (len(before[1]), len(before[2]), before[3]) == (1, 1, 1)
    if way == "past games":
        player = saving_player(**thorough)
        player.choose("Your games", "Past games")
        player.press("enter")
        player.choose("Play these deals again")
    else:
        player = saving_player(deal=True, no_passing=way != "the seed", **thorough)
    if quits:
        player.press("tab enter")
        player.close()
        player = saving_player(**thorough)
        player.choose("Continue")
    assert finish(player).speech.count(NOTICE) == 1
    assert len(files("games/reviews/*")) == 2
    assert counted() == before


def test_another_seed_or_table_size_is_a_game_that_counts():
    games = [finish_a_game(seed, limit=1, players=size) for seed, size in ((1, 4), (2, 4), (1, 5))]
    assert not [game for game in games if NOTICE in game.speech]
    assert " in 3 games" in counted()[0][0]


def test_the_lists_say_which_games_are_practice():
    finish_a_game(limit=1)
    finish_a_game(limit=1)
    saving_player(deal=True).close()
    player = saving_player()
    assert ", practice. Trick 1" in player.choose("Your games", "Unfinished")[0]
    player.press("escape")
    player.choose("Past games")
    assert [line.endswith(", practice") for line in read_menu_items(player)] == [True, False]


def test_a_game_that_was_discarded_and_dealt_again_is_practice():
    saving_player(deal=True).close()
    (home() / "games/deals.json").unlink()  # As if an earlier release had begun it.
    discard(saving_player())
    assert NOTICE in finish_a_game(limit=1).speech
    assert counted() == (["No game counts yet: you have only finished practice games."], [], [], 0)


@pytest.mark.parametrize("goes_further", [False, True])
def test_a_first_try_counts_unless_a_repeat_has_shown_the_cards_ahead_of_it(goes_further):
    first = saving_player(deal=True, limit=1)
    first.close()
    repeat = saving_player(deal=True, limit=1)
    finish(repeat) if goes_further else repeat.close()
    player = saving_player()
    player.choose("Your games", "Unfinished")
    player.press("home" if goes_further else "end")
    player.press("enter enter")
    assert player.store.record.id == first.store.record.id
    assert (NOTICE in finish(player).speech) == goes_further
    assert len(counted()[1]) == (0 if goes_further else 1)


@pytest.mark.parametrize(
    ("keys", "is_discarded", "counts"),
    [("h", True, True), ("tab enter " * 9, True, False), ("tab enter ctrl+z", False, False)],
    ids=["discarded unplayed", "discarded when ahead", "taken back"],
)
def test_what_a_repeat_showed_decides_even_once_it_is_gone(keys, is_discarded, counts):
    first = saving_player(deal=True, limit=1, no_passing=True)
    first.press("tab enter")
    first.close()
    repeat = saving_player(deal=True, limit=1, no_passing=True)
    repeat.press(keys)
    repeat.close()
    store = saving_player().store
    if is_discarded:
        store.discard(repeat.store.record.id)
    assert store.practice.register(first.store.record) != counts


def test_a_first_try_that_is_open_while_another_copy_finishes_its_deals_is_practice():
    first = saving_player(deal=True, limit=1)
    first.write_queue.flush()
    finish(saving_player(deal=True, limit=1))
    finish(first)
    assert counted()[1] == []


@pytest.mark.parametrize("way", ["discarded", "its seed"])
def test_a_daily_deal_whose_cards_were_seen_adds_to_no_streak(way):
    if way == "discarded":
        saving_player(daily=True).close()
        discard(saving_player())
    else:
        saving_player(deal=True, seed=seed_for_day("2027-03-10")).close()
    player = finish(saving_player(daily=date(2027, 3, 10)))
    assert "only your first try counts" in player.last.speech
    assert "Streak" not in saving_player().choose(PRACTICE_MENU)[0]
    assert counted()[1:3] == ([], [])


def test_what_the_last_release_counted_twice_is_taken_out_and_the_rest_stays(monkeypatch):
    def play(seed, started):
        monkeypatch.setattr(time, "time", lambda: started)
        return finish_a_game(seed, grades=True).store.record.id

    now = int(time.time()) + 1000
    first = play(1, now)
    with patch.object(PracticeGames, "ids", return_value=set()):  # That release knew of none.
        again = play(1, now + 1000)
        other = play(2, now + 2000)
    for path in files("games/deals.*"):
        path.unlink()
    book, box = stored("rating.json"), stored("puzzles.json")
    graded = book["assessed"]
    assert graded[first] == graded[again] > 1
    told, _, puzzles, _ = counted()
    assert " in 2 games" in told[0]
    assert stored("rating.json")["rounds"] == (
        book["rounds"][: graded[first]] + book["rounds"][-graded[other] :]
    )
    assert puzzles == [each["id"] for each in box["puzzles"] if again not in each["id"]]
    assert len(puzzles) == graded[first] + graded[other]


def test_a_second_try_at_a_daily_deal_that_the_last_release_stored_is_practice():
    finish(saving_player(daily=True))
    for path in files("games/deals.*"):
        path.unlink()
    days = stored("daily.json")
    days["days"]["2027-03-10"]["is_first"] = False
    put("daily.json", json.dumps(days))
    assert counted()[0] == ["No game counts yet: you have only finished practice games."]


def test_the_sample_opens():
    put("games/deals.json", (SAMPLES / "deals-1.json").read_bytes())
    assert saving_player().store.practice.ids() == {"again", "left", "further"}


@pytest.mark.parametrize("tag", available_tags())
def test_the_notice_follows_the_opening_and_leaves_it_on_the_braille_display(tag):
    first = saving_player(tag, deal=True)
    first.close()
    player = Listener(tag, saves=True)
    player.wait()
    notice = player.preferences.language.announce("practice-game")
    assert player.speech == [*first.speech, notice.speech]
    # On a message that is already long, a notice is only counted.
    endings = notice.braille_text, player.preferences.language("braille-notices", count=1)
    assert player.last.braille in [f"{player.output[-2].braille} {each}" for each in endings]
