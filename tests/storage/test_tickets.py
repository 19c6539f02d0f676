"""Finding a seat again, and knowing at a start whether friends are waiting."""

import json
import os
import time
from hashlib import sha256
from unittest.mock import Mock

import pytest

from copas.net.address import parse_address
from copas.net.invitation import Invitation
from copas.net.tickets import Tickets
from copas.storage.folders import home, was_playing_with_friends
from tests.storage.stores import SAMPLES, RecordingWriteQueue, put

SAMPLE = json.loads((SAMPLES / "seat-1.json").read_bytes())
ADDRESS = parse_address(SAMPLE["address"])


class Run:
    """One start of Copas."""

    def __init__(self):
        self.write_queue = RecordingWriteQueue()
        self.tickets = Tickets(home(), self.write_queue)

    def visit(self, table, *, unfinished=False):
        ticket = self.tickets.issue(parse_address(f"localhost:1/{table}"), "Ana")
        self.tickets.mark_used(ticket)
        ticket.unfinished = unfinished
        self.tickets.save(ticket)
        self.write_queue.flush()
        return ticket

    def is_awaited(self):
        self.write_queue.flush()
        answers = {self.tickets.has_unfinished, Run().tickets.has_unfinished}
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
    run.tickets.forget(run.visit("b"))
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
    ticket = run.tickets.issue(ADDRESS, "João")
    ticket.unfinished = False
    run.tickets.save(ticket)
    assert not run.is_awaited()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_game_is_offered_however_its_ticket_was_saved_and_beside_a_damaged_one(encoding):
    for name in "ac":
        put(f"seats/{name}.json", b"\0\x81" * 40_000)
    put("seats/b.json", json.dumps(SAMPLE, ensure_ascii=False, indent=1).encode(encoding))
    assert Run().is_awaited()


def test_a_name_cannot_make_a_finished_game_look_unfinished():
    as_the_first_release_stored('"unfinished":true', unfinished=False)
    assert not Run().is_awaited()


def test_an_announcement_costs_no_parsing(monkeypatch):
    ticket = (run := Run()).visit("a", unfinished=True)
    with monkeypatch.context() as patch:
        patch.setattr("copas.net.tickets.parse_address", Mock(side_effect=AssertionError))
        ticket.heard = 5
        run.tickets.save(ticket)
        assert run.is_awaited()
    assert Run().tickets.recent()[0].heard == 5


SPELLINGS = ["Zé Ann", "Zé  Ann", "Ze\u0301 Ann", " zé ann "]


@pytest.mark.parametrize("stored", SPELLINGS)
@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_seat_is_found_however_its_name_was_spaced_or_composed(stored, typed):
    path = as_the_first_release_stored(stored)
    ticket = (run := Run()).tickets.issue(ADDRESS, typed)
    assert (ticket.token, ticket.name.lower()) == (SAMPLE["token"], "zé ann")
    run.tickets.mark_used(ticket)
    run.write_queue.flush()
    assert list(home().glob("seats/*.json")) == [path]


def test_of_two_spellings_the_one_with_a_game_to_finish_is_the_seat():
    as_the_first_release_stored("Jo  Ann")
    as_the_first_release_stored("Jo Ann", token="f" * 32, unfinished=False, used=SAMPLE["used"] + 9)
    assert Run().tickets.issue(ADDRESS, "Jo Ann").token == SAMPLE["token"]


def test_a_newer_ticket_is_never_written_over():
    path = as_the_first_release_stored("Ana", version=3)
    before, run = path.read_bytes(), Run()
    run.tickets.mark_used(ticket := run.tickets.issue(ADDRESS, "Ana"))
    run.tickets.forget(ticket)
    run.write_queue.flush()
    assert (path.read_bytes(), run.write_queue.told) == (before, ["seat-newer"])


def test_recent_tables_keep_their_order_after_the_clock_goes_back(monkeypatch):
    now = time.time()
    for table, when in (("a", now), ("b", now - 3600), ("c", now - 3600)):
        monkeypatch.setattr(time, "time", Mock(return_value=when))
        Run().visit(table)
    assert [ticket.address[-1] for ticket in Run().tickets.recent()] == ["c", "b", "a"]


def test_a_seat_at_a_table_found_by_words_opens_whole_and_is_found_by_them_alone():
    sample = json.loads(text := (SAMPLES / "seat-2.json").read_text(encoding="utf-8"))
    put("seats/a.json", text)
    ticket = Run().tickets.issue(Invitation("gato-piano-lua-mapa-trem"), "joão")
    assert {name: getattr(ticket, name) for name in sample} == sample


def test_only_a_seat_that_the_first_release_could_not_use_has_a_newer_version():
    issued = [Run().tickets.issue(where, "Ana") for where in (ADDRESS, Invitation("a-b-c-d-e"))]
    assert [ticket.version for ticket in issued] == [1, 2]
