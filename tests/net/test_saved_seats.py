"""Tests storing a seat, finding it again, and knowing at start-up whether friends are waiting."""

import json
import os
import time
from hashlib import sha256
from unittest.mock import Mock

import pytest

from copas.net.address import parse_address
from copas.net.invitation import Invitation
from copas.net.saved_seats import SavedSeatStore
from copas.storage.folders import home, was_playing_with_friends
from copas.storage.write_queue import WriteQueue
from tests.storage.stores import SAMPLES, RecordingWriteQueue, put

SAMPLE = json.loads((SAMPLES / "seat-1.json").read_bytes())
ADDRESS = parse_address(SAMPLE["address"])


class Run:
    """The saved seats as one run of Copas sees them."""

    def __init__(self):
        self.write_queue = RecordingWriteQueue()
        self.saved_seats = SavedSeatStore(home(), self.write_queue)

    def visit(self, table, *, unfinished=False):
        saved_seat = self.saved_seats.find_or_create(parse_address(f"localhost:1/{table}"), "Ana")
        self.saved_seats.mark_used(saved_seat)
        saved_seat.unfinished = unfinished
        self.saved_seats.save(saved_seat)
        self.write_queue.flush()
        return saved_seat

    def is_awaited(self):
        self.write_queue.flush()
        answers = {self.saved_seats.has_unfinished, Run().saved_seats.has_unfinished}
        assert answers == {was_playing_with_friends()}
        return answers.pop()


def as_the_first_release_stored(name, **changes):
    stem = sha256(f"{ADDRESS.url} {name.casefold()}".encode()).hexdigest()[:32]
    return put(f"seats/{stem}.json", json.dumps(SAMPLE | {"name": name} | changes))


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("plays_there", [False, True])
def test_a_game_left_at_one_table_is_offered_whatever_happens_at_another(restarts, plays_there):
    (run := Run()).visit("a", unfinished=True)
    run = Run() if restarts else run
    run.visit("b", unfinished=plays_there)
    run.saved_seats.forget(run.visit("b"))
    assert run.is_awaited()
    run.visit("a")
    assert not run.is_awaited()


def test_a_game_left_long_ago_is_not_offered_even_after_another_is_played():
    Run().visit("a", unfinished=True)
    for path in home().glob("seats/*"):
        os.utime(path, (time.time() - 13 * 3600,) * 2)
    (run := Run()).visit("b", unfinished=True)
    run.visit("b")
    assert not run.is_awaited()


def test_a_game_that_the_first_release_left_is_offered_until_it_ends():
    as_the_first_release_stored("João")
    put("seats/playing", "")
    run = Run()
    assert run.is_awaited()
    run.visit("b")
    assert run.is_awaited()
    saved_seat = run.saved_seats.find_or_create(ADDRESS, "João")
    saved_seat.unfinished = False
    run.saved_seats.save(saved_seat)
    assert not run.is_awaited()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_game_is_offered_in_any_encoding_and_beside_a_damaged_seat(encoding):
    for name in "ac":
        put(f"seats/{name}.json", b"\0\x81" * 40_000)
    put("seats/b.json", json.dumps(SAMPLE, ensure_ascii=False, indent=1).encode(encoding))
    assert Run().is_awaited()


def test_a_name_cannot_make_a_finished_game_look_unfinished():
    as_the_first_release_stored('"unfinished":true', unfinished=False)
    assert not Run().is_awaited()


def test_saving_a_seat_does_not_parse_its_address(monkeypatch):
    saved_seat = (run := Run()).visit("a", unfinished=True)
    with monkeypatch.context() as patch:
        patch.setattr("copas.net.saved_seats.parse_address", Mock(side_effect=AssertionError))
        saved_seat.heard = 5
        run.saved_seats.save(saved_seat)
        assert run.is_awaited()
    assert Run().saved_seats.recent()[0].heard == 5


SPELLINGS = ["Zé Ann", "Zé  Ann", "Ze\u0301 Ann", " zé ann "]


@pytest.mark.parametrize("stored", SPELLINGS)
@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_seat_is_found_however_its_name_was_spaced_or_composed(stored, typed):
    path = as_the_first_release_stored(stored)
    saved_seat = (run := Run()).saved_seats.find_or_create(ADDRESS, typed)
    assert (saved_seat.token, saved_seat.name.lower()) == (SAMPLE["token"], "zé ann")
    run.saved_seats.mark_used(saved_seat)
    run.write_queue.flush()
    assert list(home().glob("seats/*.json")) == [path]


