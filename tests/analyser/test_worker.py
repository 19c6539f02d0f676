"""Tests that each round is analysed once, when idle, and that a review on request never waits."""

import json
import time
from collections import Counter
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from copas import Game, ui_priority
from copas.analyser.worker import AnalysisWorker
from copas.bots.learned import moves as learned_moves
from copas.coach import hints
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.review import find_mistakes
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.storage.write_queue import WriteQueue
from copas.table.replay import Replay
from testkit.waiting import STEP_TIMEOUT
from tests.bots.situations import moves
from tests.storage.saving_players import files, finish_a_game

pytestmark = pytest.mark.usefixtures("light_search")


def count_calls(monkeypatch, module, name, view_at):
    """Counts the function's calls for each view, which is its argument at index `view_at`."""
    calls, function = Counter(), getattr(module, name)

    def counting(*arguments):
        calls[arguments[view_at]] += 1
        return function(*arguments)

    monkeypatch.setattr(module, name, counting)
    return calls


def easy_round():
    played = moves(Game(seed=4), ["easy"] * 4)
    return [Decision(view, move) for view, move in played if view.seat == 0]


def test_the_review_the_rating_and_the_puzzles_ask_the_expert_once_for_each_decision(monkeypatch):
    expert_calls = count_calls(monkeypatch, hints, "choose", view_at=1)
    estimates = count_calls(monkeypatch, learned_moves, "estimate_rewards", view_at=0)
    player = finish_a_game(limit=30, reviews=True, grades=True)
    assert player.press("e")[0].startswith("Review of round")

    rounds = range(1, player.view.round_number + 1)
    [reviews] = files("games/reviews/*.json")
    assert len(json.loads(reviews.read_text())["rounds"]) == len(rounds)
    assert len(json.loads((home() / "rating.json").read_text())["rounds"]) == len(rounds)
    assert json.loads((home() / "puzzles.json").read_text())["puzzles"]
    assert expert_calls == {
        each.view: 1 for number in rounds for each in Replay(player.store.record).decisions(number)
    }
    assert set(estimates.values()) == {1}


def test_keys_pause_the_idle_review_but_not_a_review_that_is_asked_for(monkeypatch):
    decisions = easy_round()
    expected = find_mistakes(RoundAnalysis(decisions))
    expert_calls = count_calls(monkeypatch, hints, "choose", view_at=1)
    paused, may_go_on, threads = Event(), Event(), []

    def sleep(seconds):
        paused.set()
        may_go_on.wait(STEP_TIMEOUT)
        clock[0] += 1

    def spawn(run):
        threads.append(Thread(target=run))
        threads[-1].start()

    # The clock stands still until the idle thread is let go, as if keys never stopped coming.
    # It is in the past, so that it holds up no later test.
    clock = [time.monotonic() - 1000]
    monkeypatch.setattr(
        ui_priority, "time", SimpleNamespace(monotonic=lambda: clock[0], sleep=sleep)
    )
    ui_priority.postpone_idle_work()
    store = GameStore(home(), WriteQueue(print))
    worker = AnalysisWorker(store, spawn)
    worker.review_later("game", decisions)
    try:
        assert paused.wait(STEP_TIMEOUT)
        assert store.reviews.load("game", decisions) is None
        assert worker.review("game", decisions) == expected != []
        assert threads[0].is_alive()
    finally:
        may_go_on.set()
        threads[0].join()
    # Only the decision that the idle thread was paused in is thought about twice.
    assert expert_calls.total() == len(decisions) + 1
    assert store.reviews.load("game", decisions) == expected


def test_a_review_goes_before_the_backlog_of_grading_which_then_goes_on(monkeypatch):
    for seed in (1, 2, 3):
        finish_a_game(seed, limit=1)
    worker, done = AnalysisWorker(GameStore(home(), WriteQueue(print)), lambda run: run()), []

    def grade(*_):
        if not done:
            worker.review_later("game", easy_round())
        done.append("grade")

    monkeypatch.setattr("copas.analyser.grader.grade_round", grade)
    monkeypatch.setattr(worker, "review", lambda *_: done.append("review"))
    worker.catch_up()
    assert done == ["grade", "review", "grade", "grade"]
    assert not worker.grader.is_behind
