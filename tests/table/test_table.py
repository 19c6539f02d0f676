import pytest

from copas import Game, Rules, View
from copas.bots import levels
from copas.table.record import GameRecord
from copas.table.replay import Replay
from copas.table.table import Table


class Thoughts(list):
    """Background work that waits to be run."""

    def __call__(self, work, done):
        self.append(lambda: done(work))

    def run(self):
        while self:
            self.pop(0)()


def test_each_person_gets_only_the_events_of_their_own_seat():
    game, thoughts, got = Game(seed=1), Thoughts(), {0: [], 2: []}
    table = Table(game, {1: "easy", 3: "normal"}, 1, thoughts)
    for seat, events in got.items():
        events += [event for event in game.opening_events if event.visible_to(seat)]
        table.sit(seat, events.extend)
    for seat in got:
        table.move(seat, game.hand(seat)[:3])
    thoughts.run()
    for seat, events in got.items():
        view = View.before_deal(game.rules, seat)
        for event in events:
            assert event.visible_to(seat)
            view = view.after(event)
        assert view == game.view(seat)
        assert view.got


def test_a_table_that_has_been_left_stops_thinking():
    thoughts, events = Thoughts(), []
    seat = Replay(GameRecord("a", 0, Rules(), 1, (), ("easy",) * 3)).seat(thoughts)
    seat.sit(events.extend, 0)
    seat.leave()
    heard = len(events)
    thoughts.pop()()
    assert (thoughts, len(events)) == ([], heard)


def test_a_computer_player_that_fails_still_moves_and_the_error_is_raised(monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda *_: 1 / 0)
    game, thoughts = Game(seed=1), Thoughts()
    Table(game, dict.fromkeys((1, 2, 3), "normal"), 1, thoughts).sit(0, lambda events: None)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            thoughts.pop()()
    assert game.view(0).yet_to_pass == (0,)
