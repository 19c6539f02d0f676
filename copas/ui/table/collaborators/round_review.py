"""Offers the review of the last round at a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from copas.analyser.worker import AnalysisWorker
from copas.coach.analysis import Decision
from copas.rules.events import Event, RoundScored, RoundStarted
from copas.table.local_seat import LocalSeat
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

# Gives a seat at which to make a decision again, or None if the other hands are not known.
TryAgain = Callable[[Decision], LocalSeat | None]


class PlayedRound(NamedTuple):
    """Holds all that is needed to review a finished round."""

    game_id: str
    names: Sequence[str]  # The other players' names, from the player's left.
    decisions: Sequence[Decision]
    scored: RoundScored
    try_again: TryAgain | None


@dataclass(eq=False, repr=False)
class RoundReview(Collaborator):
    """Handles the review command. With a `worker`, it also has each round reviewed in advance."""

    table: TableScreen
    open_review: Callable[[PlayedRound], None]
    game_id: str
    local_seat: LocalSeat | None = None
    worker: AnalysisWorker | None = None

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        return {"review": self._open}

    def actions(self) -> list[str]:
        """Puts a button beside the one that goes on from a round's score sheet."""
        table = self.table
        is_deal_waiting = isinstance(table.next_event, RoundStarted) and table.feed.pacer.held_back
        return ["review"] if is_deal_waiting else []

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundScored) and self.worker:
            self.worker.review_later(self.game_id, self._last_round().decisions)

    def _open(self) -> None:
        if not self.table.feed.rounds:
            self.table.refuse("review-too-soon")
        elif not (played_round := self._last_round()).decisions:
            self.table.refuse("review-was-away")
        else:
            self.open_review(played_round)

    def _last_round(self) -> PlayedRound:
        table, rounds = self.table, self.table.feed.rounds
        decisions = table.seat.decisions(len(rounds))
        try_again = self.local_seat.try_again if self.local_seat else None
        return PlayedRound(self.game_id, table.words.others, decisions, rounds[-1], try_again)
