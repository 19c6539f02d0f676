"""Tests which events a table sends to each seat, and when its computer players move."""

import pytest

from copas import Game, Rules, View
from copas.bots import levels
from copas.table.record import GameRecord
from copas.table.replay import Replay
from copas.table.table import Table


class ManualRunner(list):
    """Acts as a `BackgroundRunner` whose work waits until the test runs it."""

    def __call__(self, work, done):
        self.append(lambda: done(work))

    def run(self):
        while self:
            self.pop(0)()


def test_each_person_gets_only_the_events_of_their_own_seat():
    game, runner, got = Game(seed=1), ManualRunner(), {0: [], 2: []}
    table = Table(game, {1: "easy", 3: "normal"}, 1, runner)
    for seat, events in got.items():
        events += [event for event in game.opening_events if event.visible_to(seat)]
        table.sit(seat, events.extend)
    for seat in got:
        table.move(seat, game.hand(seat)[:3])
    runner.run()
    for seat, events in got.items():
        view = View.before_deal(game.rules, seat)
        for event in events:
            assert event.visible_to(seat)
            view = view.after(event)
        assert view == game.view(seat)
        assert view.got


def test_a_table_that_has_been_left_stops_thinking():
    runner, events = ManualRunner(), []
    seat = Replay(GameRecord("a", 0, Rules(), 1, (), ("easy",) * 3)).seat(runner)
    seat.sit(events.extend, 0)
    seat.leave()
    heard = len(events)
    runner.pop()()
    assert (runner, len(events)) == ([], heard)


def test_a_computer_player_that_fails_still_moves_and_the_error_is_raised(monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda *_: 1 / 0)
    game, runner = Game(seed=1), ManualRunner()
    Table(game, dict.fromkeys((1, 2, 3), "normal"), 1, runner).sit(0, lambda events: None)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            runner.pop()()
    assert game.view(0).yet_to_pass == (0,)
