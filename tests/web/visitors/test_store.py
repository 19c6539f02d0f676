"""Tests that what a server keeps of its visitors is versioned, bounded and expires."""

import os
import time
from hashlib import sha256
from unittest.mock import Mock

import pytest

from copas.net import limits
from copas.net.visitor_store import (
    MAX_POSITIONS,
    MAX_VISITED_TABLES,
    VISITOR_FORMAT,
    VisitorRecord,
    VisitorStore,
    seat_token,
)
from copas.storage.write_queue import WriteQueue
from copas.table.names import MAX_NAME
from copas.ui.visitor.profile import VisitorProfile
from tests.storage.stores import SAMPLES

SECRET = "5e" * 16
SAMPLE = (SAMPLES / "visitor-2.json").read_bytes().strip()


@pytest.fixture
def queue():
    return WriteQueue(lambda message, values: pytest.fail(message))


@pytest.fixture
def store(tmp_path, queue):
    return VisitorStore(tmp_path, queue)


def path_of(folder, secret=SECRET):
    return folder / f"{sha256(secret.encode()).hexdigest()[:32]}.json"


def profile_of(record):
    return VisitorProfile(record, Mock(), {}, "en")


def test_the_latest_sample_opens_whole_and_is_written_the_same(tmp_path, store, queue):
    path_of(tmp_path).write_bytes(SAMPLE)
    profile = profile_of(record := store.load(SECRET))
    chosen = profile.preferences
    assert (chosen.name, chosen.lang, chosen.pace, chosen.level) == ("Zé", "pt-BR", "fast", "hard")
    assert (chosen.auto_play, chosen.rules.players, chosen.rules.deck) == (True, 6, "jokers")
    seat = profile.seat_at("Mesa", "Zé", is_solo=False)
    assert (seat.heard, seat.unfinished, seat.muted) == (33, True, ["Dora"])
    path_of(tmp_path).unlink()
    store.save(SECRET, record, is_urgent=True)
    queue.flush()
    assert path_of(tmp_path).read_bytes() == SAMPLE


def test_the_version_1_sample_has_all_the_same_but_the_progress(tmp_path, store):
    path_of(tmp_path).write_bytes((SAMPLES / "visitor-1.json").read_bytes())
    latest = VISITOR_FORMAT.parse_json(SAMPLE, VisitorRecord)
    latest.lessons, latest.positions, latest.rounds = [], {}, []
    assert store.load(SECRET) == latest


def test_a_seats_token_never_changes_between_releases_and_differs_by_secret_and_table():
    assert (
        seat_token(SECRET, "a-mesa")
        == seat_token(SECRET, "Amesa")
        == "8d41197d8e2a2977c3368841b527641b"
    )
    assert len({seat_token(s, t) for s in (SECRET, "6f" * 16) for t in ("a", "b")}) == 4


def test_a_stored_setting_that_a_visitor_could_not_choose_is_ignored():
    settings = {"lang": "../x", "volume": True, "deck": "jokers", "relay": "x", "pace": "slow"}
    chosen = profile_of(VisitorRecord(settings, "\0")).preferences
    assert (chosen.lang, chosen.volume, chosen.rules.deck) == ("en", 70, "standard")
    assert (chosen.relay, chosen.pace, chosen.name) == ([], "slow", "")


@pytest.mark.parametrize(
    ("data", "is_replaced"),
    [(b"{", True), (b" " * 70_000 + SAMPLE, True), (SAMPLE.replace(b":2,", b":3,", 1), False)],
    ids=["damaged", "huge", "newer"],
)
def test_a_damaged_file_is_replaced_and_a_newer_one_is_not(
    tmp_path, store, queue, data, is_replaced
):
    path_of(tmp_path).write_bytes(data)
    assert store.load(SECRET) == VisitorRecord()
    store.save(SECRET, VisitorRecord(name="Ana"))
    store.flush()
    queue.flush()
    assert (path_of(tmp_path).read_bytes() != data) == is_replaced


def test_old_files_expire_and_the_oldest_go_when_there_are_too_many(
    tmp_path, store, queue, monkeypatch
):
    monkeypatch.setattr(limits, "MAX_VISITOR_FILES", 10)
    ages = [*range(1, 11), limits.VISITOR_FILE_LIFETIME / 3600 + 1]
    for number, hours in enumerate(ages):
        (path := path_of(tmp_path, str(number))).write_bytes(SAMPLE)
        os.utime(path, (time.time() - hours * 3600,) * 2)
    store.expire()
    queue.flush()
    assert set(tmp_path.iterdir()) == {path_of(tmp_path, str(number)) for number in range(10)}
    store.save(SECRET, VisitorRecord(), is_urgent=True)
    queue.flush()
    assert set(tmp_path.iterdir()) == {path_of(tmp_path, str(each)) for each in (SECRET, *range(8))}


def test_the_fullest_record_keeps_unfinished_games_and_fits_its_limit():
    profile = profile_of(VisitorRecord())
    for number in range(10):
        seat = profile.seat_at(str(number) + "\U00020000" * 159, "Ana", is_solo=False)
        profile.mark_used(seat)
        seat.unfinished = number == 0
        seat.chat, seat.muted = ["a" * 64] * 2 * limits.CHAT_KEPT, ["\U00020000" * MAX_NAME] * 500
        profile.save(seat)
    for number in range(MAX_POSITIONS + 1):
        profile.note_position(f"{number:08x}", False)
        profile.add_lesson(f"idea-{number:016}")
    tables = profile.record.tables
    assert ([each.name[0] for each in tables], MAX_VISITED_TABLES) == (["9", "8", "7", "0"], 4)
    data = VISITOR_FORMAT.encode_json(profile.record)
    assert len(data) < VISITOR_FORMAT.max_bytes
    assert VISITOR_FORMAT.parse_json(data, VisitorRecord) == profile.record


def test_no_file_of_the_server_holds_a_browsers_secret_or_a_token(serve):
    server = serve()
    server.open_from_desktop()
    page = server.visit("mesa", name="Ana")
    server.stop()
    stored = "".join(f"{path}{path.read_text()}" for path in server.folder.rglob("*.json*"))
    assert stored.count('"Ana"') == 2
    assert page.secret not in stored
    assert seat_token(page.secret, "mesa") not in stored
