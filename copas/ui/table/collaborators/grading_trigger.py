"""Has a table's rounds graded as they end."""

from dataclasses import dataclass

from copas.analyser.worker import AnalysisWorker
from copas.rules.events import Event, GameOver, RoundScored
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class GradingTrigger(Collaborator):
    """Starts grading when a round ends."""

    table: TableScreen
    worker: AnalysisWorker

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundScored | GameOver):
            # The grader reads the saved game, which is saved only after this event's hooks.
            self.table.context.scheduler.call_later(0, self.worker.catch_up)
