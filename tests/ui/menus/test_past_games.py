"""Tests the statistics, and replaying and exporting past games."""

import csv
import re

import pytest

from copas.storage import game_format
from copas.storage.file_format import NewerFormat
from copas.table.replay import Replay
from copas.table.result import GameResult
from copas.table.statistics import Totals, group_results
from testkit.player import Player
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)
from tests.storage.stores import mangled_copies


def result(place, players=4, level="normal"):
    return GameResult(
        "a", 0, players, level, rounds=4, score=10, place=place, queens=2, moons=1, suns=0
    )


def test_totals_and_streaks_overall_and_by_table_and_level():
    places = [1, 1, 1, 3, 1]
    found = group_results([*map(result, places), result(1, players=3, level="easy")])
    assert found[0].totals == Totals(6, 5, 2.5, 12, 6, 0, streak=2, best_streak=3)
    assert [(group.players, group.level, group.totals.games) for group in found[1:]] == [
        *((3, None, 1), (4, None, 5), (None, "easy", 1), (None, "normal", 5)),
        *((3, "easy", 1), (4, "normal", 5)),
    ]
    assert group_results([result(1), result(2)])[0].totals.streak == 0


def test_the_statistics_agree_with_what_was_heard_in_the_games():
    games = [finish_a_game(seed, players=players) for seed, players in ((1, 4), (2, 4), (3, 3))]
    heard = [speech for game in games for speech in game.speech]
    rounds = sum("End of the round" in speech for speech in heard)
    queens = sum(bool(re.match(r"You take the trick, with 1[3-9]", speech)) for speech in heard)
    wins = sum(game.last.cue == "win" or 0 in game.game.winners for game in games)
    player = saving_player()
    player.choose("Your games", "Statistics")
    items = read_menu_items(player)
    assert items[:4] == [
        "Games: 3",
        f"Wins: {wins}, or {round(100 * wins / 3)} percent",
        f"Average points a round: {sum(game.game.scores[0] for game in games) / rounds:.1f}",
        f"Queens taken: {queens}",
    ]
    assert queens
    assert player.choose("3 players") == ["3 players. Games: 1, 1 of 8"]


def test_with_no_games_the_lists_say_so():
    player = saving_player()
    player.choose("Your games")
    for item in ("Statistics", "Past games"):
        assert player.choose(item) == ["You have not finished a game yet."]


@pytest.mark.parametrize("index", [None, "damaged", '{"version": 3}', "sample"])
def test_the_kept_samples_open_whatever_the_state_of_the_index(index):
    put("games/finished/sample.json", (SAMPLES / "finished-1.json").read_bytes())
    if index:
        data = (SAMPLES / "results-1.json").read_bytes() if index == "sample" else index
        path = put("games/results.json", data)
    player = saving_player()
    [found] = player.store.results()
    assert found == game_format.decode_results((SAMPLES / "results-1.json").read_bytes())[0]
    assert player.store.past_game("sample").rounds[-1].scores == (36, 11, 3, 2)
    player.close()
    if index == '{"version": 3}':
        assert path.read_text() == index


def test_s_twice_gives_the_score_sheet():
    player = Player(level="easy")
    assert player.ask("s s") == "No round has been scored yet."
    player.tab_and_enter(until=lambda: player.view.round_number == 3)
    sheet = player.ask("s s")
    mine = [int(points) for points in re.findall(r"Round \d: you (\d+)", sheet)]
    assert (len(mine), sum(mine)) == (2, player.game.scores[0])
    player.wait(1)
    assert sheet.endswith(player.ask("s"))


def test_a_past_game_is_replayed_trick_by_trick_as_it_was_heard():
    played = finish_a_game()
    player = saving_player()
    player.choose("Your games", "Past games")
    player.press("enter enter")
    rounds = read_menu_items(player)
    assert len(rounds) == played.view.round_number
    replayed = []
    for index in range(len(rounds)):
        player.press("home " + "down " * index + "enter")
        replayed += read_menu_items(player)
        player.press("escape")
    a_play = r"\w+, \w+ of \w+\."
    tricks = " ".join(line for line in replayed if line.startswith("Trick"))
    assert re.findall(a_play, tricks) == [s for s in played.speech if re.fullmatch(a_play, s)]


def test_a_past_games_deals_can_be_played_again():
    played = finish_a_game(seed=9, players=5)
    player = saving_player()
    player.choose("Your games", "Past games")
    player.press("enter")
    assert player.choose("Play these deals again")[0] == played.speech[0]


def test_a_game_is_exported_as_text_and_no_export_replaces_another():
    finish_a_game(jack_of_diamonds=True)
    player = saving_player("pt-BR")
    player.choose("Suas partidas", "Partidas anteriores")
    player.press("enter end enter enter")
    second, first = files("exports/*.txt")
    assert player.last.speech == f"Salvo como {second}"
    assert first.read_bytes().startswith(b"\xef\xbb\xbfCopas")
    lines = first.read_bytes().decode("utf-8-sig").split("\r\n")
    assert "a partida, com" in lines[-2]
    assert lines[2] == "Valete de ouros."
    assert sum(line.startswith("Vaza 13.") for line in lines) == sum("Placar:" in x for x in lines)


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
    player.choose(*map(player.preferences.language, ("menu-your-games", "menu-statistics")))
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


@pytest.mark.parametrize("sample", ["unfinished-1", "finished-1", "results-1"])
def test_a_mangled_file_is_read_or_refused_and_nothing_else(sample):
    refused = 0
    for mangled in mangled_copies(sample, 400):
        try:
            if sample == "results-1":
                group_results(game_format.decode_results(mangled))
            else:
                Replay(game_format.decode_game(mangled)[0])
        except (ValueError, OSError, NewerFormat):
            refused += 1
    assert refused > 200
