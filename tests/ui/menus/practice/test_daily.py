"""Tests the daily deal, and the comparison with the expert, through the keys."""

import json
import re
from datetime import date
from importlib.metadata import version

import pytest

from copas import Rules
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
from tests.storage.stores import full_disk
from tests.ui.friends.friends import MemoryClipboard
from tests.ui.test_short_forms import assert_in_notation, read_menu

PRACTICE_MENU = "Daily deal and puzzles"


def finish(player):
    """Plays the game to its end, and returns the last thing said."""
    player.tab_and_enter(until=lambda: player.view.over)
    player.wait()
    return player.last.speech


def stored_days():
    return json.loads((home() / "daily.json").read_text())["days"]


def played_on(*dates):
    """Stores a finished daily deal for each of the dates."""
    attempt = {"game": "a", "version": "1", "in_streak": True, "points": [1, 2, 3, 4]}
    tries = {day: attempt | {"begun": day} for day in dates}
    put("daily.json", json.dumps({"version": 1, "days": tries}))


def test_a_date_has_the_same_cards_rules_and_level_for_ever_whatever_the_settings():
    usual = saving_player(daily=date(2026, 12, 29))
    assert usual.speech[0] == "December 29, 2026."
    assert usual.speech[1].startswith(
        "Daily deal, 4 rounds. From your left: Anna, Bruce and Chloe."
    )
    assert " ".join(map(str, usual.view.hand)) == "6C JC KC AC JD 3S 6S JS AS 3H 6H TH QH"
    assert usual.ask("i").endswith("The game has 4 rounds.")
    rules = Rules(6, 10, jack_of_diamonds=True, no_passing=True)
    other = saving_player("fr", daily=date(2026, 12, 29), rules=rules, level="easy", seed=7)
    other.close()
    usual.close()
    again = saving_player("fr", daily=date(2026, 12, 29), rules=rules, level="easy", seed=7)
    assert (again.view, again.store.record.levels) == (usual.view, ("normal",) * 3)
    assert saving_player(daily=date(2026, 12, 30)).view.hand != usual.view.hand


def test_four_rounds_end_with_the_experts_scores_which_are_those_of_the_hints():
    player = saving_player(daily=True)
    while not player.view.over:
        player.press("a enter")
    player.wait()
    points = [each.points[0] for each in player.table.feed.rounds]
    assert player.last.speech.startswith("You matched the expert, with ")
    say = player.table.words.number
    assert read_menu_items(player)[1:4] == [
        f"Round {n}: you {say(points[n - 1])}, the expert {say(points[n - 1])}." for n in (2, 3, 4)
    ]
    assert player.press("home enter") == ["The expert played that round just as you did."]
    player.choose("Copy")
    assert "With hints or undo." in player.speech[-3:]
    assert player.ask("escape").startswith("Main menu.")


def test_the_result_is_copied_with_nothing_of_the_deals_and_with_the_version(clock):
    played_on("2027-03-08", "2027-03-09")
    player = saving_player(daily=True, clipboard=(clipboard := MemoryClipboard()))
    assert "Streak: 3 days." in finish(player)
    assert player.choose("Copy")[0].startswith("Copied. Copas daily deal, March 10, 2027.")
    player.close()
    own, expert = (stored_days()["2027-03-10"][each] for each in ("points", "expert"))
    verdict = "I beat the expert" if sum(own) < sum(expert) else "(The expert beat me|Level .*)"
    won = sum(mine < theirs for mine, theirs in zip(own, expert, strict=True))
    assert re.fullmatch(
        rf"Copas daily deal, March 10, 2027\.\nMy score: {player.view.scores[0]} points\.\n"
        rf"{verdict}\.\nRounds against the expert: won {won}, drew \d, lost \d\.\n"
        rf"Streak: 3 days\.\nCopas version {version('copas')}\.",
        clipboard.text,
    )


def test_only_the_first_try_counts_and_it_is_continued_not_dealt_again():
    player = saving_player(daily=True)
    player.tab_and_enter(until=lambda: len(player.view.tricks) == 3)
    player.close()
    later = saving_player()
    assert "Today's deal, March 10: unfinished" in later.choose(PRACTICE_MENU)[0]
    later.press("enter")
    assert later.view == player.view
    finish(later)
    later.write_queue.flush()
    first = stored_days()
    later.choose("Play it again")
    while not later.view.over:
        later.press("a enter")
    later.wait()
    assert "only your first try counts" in later.last.speech
    assert not [line for line in read_menu_items(later) if line.startswith("Copy")]
    later.close()
    assert stored_days() == first
    assert (
        f"March 10: {sum(first['2027-03-10']['points'])} points"
        in saving_player().choose(PRACTICE_MENU)[0]
    )


def test_a_try_after_the_first_was_deleted_says_so():
    saving_player(daily=True).close()
    for path in files("games/unfinished/*"):
        path.unlink()
    assert "only your first try counts" in finish(player := saving_player(daily=True))
    assert "Not my first try." in player.choose("Copy")


