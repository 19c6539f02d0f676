"""Seats the player among computer players, in a game, a lesson or a position tried again."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

from copas.bots.levels import Levels
from copas.coach.analysis import Decision
from copas.coach.lessons import Lesson
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.rules.game import Game, game_at
from copas.rules.tricks import Play
from copas.rules.view import View
from copas.table.record import PLAYER_SEAT
from copas.table.seat import EventListener
from copas.table.table import BackgroundRunner, Table


class UndoPoint(NamedTuple):
    """This is the state just before one of the player's moves, for undo and for trying it again."""

    game: Game
    decision: Decision
    move_count: int  # The number of moves that all seats had made.
    event_count: int  # The number of events that the player had been sent.


class LocalSeat:
    """Implements `Seat` for a table that runs in this process, and adds undo.

    `new_table` makes a table for a game. `moves`, `events` and `undo_points` are the history of a
    game that is being resumed, and `number` is the player's seat.
    """

    def __init__(
        self,
        game: Game,
        new_table: Callable[[Game], Table],
        moves: Iterable[str] = (),
        events: Iterable[Event] = (),
        undo_points: Iterable[UndoPoint] = (),
        number: int = PLAYER_SEAT,
    ) -> None:
        self._number = number
        self._new_table = new_table
        self._table = new_table(copy(game))
        self._table.moves += moves
        self._events = list(events)
        self._undo_points = list(undo_points)

    @property
    def view(self) -> View:
        """This is the view of the game as it stands, which may be ahead of the announcements."""
        return self._table.snapshot().view(self._number)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._table.moves)

    @property
    def levels(self) -> Levels:
        return self._table.seat_levels

    def sit(self, listener: EventListener, heard: int) -> None:
        def record_and_forward(events: Sequence[Event]) -> None:
            self._events += events
            listener(events)

        self._table.sit(self._number, record_and_forward)
        listener(self._events[heard:])

    def move(self, decision: Decision) -> None:
        points, table = self._undo_points, self._table
        # The player's view may lag behind other seats' passes, which are not announced.
        decision = decision._replace(view=self.view)
        points.append(UndoPoint(table.snapshot(), decision, len(table.moves), len(self._events)))
        # Keep only this round's points, for undo, and the last round's, for its review.
        while points[0].decision.view.round_number < decision.view.round_number - 1:
            del points[0]
        table.move(self._number, decision.move)

    def decisions(self, round_number: int) -> list[Decision]:
        made = (point.decision for point in self._undo_points)
        return [decision for decision in made if decision.view.round_number == round_number]

    def take_back(self, round_number: int) -> tuple[Decision, int] | None:
        if not self.decisions(round_number):
            return None
        point = self._undo_points.pop()
        del self._events[point.event_count :]
        self._table.restore(point.game, point.move_count)
        return point.decision, point.event_count

    def try_again(self, decision: Decision) -> "LocalSeat":
        """Returns a seat at a new table, in the position just before that decision."""
        point = next(point for point in self._undo_points if point.decision is decision)
        return LocalSeat(point.game, self._new_table, number=self._number)

    def leave(self) -> None:
        self._table.leave(self._number)


def hands_at(view: View, plays: Sequence[Play]) -> list[tuple[Card, ...]]:
    """Returns what each seat held at `view`, after the pass, given all the plays of its round."""
    seats, to_come = range(view.rules.players), plays[len(view.plays) :]
    return [tuple(play.card for play in to_come if play.seat == seat) for seat in seats]


def seat_at_position(
    view: View, hands: Sequence[Iterable[Card]], level: str | None, background: BackgroundRunner
) -> LocalSeat:
    """Returns a seat in the position of `view`. With no `level`, the other seats never move."""
    levels = {seat: level for seat in range(view.rules.players) if level and seat != view.seat}
    table = partial(Table, levels=levels, seed=0, background=background)
    return LocalSeat(game_at(view, hands), table, number=view.seat)


def seat_in_lesson(lesson: Lesson, background: BackgroundRunner) -> LocalSeat:
    """Returns a seat at the lesson's deal, where the other seats follow the lesson's script."""
    game = Game(lesson.rules, 0, [lesson.hands])
    for card in lesson.before:
        game.play(game.turn or 0, card)
    others = dict.fromkeys(range(PLAYER_SEAT + 1, lesson.rules.players), "")
    return LocalSeat(
        game, partial(Table, levels=others, seed=0, background=background, script=lesson.move)
    )
