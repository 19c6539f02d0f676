"""What a player with a perfect memory would know, and the warning of a moon."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from copas.coach.warnings import moon_threat
from copas.narration import aids
from copas.rules.events import Event, TrickTaken
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass
class MemoryAids(Collaborator):
    table: TableScreen
    is_allowed: Callable[[], bool] = lambda: True

    def handlers(self, usual: Handlers) -> Handlers:
        table, say = self.table, self.table.context.speaker.say

        def say_all_unseen() -> None:
            say(aids.unseen(table.words, table.view))

        def say_unseen() -> None:
            if table.card:
                say(aids.unseen_in_suit(table.words, table.view, table.card.suit))
            else:
                say_all_unseen()

        return {
            "unseen": say_unseen,
            "all-unseen": say_all_unseen,
            "voids": lambda: say(aids.voids(table.words, table.view)),
        }

    def on_event(self, event: Event) -> None:
        context, view = self.table.context, self.table.view
        if isinstance(event, TrickTaken) and context.preferences.moon_warning and self.is_allowed():
            seat, before = moon_threat(view), replace(view, tricks=view.tricks[:-1])
            if seat is not None and moon_threat(before) is None:
                context.speaker.report(aids.moon_warning(self.table.words, seat))