def test_a_result_is_kept_though_copas_closed_before_it_was_told():
    player = saving_player(daily=True)
    player.app._main_menu.practice_menu.daily.open_result = lambda record: None
    finish(player)
    player.close()
    assert "Streak: 1 day." in saving_player().choose(PRACTICE_MENU)[0]


def test_on_a_full_disk_the_result_is_told_and_is_saved_once_there_is_room():
    with full_disk():
        player = saving_player(daily=True)
        assert "Streak: 1 day." in finish(player)
    player.close()
    assert len(stored_days()["2027-03-10"]["expert"]) == 4


def test_a_menu_left_open_past_midnight_offers_the_new_days_deal(clock):
    played_on("2027-03-08", "2027-03-09")
    player = saving_player()
    assert "Streak: 2 days. Today's deal, March 10" in player.choose(PRACTICE_MENU)[0]
    clock("2027-03-11")
    assert (
        "Your best was 2 days. Today's deal, March 11: not played"
        in player.screen.where_am_i().speech
    )
    assert player.press("enter")[0] == "March 11, 2027."
    player.close()
    assert stored_days()["2027-03-11"]["in_streak"]


def test_a_past_day_can_be_played_but_mends_no_streak():
    played_on("2027-03-07", "2027-03-08")
    player = saving_player()
    assert "Your best was 2 days." in player.choose(PRACTICE_MENU)[0]
    player.choose("Past daily")
    assert read_menu_items(player)[:2] == ["March 9: not played", "March 8: 10 points"]
    assert player.press("home enter")[0] == "March 9, 2027."
    assert "Streak" not in finish(player)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("10/03/2027", '"10/03/2027" is not a date. Write the year, the month and the day'),
        ("2027-02-30", 'There is no such day as "2027-02-30".'),
        ("2027-03-11", "The deal of March 11, 2027 is not out yet."),
        ("2020/1/5", "January 5, 2020."),
        ("0001-01-01", "January 1, 1."),
    ],
)
def test_a_date_can_be_typed(typed, answer):
    player = saving_player()
    player.choose(PRACTICE_MENU, "Past daily", "Type")
    player.type(typed)
    assert player.press("enter")[0].startswith(answer)


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ("2001-01-01", "clock is wrong: it says January 1, 2001."),
        ("2027-02-01", "clock says February 1, 2027, but said March 9, 2027"),
        ("2031-03-10", "clock says March 10, 2031, and your last daily deal was on March 9, 2027."),
    ],
)
def test_a_wrong_clock_is_told_and_loses_no_streak_even_if_its_deal_is_played(clock, wrong, told):
    played_on("2027-03-08", "2027-03-09")
    clock(wrong)
    player = saving_player(daily=True)
    assert told in player.last.speech
    player.press("enter")
    finish(player)
    player.close()
    clock("2027-03-11")
    assert "Streak: 3 days." in finish(saving_player(daily=date(2027, 3, 10)))


def test_the_samples_open():
    put("daily.json", (SAMPLES / "daily-1.json").read_bytes())
    put("games/unfinished/begun.json", (SAMPLES / "unfinished-2.json").read_bytes())
    player = saving_player()
    assert "Streak: 1 day. Today's deal, March 10: unfinished" in player.choose(PRACTICE_MENU)[0]
    player.press("enter")
    assert player.store.record.helped_moves == {(1, 0)}
    assert "Streak: 2 days." in finish(player)


@pytest.mark.parametrize("tag", available_tags())
def test_any_finished_game_is_compared_and_the_experts_play_is_told_where_it_differed(tag):
    played = finish_a_game(limit=15, players=5)
    player = saving_player(tag)
    say = player.preferences.language
    player.choose(say("menu-your-games"), say("menu-past-games"))
    player.press("enter")
    player.choose(say("menu-compare"))
    assert len(read_menu_items(player)) == len(played.table.feed.rounds)
    player.press("home enter")
    read_menu(player)
    assert_in_notation(player)
    assert f"{say('the-expert')}, " in player.last.speech
    if tag == "en":
        assert re.fullmatch(
            r"It passed the .*, where you passed the .*\.", read_menu_items(player)[0]
        )


@pytest.mark.usefixtures("light_search")
def test_the_comparison_names_the_idea_that_the_review_does_and_offers_to_practise_it():
    finish_a_game(limit=1)
    player = saving_player(reviews=True)
    player.choose("Your games", "Past games")
    player.press("enter")
    player.choose("Review your play")
    review = [line.removeprefix("Round 1. ") for line in read_menu_items(player)]
    [name] = re.findall(r"The idea: ([^.]+)\.", review[0])
    player.press("escape")
    told = player.choose(player.preferences.language("menu-compare"))[0]
    assert re.search(rf"Round 1: you \d+, the expert \d+\. The idea: {name}\.", told)
    player.press("enter")
    assert read_menu_items(player)[1 : len(review) + 2] == [*review, f"Practise: {name}"]
    differences = player.screen
    assert name in player.choose("Practise")[0]
    player.press("escape")
    assert player.screen is differences
