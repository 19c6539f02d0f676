"""A kept game, played through again, as the player saw it."""

from collections.abc import Sequence
from functools import partial

from copas.coach.review import Decision
from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.game import Game
from copas.table.local_seat import LocalSeat, UndoPoint
from copas.table.record import SEAT, Record, Result, replay_moves
from copas.table.table import Background, Table


class Replay:
    """A record with its events. Raises ValueError if no such game could have been played."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._game = Game(record.rules, record.seed)
        self.events = _visible(self._game.opening_events)
        self._undo_points = []
        for count, (before, seat, cards, caused) in enumerate(
            replay_moves(self._game, record.moves)
        ):
            if seat == SEAT:
                decision = Decision(before.view(SEAT), cards)
                self._undo_points.append(UndoPoint(before, decision, count, len(self.events)))
            self.events += _visible(caused)
        if record.heard > len(self.events):
            raise ValueError(record.heard)

    @property
    def rounds(self) -> list[events.RoundScored]:
        return [event for event in self.events if isinstance(event, events.RoundScored)]

    def seat(self, background: Background) -> LocalSeat:
        levels = dict(enumerate(self.record.levels, start=SEAT + 1))
        table = partial(Table, levels=levels, seed=self.record.seed, background=background)
        return LocalSeat(self._game, table, self.record.moves, self.events, self._undo_points)

    def result(self, finished: int) -> Result:
        record, scores, rounds = self.record, self._game.scores, self.rounds
        tricks = [event.trick for event in self.events if isinstance(event, events.TrickTaken)]
        shots = [event.sun for event in rounds if event.shooter == SEAT]
        return Result(
            id=record.id,
            finished=finished,
            players=record.rules.players,
            level=record.levels[0] if len(set(record.levels)) == 1 else "mixed",
            rounds=len(rounds),
            score=scores[SEAT],
            place=1 + sum(score < scores[SEAT] for score in scores),
            queens=sum(trick.winner == SEAT and QUEEN_OF_SPADES in trick.cards for trick in tricks),
            moons=shots.count(False),
            suns=shots.count(True),
            helped=record.helped,
        )


def _visible(happened: Sequence[events.Event]) -> list[events.Event]:
    return [event for event in happened if event.visible_to(SEAT)]