def test_of_two_spellings_the_one_with_a_game_to_finish_is_the_seat():
    as_the_first_release_stored("Jo  Ann")
    as_the_first_release_stored("Jo Ann", token="f" * 32, unfinished=False, used=SAMPLE["used"] + 9)
    assert Run().saved_seats.find_or_create(ADDRESS, "Jo Ann").token == SAMPLE["token"]


def test_a_newer_seat_is_never_written_over():
    path = as_the_first_release_stored("Ana", version=99)
    before, run = path.read_bytes(), Run()
    run.saved_seats.mark_used(saved_seat := run.saved_seats.find_or_create(ADDRESS, "Ana"))
    run.saved_seats.forget(saved_seat)
    run.write_queue.flush()
    assert (path.read_bytes(), run.write_queue.told) == (before, ["seat-newer"])


def test_recent_tables_keep_their_order_after_the_clock_goes_back(monkeypatch):
    now = time.time()
    for table, when in (("a", now), ("b", now - 3600), ("c", now - 3600)):
        monkeypatch.setattr(time, "time", Mock(return_value=when))
        Run().visit(table)
    assert [saved_seat.address[-1] for saved_seat in Run().saved_seats.recent()] == ["c", "b", "a"]


def test_a_seat_at_a_table_found_by_words_opens_whole_and_is_found_by_them_alone():
    sample = json.loads(text := (SAMPLES / "seat-2.json").read_text(encoding="utf-8"))
    put("seats/a.json", text)
    saved_seat = Run().saved_seats.find_or_create(Invitation("gato-piano-lua-mapa-trem"), "joão")
    del sample["version"]
    assert {name: getattr(saved_seat, name) for name in sample} == sample


@pytest.mark.parametrize(
    ("version", "destination"),
    [(1, ADDRESS), (2, Invitation("gato-piano-lua-mapa-trem")), (3, ADDRESS), (4, ADDRESS)],
)
def test_a_seat_of_each_version_is_saved_as_the_latest_and_keeps_its_table(version, destination):
    text = (SAMPLES / f"seat-{version}.json").read_text(encoding="utf-8")
    path, run = put("seats/a.json", text), Run()
    [saved_seat] = run.saved_seats.recent()
    run.saved_seats.save(saved_seat)
    run.write_queue.flush()
    added = {"host_key": "", "link_host": "", "link_port": 0}
    assert json.loads(path.read_bytes()) == added | json.loads(text) | {"version": 4}
    assert [each.destination for each in Run().saved_seats.recent()] == [destination]


@pytest.fixture
def saved_seats(tmp_path):
    warnings = []
    saved_seats = SavedSeatStore(
        tmp_path, WriteQueue(lambda message, values: warnings.append(message))
    )
    (tmp_path / "seats").mkdir()
    return saved_seats, tmp_path / "seats/a.json", warnings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_kept_seat_opens_whole(saved_seats, encoding):
    saved_seats, path, _ = saved_seats
    text = (SAMPLES / "seat-1.json").read_text(encoding="utf-8")
    path.write_text(text, encoding=encoding)
    [saved_seat] = saved_seats.recent()
    stored = json.loads(text)
    del stored["version"]
    assert {name: getattr(saved_seat, name) for name in stored} == stored


@pytest.mark.parametrize(
    ("text", "warning", "left"),
    [
        ('{"version": 99}', "seat-newer", "a.json"),
        ('{"version": 1}', "seat-damaged", "a.json.damaged"),
        ("[" * 5000, "seat-damaged", "a.json.damaged"),
    ],
    ids=range(3),
)
def test_a_seat_that_cannot_be_read_is_told_of_and_not_lost(saved_seats, text, warning, left):
    saved_seats, path, warnings = saved_seats
    path.write_text(text)
    assert (saved_seats.recent(), warnings) == ([], [warning])
    assert path.with_name(left).read_text() == text


def test_a_token_is_for_one_name_at_one_table_of_one_server(saved_seats):
    def token(address, name):
        return saved_seats[0].find_or_create(parse_address(address), name).token

    first = token("localhost:1/a-b", "Ana")
    assert token("LOCALHOST:1/A B", "ana") == first
    others = [("localhost:2/a-b", "Ana"), ("localhost:1/c", "Ana"), ("localhost:1/a-b", "Bia")]
    assert first not in [token(*other) for other in others]


def test_a_seat_that_is_unreadable_for_a_moment_is_not_replaced(saved_seats, monkeypatch):
    address = parse_address("a" * 60 + ".example" * 20 + "/" + "b" * 78)
    first = saved_seats[0].find_or_create(address, "Ana")
    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr("copas.storage.file_format.read_at_most", Mock(side_effect=PermissionError))
        saved_seats[0].find_or_create(address, "Ana")
    assert saved_seats[0].find_or_create(address, "Ana").token == first.token
