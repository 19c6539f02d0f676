"""Tests that no game is lost to quitting, damage, a newer release, a second copy or a bad disk."""

import errno
import json
import os
from random import Random

import pytest

from copas.storage.files import write_durably
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.storage.write_queue import WriteQueue
from testkit.player import Player
from tests.rules.positions import two_tables
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)


def state(player):
    """Returns everything about the table that continuing a game must restore."""
    return (
        player.view,
        player.table.hand.marks,
        player.table.cursor_card,
        [player.ask(key) for key in "hcstlpi"],
    )


def started(keys="tab enter " * 9, **chosen):
    player = saving_player(deal=True, **chosen)
    player.press(keys)
    player.close()
    return player


def continued(**chosen):
    player = saving_player(**chosen)
    assert player.speech[0].startswith("Main menu. Continue")
    player.press("enter")
    return player


@two_tables
def test_continue_returns_to_the_same_moment_and_the_game_goes_on_alike(players, deck):
    random = Random(players)
    rules = {"players": players, "deck": deck, "limit": 27, "level": "easy", "pace": "step"}
    broken = saving_player(deal=True, **rules)
    steady = Player(rules=broken.game.rules, level="easy", pace="step")
    while not steady.view.over:
        assert state(broken) == state(steady)
        for _ in range(random.randrange(40)):
            is_mine = steady.view.must_pass or steady.view.legal_cards
            for player in (steady, broken):
                player.press("tab enter" if is_mine else "space")
        broken.close()
        if not steady.view.over:
            broken = continued(pace="step")
    assert broken.game.scores == steady.game.scores
    assert len(files("games/finished/*")) == 1
    assert files("games/unfinished/*") == []


def test_continuing_says_where_things_stand_with_the_same_opponents_and_history():
    started("space down down", lang="pt-BR", level="easy")
    player = continued()
    assert player.last.speech == (
        "Round 1, with Ana, Bruno and Célia. Clubs: 3, 9, ace. Diamonds: 3, 10, queen. "
        "Spades: 6, 8, queen. Hearts: 5, 6, 8, king. Pass 3 cards to Ana, on your left. 2 to go. "
        "Ace of clubs"
    )
    assert player.ask("home") == "3 of clubs, marked"
    assert player.ask("pageup").startswith("Playing to 100 points.")
    assert set(player.store.record.levels) == {"easy"}


@pytest.mark.parametrize("left", ["*.json", "*.previous", "*"])
def test_a_kill_as_a_game_ends_does_not_let_it_be_played_on_to_another_end(left):
    started(limit=1)
    saves = {path: path.read_bytes() for path in files(f"games/unfinished/{left}")}
    player = continued()
    player.tab_and_enter(until=lambda: player.view.over)
    player.close()
    [finished] = files("games/finished/*")
    assert saves
    for path, data in saves.items():
        path.write_bytes(data)
    assert saving_player().speech[0].startswith("Main menu. New game")
    store = GameStore(home(), WriteQueue(print))
    assert store.unfinished() == []
    assert store.resume(None) is store.resume(finished.stem) is None


def test_a_new_game_keeps_the_old_one_in_a_list_to_continue_or_discard():
    player = saving_player(deal=True, players=3)
    player.press("tab enter " * 6)
    first = player.view
    player.press("escape")
    player.choose("Main menu")
    player.choose("New game")
    player.press("escape")
    player.choose("Main menu")
    player.choose("Your games", "Unfinished games")
    assert [item.split(", ", 2)[2] for item in read_menu_items(player)] == [
        "round 1, with Anna and Bruce. Trick 1.",
        "round 1, with Anna and Bruce. Trick 3.",
    ]
    player.press("end enter enter")
    assert player.view == first
    player.press("escape")
    player.choose("Main menu")
    player.choose("Your games", "Unfinished games")
    assert player.press("end enter down enter down enter")[0] == "Deleted."
    player.close()
    assert len(files("games/unfinished/*.json")) == 1
    assert continued().view == first


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: bytes(len(data)),
        lambda data: data.replace(b'"seed": "1"', b'"seed": "2"'),
        lambda data: b"[" * 100_000,
        lambda data: data + b" " * 17_000_000,
    ],
)
def test_a_damaged_game_is_set_aside_and_its_last_good_copy_used(damage):
    before = started("tab enter " * 9)
    [path] = files("games/unfinished/*.json")
    path.with_suffix(".previous").write_bytes(path.read_bytes())
    path.write_bytes(damaged := damage(path.read_bytes()))
    earlier = put(f"games/unfinished/{path.name}.damaged", "an earlier one")
    player = continued()
    assert "was damaged, and has been set aside" in player.speech[1]
    assert not player.last.interrupt
    assert player.view == before.view
    player.press("tab enter")
    player.close()
    assert {each.read_bytes() for each in files("games/*/*.damaged")} == {
        damaged,
        earlier.read_bytes(),
    }


