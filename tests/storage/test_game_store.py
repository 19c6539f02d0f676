"""Tests saving games when the disk fills, the clock goes back or another program holds a file."""

import errno
import json
import os
import time
from dataclasses import replace
from pathlib import Path
from threading import Event, Thread
from unittest.mock import Mock

import pytest

from copas.storage.files import try_lock
from copas.storage.folders import home
from tests.storage.stores import (
    SAMPLES,
    RecordingWriteQueue,
    full_disk,
    game_store,
    put,
    sample_game,
    settings_file,
)

HOUR = 3600


def save_and_flush(store, record, **how):
    store.save(record, **how)
    store.write_queue.flush()


def unfinished_files():
    return sorted(path.name for path in home().glob("games/unfinished/*"))


@pytest.mark.parametrize("finished", [False, True])
def test_a_game_is_unsaved_from_a_failed_save_until_one_succeeds(finished):
    store = game_store()
    with full_disk():
        save_and_flush(store, sample_game("a", "finished-1"), finished=finished)
        assert store.has_unsaved
    store.write_queue.flush()
    assert not store.has_unsaved
    assert len(store.results() if finished else store.unfinished()) == 1


def test_a_game_is_still_unsaved_while_it_is_tried_again(monkeypatch):
    store, began, go_on = game_store(), Event(), Event()
    with full_disk():
        save_and_flush(store, sample_game("a"))
    monkeypatch.setattr(os, "fsync", lambda file: (began.set(), go_on.wait()))
    store.save(sample_game("a"))
    began.wait()
    was_unsaved = store.has_unsaved
    go_on.set()
    store.close()
    assert (was_unsaved, store.has_unsaved) == (True, False)


def test_unsaved_settings_are_not_an_unsaved_game():
    store = game_store()
    settings = settings_file(store.write_queue)
    with full_disk():
        settings.change({"volume": 1}, {"volume": 2})
        store.write_queue.flush()
        assert (settings.is_unsaved, store.has_unsaved) == (True, False)
    store.write_queue.flush()
    assert not settings.is_unsaved


@pytest.mark.parametrize("was_saved", [False, True])
def test_a_game_discarded_while_saves_fail_stays_discarded(was_saved):
    store = game_store()
    if was_saved:
        save_and_flush(store, sample_game("a"))
    with full_disk():
        save_and_flush(store, replace(sample_game("a"), heard=0))
        store.discard("a")
        assert not store.has_unsaved
    store.close()
    assert unfinished_files() == []


def test_continue_opens_the_game_played_last_after_the_clock_goes_back():
    store = game_store()
    save_and_flush(store, sample_game("b"))
    store.close()
    os.utime(home() / "games/unfinished/b.json", (time.time() + HOUR,) * 2)
    for latest in ("a", "c", "b", "a"):
        save_and_flush(store := game_store(), sample_game(latest))
        save_and_flush(store, sample_game(latest))
        store.close()
        assert store.unfinished()[0].id == store.resume(None).record.id == latest
        store.close()


def finish_at(monkeypatch, game_id, when):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: when)
        save_and_flush(store := game_store(), sample_game(game_id, "finished-1"), finished=True)
        store.close()


@pytest.mark.parametrize("first", [9 * HOUR, 4_000_000_000], ids=["an hour", "years"])
def test_results_and_habits_keep_their_order_after_the_clock_goes_back(monkeypatch, first):
    # The games are copies of one, and would be practice if their deals were not logged apart.
    put("games/deals.json", '{"version": 1, "games": {"c": "1/4", "b": "2/4", "a": "3/4"}}')
    review = (SAMPLES / "review-1.json").read_text()
    for cost, (game_id, when) in enumerate([("c", first), ("b", 8 * HOUR), ("a", 8 * HOUR)], 1):
        finish_at(monkeypatch, game_id, when)
        put(f"games/reviews/{game_id}.json", review.replace("99.5", str(cost)))
    (home() / "games/results.json").unlink(missing_ok=True)
    store = game_store()
    assert [result.id for result in store.results()] == ["c", "b", "a"]
    assert [slips[0].cost for slips in store.reviews.latest(2)] == [3, 2]


def test_a_date_years_ahead_is_not_handed_on_to_later_games(monkeypatch):
    finish_at(monkeypatch, "a", 4_000_000_000)
    finish_at(monkeypatch, "b", 1_800_000_000)
    assert {r.id: r.finished for r in game_store().results()}["b"] == 1_800_000_000


@pytest.fixture
def scanner(monkeypatch):
    """Acts as a virus scanner on Windows, refusing the next `refusals` changes to a backup."""
    scanner = Mock(refusals=0)

    def guarded(change):
        def run(*paths, **options):
            if Path(paths[-1]).suffix == ".previous" and scanner.refusals > 0:
                scanner.refusals -= 1
                raise PermissionError(errno.EACCES, "in use")
            change(*paths, **options)

        return run

    monkeypatch.setattr(os, "unlink", guarded(os.unlink))
    monkeypatch.setattr(os, "replace", guarded(os.replace))
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    return scanner


@pytest.mark.parametrize("refusals", [3, 1000])
def test_a_busy_backup_does_not_fail_a_games_last_save_and_is_removed_later(scanner, refusals):
    store, record = game_store(), sample_game("a", "finished-1")
    save_and_flush(store, record)
    save_and_flush(store, record)
    scanner.refusals = refusals
    save_and_flush(store, record, finished=True)
    assert (store.write_queue.told, store.has_unsaved, store.unfinished()) == ([], False, [])
    assert bool(unfinished_files()) == (refusals == 1000)
    scanner.refusals = 0
    store = game_store()
    assert [result.id for result in store.results()] == ["a"]
    store.close()
    assert unfinished_files() == []


def test_a_busy_backup_does_not_stop_a_save_in_mid_game(scanner):
    store = game_store()
    save_and_flush(store, sample_game("a"))
    scanner.refusals = 1000
    save_and_flush(store, replace(sample_game("a"), heard=1))
    assert store.write_queue.told == []
    assert json.loads((home() / "games/unfinished/a.json").read_bytes())["heard"] == 1


def test_a_busy_backup_does_not_stop_a_save_of_the_settings(scanner):
    settings = settings_file(write_queue := RecordingWriteQueue())
    scanner.refusals = 1000
    settings.change({"volume": 1}, {"volume": 2})
    write_queue.flush()
    assert (write_queue.told, settings.is_unsaved, settings.read()[-1].value) == ([], False, "2")


def test_one_cause_of_failure_does_not_hide_another():
    write_queue = RecordingWriteQueue()
    for number in (errno.EFBIG, errno.ENOSPC, errno.ENOSPC):
        write_queue.submit(str(number), Mock(side_effect=OSError(number, "")))
        write_queue.flush()
    assert write_queue.told == ["cause-too-large", "cause-disk-full"]


def test_a_lock_taken_on_one_thread_is_released_on_another():
    path, held = home() / "a.lock", []
    (thread := Thread(target=lambda: held.append(try_lock(path)))).start()
    thread.join()
    assert try_lock(path) is None
    held[0].close()
    assert try_lock(path)


if os.name == "posix":

    @pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS])
    def test_a_file_system_with_no_locks_still_saves(monkeypatch, number):
        monkeypatch.setattr("fcntl.flock", Mock(side_effect=OSError(number, "no locks")))
        save_and_flush(store := game_store(), sample_game("a"))
        assert (store.unfinished(), store.write_queue.told) == ([sample_game("a")], [])
