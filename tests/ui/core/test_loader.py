"""Tests that a result awaited from the disk or the coach arrives, or is said to be cancelled."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from copas.storage.files import try_lock
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.storage.write_queue import WriteQueue
from testkit.player import Player
from tests.storage.saving_players import files, finish_a_game, saving_player

CANCELLED = "Loading cancelled."


def awaiting_a_review():
    player = Player(level="easy")
    player.tab_and_enter(until=lambda: player.table.feed.rounds)
    player.loop.hold_work()
    assert player.press("e") == ["Loading."]
    return player


@pytest.mark.parametrize("keys", ["tab", "tab enter tab", "pageup", "f8", "e", "x"])
def test_a_review_comes_though_keys_are_pressed_at_the_table_meanwhile(keys):
    player = awaiting_a_review()
    player.press(keys)
    player.loop.release_work()
    assert player.wait(1).count(player.preferences.language("review-clean-round")) == 1
    assert CANCELLED not in player.speech
    assert player.ask("shift+pagedown").endswith(player.preferences.language("review-clean-round"))


@pytest.mark.parametrize("keys", ["escape", "f1", "f1 escape"])
def test_a_review_that_is_left_behind_is_said_to_be_cancelled(keys):
    player = awaiting_a_review()
    player.press(keys)
    player.loop.release_work()
    assert player.wait() == []
    assert player.speech.count(CANCELLED) == 1


def is_free():
    """Returns whether another copy of Copas could open the unfinished game."""
    other = GameStore(home(), WriteQueue(print))
    try:
        return other.resume(None) is not None
    finally:
        other.close()


def test_a_game_that_was_left_while_it_loaded_is_free_for_another_copy():
    saving_player(deal=True).close()
    player = saving_player()
    player.loop.hold_work()
    player.press("enter")
    assert player.choose("Settings")[0] == CANCELLED
    player.loop.release_work()
    player.wait()
    player.write_queue.flush()
    assert is_free()


def test_continue_pressed_twice_opens_the_game_once_and_keeps_it_locked():
    saving_player(deal=True).close()
    player = saving_player()
    held = player.loop.hold_work()
    player.press("enter enter")
    held.reverse()
    player.loop.release_work()
    assert sum(text.startswith("Round 1") for text in player.wait()) == 1
    player.write_queue.flush()
    assert saving_player().press("enter") == ["That game is open in another copy of Copas."]


def test_two_loads_at_once_do_not_take_each_other_for_another_copy(monkeypatch):
    saving_player(deal=True).close()
    store, locked, second_asked = GameStore(home(), WriteQueue(print)), Event(), Event()

    def slow_lock(path):
        lock = try_lock(path)
        if locked.is_set():
            second_asked.set()
        locked.set()
        second_asked.wait(0.3)
        return lock

    monkeypatch.setattr("copas.storage.game_store.try_lock", slow_lock)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(store.resume, None)
        locked.wait()
        assert store.resume(None).record == first.result().record
    store.close()


@pytest.fixture
def reviewing():
    """Starts the review of a past game, in which each round takes three seconds."""
    finish_a_game(limit=100)
    player, rounds = saving_player(), []
    player.app._reviewer.worker.review = lambda _, made: rounds.append(made) or []
    player.choose("Your games", "Past games")
    player.press("enter")
    player.go_to("Review your play")
    held = player.loop.hold_work()
    player.press("enter", gap=0)

    def finish_a_round():
        player.wait(3)
        held.pop()()
        player.wait(0)

    return player, held, rounds, finish_a_round


def test_a_long_review_tells_its_progress(reviewing):
    player, held, rounds, finish_a_round = reviewing
    before = len(player.output)
    while held:
        finish_a_round()
    loading, *progress, result = player.speech[before:]
    assert (loading, result) == ("Loading.", player.preferences.language("review-clean-game"))
    assert progress == [f"{100 * n // len(rounds)} percent." for n in range(2, len(rounds), 2)]
    assert progress


def test_leaving_a_long_review_stops_it(reviewing):
    player, held, rounds, finish_a_round = reviewing
    finish_a_round()
    assert player.press("escape")[0] == CANCELLED
    finish_a_round()
    assert (held, len(rounds), player.wait()) == ([], 2, [])


def test_an_export_is_told_of_wherever_the_player_has_gone():
    finish_a_game(limit=1)
    player = saving_player()
    player.choose("Your games", "Your progress")
    player.go_to("Export")
    player.loop.hold_work()
    player.press("enter escape")
    player.loop.release_work()
    assert player.wait() == [f"Saved as {files('exports/*')[0]}"]
    assert CANCELLED not in player.speech
