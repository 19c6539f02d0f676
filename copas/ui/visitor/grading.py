"""Grades a visitor's rounds at the server, so that the matched level can follow them too."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from copas.bots.levels import is_matched
from copas.coach.grade_book import GradedRound
from copas.coach.grading import grade_round
from copas.rules.events import Event, RoundScored
from copas.table.moves import move_id
from copas.ui.core.remote_coach import CoachRefusal, RemoteCoach
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class VisitorGrading(Collaborator):
    """Has each round graded as it ends. To spare the server, that is only at a matched table."""

    table: TableScreen
    game_id: str
    remote: RemoteCoach
    keep: Callable[[GradedRound], None]

    def on_event(self, event: Event) -> None:
        table = self.table
        if isinstance(event, RoundScored) and any(map(is_matched, table.seat.levels)):
            decisions = table.seat.decisions(len(table.feed.rounds))
            unhelped = [each for each in decisions if move_id(each.view) not in table.helped_moves]
            grade = partial(grade_round, unhelped, int(time.time()), self.game_id)
            self.remote(grade, self._on_graded)

    def _on_graded(self, outcome: Callable[[], GradedRound | None]) -> None:
        with suppress(CoachRefusal):  # A busy server leaves the round out of the rating.
            if graded := outcome():
                self.keep(graded)
