"""Sets a puzzle at the table: a position from one of the player's games, and one card to play."""

from collections.abc import Callable
from dataclasses import dataclass

from copas.narration import puzzles
from copas.narration.announcement import Announcement, join_sentences, with_full_stop
from copas.rules.cards import Card
from copas.rules.events import CardPlayed, Event
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class PuzzleMode(Collaborator):
    """Describes the puzzle, and reports its first hint and its answer.

    `on_answer` gets the card, and whether a hint came before it, now or at an earlier visit.
    """

    table: TableScreen
    on_answer: Callable[[Card, bool], None]
    on_hint: Callable[[], None]
    is_hinted: bool

    def opening(self) -> Announcement:
        position = puzzles.position(self.table.words, self.table.view)
        where = self.table.where_am_i()
        self.table.guard.arm(where)
        return Announcement(
            join_sentences(position.speech, where.speech),
            join_sentences(with_full_stop(where.braille_text), position.braille_text),
            describes_focus=where.describes_focus,
        )

    def on_change(self) -> None:
        if self.table.is_helped and not self.is_hinted:
            self.is_hinted = True
            self.on_hint()

    def on_event(self, event: Event) -> None:
        if isinstance(event, CardPlayed):
            self.on_answer(event.card, self.is_hinted)
