"""Has a table's rounds graded as they end, and says once when the next level is due."""

from dataclasses import dataclass

from copas.rules.events import Event, GameOver, RoundScored
from copas.ui.menus.review import Reviewer
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class GradingTrigger(Collaborator):
    table: TableScreen
    reviewer: Reviewer
    level: str = ""  # The opponents', where the player chose it.

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundScored | GameOver):
            # Not at once: the game is saved after its event has been told.
            self.table.context.scheduler.call_later(0, self.reviewer.grader.catch_up)

    def on_change(self) -> None:
        if self.level and self.table.view.over:
            words, level, self.level = self.table.words, self.level, ""
            if due := self.reviewer.grader.suggest(level):
                told = words.announce("level-due", level=words.say(f"option-level-{due}"))
                self.table.context.speaker.report(told)
