"""Tests the list of results, the record against each friend, and the export."""

import csv
import re

import pytest

from copas.table.friend_records import friend_records
from copas.table.result import GameResult
from copas.table.statistics import Totals, group_results, listed_groups
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)
from tests.ui.menus.progress.stored_progress import open_progress, put_game_with_friends


def result(place, players=4, level="normal", **more):
    figures = {"rounds": 4, "score": 10, "place": place, "queens": 2, "moons": 1, "suns": 0}
    return GameResult("a", 0, players, level, **figures)._replace(**more)


def against(place, finished=0, **places):
    return result(
        place, finished=finished, friends=tuple(places), friend_places=tuple(places.values())
    )


def listed(*results):
    groups = listed_groups(group_results(results))
    return [(each.players, each.level, each.totals.games) for each in groups]


def test_totals_and_streaks_overall_and_by_table_and_level():
    places = [1, 1, 1, 3, 1]
    found = group_results([*map(result, places), result(1, players=3, level="easy")])
    assert found[0].totals == Totals(6, 5, 2.5, 12, 6, 0, streak=2, best_streak=3)
    assert [(group.players, group.level, group.totals.games) for group in found[1:]] == [
        *((3, None, 1), (4, None, 5), (None, "easy", 1), (None, "normal", 5)),
        *((3, "easy", 1), (4, "normal", 5)),
    ]
    assert group_results([result(1), result(2)])[0].totals.streak == 0


def test_the_list_has_levels_in_their_order_and_then_sizes_and_repeats_no_figures():
    levels = ("matched-1450", "expert", "matched", "normal", "matched-900")
    games = [*(result(1, level=each) for each in levels), against(1, Ana=2)._replace(players=3)]
    assert listed(*games) == [
        (None, None, 6),
        *((None, "normal", 1), (None, "expert", 1), (None, "matched", 3), (None, "friends", 1)),
        *((3, None, 1), (4, None, 5)),
    ]
    assert listed(result(1), result(2)) == [(4, "normal", 2)]
    assert listed(result(1), result(2, level="easy"))[0] == (4, None, 2)
    assert listed(result(1, helped=True)) == [(None, None, 1)]


def test_the_results_agree_with_what_was_heard_in_the_games():
    games = [finish_a_game(seed, players=players) for seed, players in ((1, 4), (2, 4), (3, 3))]
    heard = [speech for game in games for speech in game.speech]
    rounds = sum("End of the round" in speech for speech in heard)
    queens = sum(bool(re.match(r"You take the trick, with 1[3-9]", speech)) for speech in heard)
    wins = sum(game.last.cue == "win" or 0 in game.game.winners for game in games)
    average = sum(game.game.scores[0] for game in games) / rounds
    player = open_progress("menu-results")
    whole, three, four = read_menu_items(player)
    assert re.match(rf"Easy opponents, {wins or 'no'} wins? in 3 games", whole)
    assert queens
    assert f". {average:.1f} points a round. Queens taken: {queens}." in whole
    assert re.match(r"3 players, \w+ win in 1 game", three)
    assert player.ask("enter").startswith(four)


def test_a_friend_is_one_friend_however_the_name_was_typed():
    games = [
        against(1, 10, **{"João Paulo": 2, "Ana": 1}),
        against(3, 20, **{"joao  paulo": 1, "Ana 2": 4}),
        against(2, 30, JOÃOPAULO=2),
        against(1, 40, **{"Joao Paulo": 0, "João Paulo": 4}),
        against(1, 50, **{"João Paulo": 4})._replace(mostly_computer=True),
        result(1),
    ]
    assert friend_records(games) == [
        ("João Paulo", 4, 2, 1, 1, 2, 1, 40),
        ("Ana 2", 1, 1, 0, 0, 0, 0, 20),
        ("Ana", 1, 0, 0, 1, 1, 1, 10),
    ]


def test_the_record_is_told_from_games_that_an_earlier_release_stored():
    put_game_with_friends("a", ("Robot", "Bia", "Ana"), ("Ana", "Bia", "Gone"), (30, 20, 5, 20))
    put_game_with_friends("b", ("ana", "Robot", "Bia"), ("ana",), (9, 8, 30, 40), days_later=1)
    lines = read_menu_items(open_progress("menu-friend-records"))
    assert [line.partition(" Last game: December 2")[0] for line in lines] == [
        "ana, 2 games. You finished ahead in 2, and behind in none. Wins: 1 for you, 0 for ana.",
        "Gone, 1 game. Games that Gone did not finish: 1.",
        "Bia, 1 game. You finished ahead in none, and behind in none. Ties: 1.",
    ]


@pytest.mark.parametrize("tag", ["en", "pt-BR"])
@pytest.mark.parametrize("name", ["{ $name }", "<b>Zé</b>", "queen of spades", "%s {0}", "???"])
def test_a_friends_name_stays_text(tag, name):
    put_game_with_friends("a", ("A", "B", name), (name,), (1, 20, 5, 20))
    player = open_progress("menu-friend-records", tag=tag)
    assert (player.last.speech.count(name), player.last.braille.count(name)) == (2, 2)
    assert player.app.picture().panel.items[0].label == name


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("-Zé", "'-Zé"), ("@a", "'@a"), ("1/2", "'1/2"), ('Zé;",', 'Zé;",')],
)
@pytest.mark.parametrize(("lang", "separator", "decimal"), [("en", ",", "."), ("pt-BR", ";", ",")])
def test_the_csv_keeps_names_as_text_and_numbers_as_numbers(
    name, cell, lang, separator, decimal, monkeypatch
):
    monkeypatch.setattr("copas.storage.exports.system_csv_separators", lambda: None)
    put("games/finished/sample.json", (SAMPLES / "finished-1.json").read_bytes())
    player = saving_player(lang, name=name)
    player.choose(*map(player.preferences.language, ("menu-your-games", "menu-progress")))
    player.press("end enter")
    [path] = files("exports/*.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        headings, everything, *others = csv.reader(file, delimiter=separator)
    assert {len(row) for row in (everything, *others)} == {len(headings)}
    assert (everything[0], everything[3], everything[5]) == (
        cell,
        "1",
        "18.0".replace(".", decimal),
    )
