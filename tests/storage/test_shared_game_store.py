"""Tests that the files of games with friends are read, merged, refused and cleaned up."""

import json
import os
from dataclasses import asdict, replace

import pytest

from copas.storage import shared_game_store
from copas.storage.file_format import NewerFormat
from copas.storage.folders import home
from copas.storage.game_format import decode_shared, encode_shared
from copas.table.shared_replay import SharedReplay
from tests.storage.stores import SAMPLES, game_store, mangled_copies, put, sample_game

FINISHED = (SAMPLES / "friends-finished-1.json").read_bytes()
UNFINISHED = (SAMPLES / "friends-unfinished-1.json").read_bytes()
DOCUMENT = json.loads(FINISHED)
ID = DOCUMENT["id"]


def file_names(folder):
    return sorted(path.name for path in (home() / "games/friends" / folder).glob("*"))


@pytest.mark.parametrize("index", [None, "damaged", "friends-results-1", "friends-results-2"])
def test_the_samples_open_whatever_the_state_of_the_index(index):
    put(f"games/friends/finished/{ID}.json", FINISHED)
    if index:
        data = index if index == "damaged" else (SAMPLES / f"{index}.json").read_bytes()
        put("games/friends/results.json", data)
    store = game_store()
    [result], played = store.results(), store.past_game(ID)
    assert (result.friends, result.score, result.place) == (("Ana",), 38, 4)
    assert result.friend_places == (3,)  # Ana sat at seat 0, and the scores were 8, 38, 1 and 5.
    assert played.result(result.finished) == result
    assert played.computer_moves == {(1, 1), (1, 2), (1, 3)}
    newer = {"version": 3, "helped_moves": [], "computers": None}
    newer["rules"] = asdict(played.record.rules)
    assert json.loads(encode_shared(played.record, result)) == DOCUMENT | newer


def test_version_2_says_which_moves_were_helped_and_version_1_cannot():
    sample = (SAMPLES / "friends-finished-2.json").read_bytes()
    assert decode_shared(ID, sample).helped_moves == {(1, 4)}
    assert decode_shared(ID, json.dumps(DOCUMENT | {"helped": True}).encode()).helped_moves is None


def test_a_friend_has_a_place_only_if_they_played_their_seat_at_the_end():
    record = decode_shared(ID, (SAMPLES / "friends-finished-3.json").read_bytes())
    assert (record.seat, record.names) == (1, ("Anna", "Bruce", "Ana"))
    assert record.computers == ("Anna", "Bruce")
    record = replace(record, friends=("Ana", "Replaced", "Bruce", "Anna"), computers=("Bruce",))
    assert record.friend_places([9, 30, 9, 2]) == (2, 0, 0, 2)
    assert replace(record, computers=None).merged_with(record).computers == ("Bruce",)


def test_the_moves_noted_before_a_restart_are_still_the_players():
    put(f"games/friends/unfinished/{ID}.json", UNFINISHED)
    whole, store = decode_shared(ID, FINISHED), game_store()
    since = whole.own_moves - decode_shared(ID, UNFINISHED).own_moves
    store.shared.save(replace(whole, own_moves=since, friends=(), started=whole.started + 60))
    store.close()
    assert (since < whole.own_moves, store.past_game(ID).record) == (True, whole)
    assert file_names("unfinished") == []


def test_games_with_friends_stay_out_of_the_index_of_games_against_computers():
    put(f"games/friends/finished/{ID}.json", FINISHED)
    store = game_store()
    store.save(sample_game("a", "finished-1"), finished=True)
    assert {result.id for result in store.results()} == {ID, "a"}
    store.close()
    index = json.loads((home() / "games/results.json").read_bytes())
    result = json.loads((home() / "games/finished/a.json").read_bytes())["result"]
    assert (index["id"], list(index)) == (["a"], ["version", *result, "friend_places"])
    assert (index["friends"], result["friends"]) == ([[]], [])


@pytest.mark.parametrize(
    "change",
    [
        {"seat": 4},
        {"seat": 0},
        {"names": ["A", "B"]},
        {"friends": ["A\n"]},
        {"friends": ["A"] * 21},
        {"level": "best"},
        {"events": ""},
        {"events": DOCUMENT["events"].rpartition(",")[0]},
        {"events": DOCUMENT["events"].replace("played 2 4C", "played 2 2C", 1)},
        {"result": DOCUMENT["result"] | {"friends": ["\x1b"]}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_an_impossible_game_is_renamed_as_damaged(change):
    put("games/friends/finished/a.json", json.dumps(DOCUMENT | change))
    store = game_store()
    store.results()
    assert (store.past_game("a"), store.results(), store.write_queue.told) == (
        None,
        [],
        ["game-damaged"],
    )
    assert file_names("finished") == ["a.json.damaged"]


@pytest.mark.parametrize("folder", ["finished", "unfinished"])
def test_a_newer_file_is_never_written_over(folder):
    text = json.dumps(DOCUMENT | {"version": 4})
    path, store = put(f"games/friends/{folder}/{ID}.json", text), game_store()
    for sample in (UNFINISHED, FINISHED):
        store.shared.save(decode_shared(ID, sample))
        store.results()
    assert (path.read_text(), store.write_queue.told) == (text, ["game-newer"])


def test_only_the_latest_games_whose_end_was_never_heard_are_left(monkeypatch):
    monkeypatch.setattr(shared_game_store, "MAX_UNFINISHED", 2)
    for when, name in enumerate("cba"):
        os.utime(put(f"games/friends/unfinished/{name}.json", UNFINISHED), (when, when))
    store = game_store()
    store.shared.save(decode_shared(ID, FINISHED))
    store.close()
    assert file_names("unfinished") == ["a.json", "b.json"]


def test_a_mangled_file_is_read_or_refused_and_nothing_else():
    refused = 0
    for mangled in mangled_copies("friends-finished-1", 200):
        try:
            SharedReplay(decode_shared("a", mangled)).result(0)
        except (ValueError, OSError, NewerFormat):
            refused += 1
    assert refused > 100
