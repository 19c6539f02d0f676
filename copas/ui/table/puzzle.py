"""A position from one of the player's games, which asks for one card."""

from collections.abc import Callable
from dataclasses import dataclass

from copas.narration import puzzles
from copas.narration.announcement import Announcement, ended, sentences
from copas.rules.cards import Card
from copas.rules.events import CardPlayed, Event
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class PuzzleSetter(Collaborator):
    """`on_answer` gets the card, and whether a hint came before it."""

    table: TableScreen
    on_answer: Callable[[Card, bool], None]

    def opening(self) -> Announcement:
        position, where = puzzles.position(self.table.words, self.table.view), self.table.where()
        self.table.guard.hold(where)
        return Announcement(
            sentences(position.speech, where.speech), sentences(ended(where.shown), position.shown)
        )

    def on_event(self, event: Event) -> None:
        if isinstance(event, CardPlayed):
            self.on_answer(event.card, self.table.is_helped)
