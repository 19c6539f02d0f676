"""Replays a finished game with friends, from the player's seat."""

from collections.abc import Sequence

from copas.coach.analysis import Decision
from copas.rules import events
from copas.rules.tricks import Play
from copas.rules.view import View
from copas.table.local_seat import LocalSeat, hands_at, seat_at_position
from copas.table.moves import move_id
from copas.table.result import GameResult, compute_result
from copas.table.shared_record import SharedRecord, format_decision
from copas.table.table import BackgroundRunner
from copas.ui_priority import yield_to_ui


class SharedReplay:
    """Holds a saved game with friends, with the player's events and decisions in it.

    Moves that a computer made while it stood in are not among the decisions.
    """

    def __init__(self, record: SharedRecord) -> None:
        self.record = record
        self.events = record.events
        self.rounds: list[events.RoundScored] = []
        self.computer_moves: set[tuple[int, int]] = set()  # Each item is a `move_id`.
        self._decisions: list[Decision] = []
        self._plays: list[Sequence[Play]] = []  # The plays of each round.
        view = View.before_deal(record.rules, record.seat)
        for event in record.events:
            yield_to_ui()
            match event:
                case events.CardsPassed(cards=cards):
                    self._add_move(Decision(view, cards))
                case events.CardPlayed(record.seat, card):
                    self._add_move(Decision(view, (card,)))
                case events.RoundScored():
                    self.rounds.append(event)
                    self._plays.append(view.plays)
            view = view.after(event)

    @property
    def is_mostly_computer(self) -> bool:
        return len(self.computer_moves) > len(self._decisions)

    def decisions(self, round_number: int) -> list[Decision]:
        return [each for each in self._decisions if each.view.round_number == round_number]

    def try_again(
        self, level: str, background: BackgroundRunner, decision: Decision
    ) -> LocalSeat | None:
        """Returns a seat in the position before that decision, or None if it was a pass.

        The round's plays show every hand after the pass, but not the hands as they were dealt.
        """
        view = decision.view
        if view.must_pass:
            return None
        hands = hands_at(view, self._plays[view.round_number - 1])
        return seat_at_position(view, hands, level, background)

    def result(self, finished: int) -> GameResult:
        record = self.record
        result = compute_result(record.id, finished, record.level, record.seat, self.events)
        return result._replace(
            helped=record.helped,
            friends=record.friends,
            mostly_computer=self.is_mostly_computer,
            friend_places=record.friend_places(self.rounds[-1].scores),
        )

    def _add_move(self, decision: Decision) -> None:
        if format_decision(decision) in self.record.own_moves:
            self._decisions.append(decision)
        else:
            self.computer_moves.add(move_id(decision.view))