def test_a_game_from_a_newer_release_is_left_alone_and_that_is_said():
    started()
    [path] = files("games/unfinished/*.json")
    path.write_text(newer := json.dumps({"version": 4, "other": "shape"}))
    player = continued()
    assert player.speech[1:] == [
        "A saved game comes from a newer Copas, and has been left alone. Update Copas to open it.",
        "No game can be continued.",
    ]
    player.choose("New game")
    player.close()
    assert path.read_text() == newer


def test_two_copies_never_play_the_same_game_and_both_keep_their_settings():
    first = saving_player(deal=True)
    first.write_queue.flush()
    second = continued()
    assert second.last.speech == "That game is open in another copy of Copas."
    second.choose("New game")
    first.press("f2")
    second.press("f8")
    for player in (first, second):
        player.press("tab enter " * 5)
    first.close()
    second.close()
    assert len(files("games/unfinished/*.json")) == 2
    assert (saving_player().preferences.verbosity, saving_player().preferences.volume) == (
        "brief",
        80,
    )


def test_a_full_disk_is_told_once_and_saving_comes_back_with_the_room(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    player = saving_player(deal=True)
    player.write_queue.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for keys in ("tab enter " * 8, "f2 f2", "tab enter"):
            player.press(keys)
            player.write_queue.flush()
        assert files("games/*/*.tmp") == []
    player.close()
    told = "Copas cannot save: the disk is full. You can play on, and it will keep trying."
    assert player.speech.count(told) == 1
    assert continued().view == player.view


def test_a_home_that_cannot_be_written_costs_only_the_saving(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("COPAS_HOME", str(tmp_path / "file/home"))
    player = finish_a_game()
    assert sum(speech.startswith("Copas cannot save") for speech in player.speech) == 1


def test_a_write_is_on_the_disk_before_it_takes_the_old_ones_place(monkeypatch):
    calls, fsync, replace = [], os.fsync, os.replace
    monkeypatch.setattr(os, "fsync", lambda file: (calls.append("sync"), fsync(file)))
    monkeypatch.setattr(os, "replace", lambda *paths: (calls.append("move"), replace(*paths)))
    write_durably(put("file", "old"), b"new")
    assert calls[:2] == ["sync", "move"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_kept_sample_of_an_unfinished_game_opens_however_it_was_saved(encoding):
    text = (SAMPLES / "unfinished-1.json").read_text(encoding="utf-8")
    put("games/unfinished/sample.json", text.replace("\n", "\r\n").encode(encoding))
    player = continued()
    assert player.last.speech.startswith(
        "Round 2, with Ana, Bruno and Célia. Scores: Célia 0, Ana 1, Bruno 3, you 22."
    )
    assert (
        player.ask("h")
        == "Clubs: 7. Diamonds: 8, jack, queen. Spades: 3, jack, queen, ace. Hearts: jack, ace."
    )


def test_an_enter_before_the_card_has_been_heard_again_does_not_play_it():
    before = started()
    player = continued(pace="normal")
    assert player.press("enter")[0].endswith(player.table.words.card(player.table.cursor_card)[1:])
    assert player.view == before.view


def test_playing_old_deals_asks_before_giving_up_a_game_that_could_not_be_saved():
    finish_a_game()
    (home() / "games/unfinished").rmdir()
    put("games/unfinished", "not a folder")
    player = saving_player(deal=True)
    player.write_queue.flush()
    player.press("escape")
    player.choose("Main menu", "Your games", "Past games")
    player.press("enter")
    assert player.choose("Play these deals again")[0].startswith("This game could not be saved.")
