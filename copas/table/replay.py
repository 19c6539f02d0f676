"""Plays a saved game through again, to recover the events that the player saw."""

from collections.abc import Sequence
from functools import partial

from copas.coach.analysis import Decision
from copas.rules import events
from copas.rules.game import Game
from copas.table.local_seat import LocalSeat, UndoPoint
from copas.table.moves import replay_moves
from copas.table.record import PLAYER_SEAT, GameRecord
from copas.table.result import GameResult, common_level, compute_result
from copas.table.table import BackgroundRunner, Table


class Replay:
    """Holds a saved game against computers, with the player's events and decisions in it.

    The constructor raises ValueError if the record's moves could not have been played.
    """

    def __init__(self, record: GameRecord) -> None:
        self.record = record
        self._game = Game(record.rules, record.seed)
        self.events = _visible_to_player(self._game.opening_events)
        self._undo_points = []
        for count, (before, seat, cards, caused) in enumerate(
            replay_moves(self._game, record.moves)
        ):
            if seat == PLAYER_SEAT:
                decision = Decision(before.view(PLAYER_SEAT), cards)
                self._undo_points.append(UndoPoint(before, decision, count, len(self.events)))
            self.events += _visible_to_player(caused)
        if record.heard > len(self.events):
            raise ValueError(record.heard)

    @property
    def rounds(self) -> list[events.RoundScored]:
        return [event for event in self.events if isinstance(event, events.RoundScored)]

    def decisions(self, round_number: int) -> list[Decision]:
        made = (point.decision for point in self._undo_points)
        return [decision for decision in made if decision.view.round_number == round_number]

    def seat(self, background: BackgroundRunner) -> LocalSeat:
        """Returns a seat at which the game goes on from its last move."""
        levels = dict(enumerate(self.record.levels, start=PLAYER_SEAT + 1))
        table = partial(Table, levels=levels, seed=self.record.seed, background=background)
        return LocalSeat(self._game, table, self.record.moves, self.events, self._undo_points)

    def result(self, finished: int) -> GameResult:
        record = self.record
        result = compute_result(
            record.id, finished, common_level(record.levels), PLAYER_SEAT, self.events
        )
        return result._replace(helped=record.helped)


def _visible_to_player(happened: Sequence[events.Event]) -> list[events.Event]:
    return [event for event in happened if event.visible_to(PLAYER_SEAT)]
