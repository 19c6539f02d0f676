"""Tests replaying and exporting past games."""

import re

import pytest

from copas.storage import game_format
from copas.storage.file_format import NewerFormat
from copas.table.replay import Replay
from copas.table.statistics import group_results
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


def test_with_no_games_the_list_says_so():
    player = saving_player()
    assert player.choose("Your games", "Past games") == ["You have not finished a game yet."]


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
