"""Has a table's rounds graded as they end, and suggests the next level when it is due."""

from dataclasses import dataclass

from copas.analyser.worker import AnalysisWorker
from copas.rules.events import Event, GameOver, RoundScored
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class GradingTrigger(Collaborator):
    """Starts grading when a round ends. When the game ends, it may suggest harder opponents."""

    table: TableScreen
    worker: AnalysisWorker
    level: str = ""  # The opponents' level, if the player chose it. Empty means suggest nothing.

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundScored | GameOver):
            # The grader reads the saved game, which is saved only after this event's hooks.
            self.table.context.scheduler.call_later(0, self.worker.catch_up)

    def on_change(self) -> None:
        if self.level and self.table.view.over:
            words, level, self.level = self.table.words, self.level, ""
            if due := self.worker.grader.suggest_level(level):
                suggestion = words.announce("level-due", level=words.say(f"option-level-{due}"))
                self.table.context.speaker.report(suggestion)
