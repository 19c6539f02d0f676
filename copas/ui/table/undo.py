"""Taking back a move made against computer players."""

from dataclasses import dataclass, replace

from copas.narration import advice
from copas.narration.announcement import sentences
from copas.table.local_seat import LocalSeat
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass
class Undo(Collaborator):
    table: TableScreen
    seat: LocalSeat

    def handlers(self, usual: Handlers) -> Handlers:
        return {"undo": self._undo}

    def _undo(self) -> None:
        table, number = self.table, self.table.view.round_number
        is_scored = len(table.feed.rounds) == number
        if is_scored or not (taken_back := self.seat.take_back(number)):
            table.refuse("undo-scored" if is_scored else "undo-nothing")
            return
        decision, heard = taken_back
        table.feed.rewind(decision.view, heard)
        table.hand.take_up(table.words, decision.view, decision.move)
        table.guard.release()
        table.is_helped = True
        where = table.where()
        speech = sentences(advice.taken_back(table.words, decision), where.speech)
        table.context.speaker.report(replace(where, speech=speech))
