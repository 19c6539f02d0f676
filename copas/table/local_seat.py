"""The player's seat among computer players: in a game, a practice or a lesson."""

from collections.abc import Sequence
from copy import copy

from copas.coach.lessons import Lesson
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.rules.game import Game
from copas.rules.view import View
from copas.table.record import SEAT, Record, Replay, UndoPoint
from copas.table.seat import Listener
from copas.table.table import Background, Table


class LocalSeat:
    """`moments` are those of this round and the one before."""

    def __init__(self, table: Table, seen: int = 0, moments: Sequence[UndoPoint] = ()) -> None:
        self.table, self._seen, self.moments = table, seen, list(moments)

    def sit(self, listener: Listener) -> None:
        def count(events: Sequence[Event]) -> None:
            self._seen += len(events)
            listener(events)

        self.table.sit(SEAT, count)

    def pass_cards(self, cards: Sequence[Card]) -> None:
        self._remember(tuple(cards))
        self.table.move(SEAT, cards)

    def play(self, card: Card) -> None:
        self._remember((card,))
        self.table.move(SEAT, [card])

    def take_back(self, round_number: int) -> UndoPoint | None:
        if not self.moments or self.moments[-1].decision.view.round_number != round_number:
            return None
        moment = self.moments.pop()
        self._seen = moment.seen
        self.table.return_to(moment.game, moment.moves)
        return moment

    def leave(self) -> None:
        self.table.leave(SEAT)

    def _remember(self, move: tuple[Card, ...]) -> None:
        self.moments.append(
            UndoPoint(self.table.snapshot(), len(self.table.moves), self._seen, move)
        )
        oldest = self.moments[-1].decision.view.round_number - 1
        while self.moments[0].decision.view.round_number < oldest:
            del self.moments[0]


def seat_against_computers(played: Replay, background: Background) -> LocalSeat:
    """At a new or a kept game. It is sent the events that it has yet to hear."""
    record = played.record
    backlog = played.events[record.heard :]
    table = Table(played.game, _levels(record), record.seed, background, backlog)
    table.moves += record.moves
    return LocalSeat(table, record.heard, played.moments)


def seat_to_try_again(record: Record, moment: UndoPoint, background: Background) -> LocalSeat:
    return LocalSeat(Table(copy(moment.game), _levels(record), record.seed, background, []))


def seat_in_lesson(lesson: Lesson, background: Background) -> tuple[LocalSeat, View]:
    """With the view from which the lesson begins."""
    game = Game(lesson.rules, 0, [lesson.hands])
    for card in lesson.before:
        game.play(game.turn or 0, card)
    others = dict.fromkeys(range(SEAT + 1, lesson.rules.players), "")
    return LocalSeat(Table(game, others, 0, background, [], lesson.move)), game.view(SEAT)


def _levels(record: Record) -> dict[int, str]:
    return dict(enumerate(record.levels, start=SEAT + 1))
