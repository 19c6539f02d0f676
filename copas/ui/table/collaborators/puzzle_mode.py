"""Sets a puzzle at the table: a position, and one card to play or to add to a pass."""

from collections.abc import Callable
from dataclasses import dataclass

from copas.narration import answers
from copas.narration.announcement import (
    Announcement,
    join_announcements,
    join_sentences,
    with_full_stop,
)
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.events import CardPlayed, CardsPassed, Event
from copas.rules.view import View
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class PuzzleMode(Collaborator):
    """Describes the puzzle, and reports its first hint and its answer.

    `given` are the two cards of a pass that are chosen already, and stay marked. `on_answer` gets
    the move, and whether a hint came before it, now or at an earlier visit.
    """

    table: TableScreen
    describe: Callable[[Words, View], Announcement]
    given: tuple[Card, ...]
    on_answer: Callable[[tuple[Card, ...], bool], None]
    on_hint: Callable[[], None]
    is_hinted: bool

    def __post_init__(self) -> None:
        if self.given:
            table = self.table
            table.hand.marks = set(self.given)
            table.hand.cursor = table.words.ordered({*table.view.hand} - {*self.given})[0]

    def opening(self) -> Announcement:
        words, view, where = self.table.words, self.table.view, self.table.where_am_i()
        position = join_announcements(self.describe(words, view), answers.dealt_hand(words, view))
        marked = words.say("marks-are", cards=words.cards(self.given)) if self.given else ""
        self.table.guard.arm(where)
        return Announcement(
            join_sentences(position.speech, marked, where.speech),
            join_sentences(with_full_stop(where.braille_text), position.braille_text),
            describes_focus=where.describes_focus,
        )

    def objection(self, card: Card, rules_refusal: Announcement | None) -> Announcement | None:
        if card in self.given and card in self.table.hand.marks:
            return self.table.words.announce("puzzle-given", Cue.REFUSAL)
        return None

    def caption(self) -> str:
        """A picture shows no card that has gone, so the description stays in sight."""
        return self.describe(self.table.words, self.table.view).speech

    def on_change(self) -> None:
        if self.table.is_helped and not self.is_hinted:
            self.is_hinted = True
            self.on_hint()

    def on_event(self, event: Event) -> None:
        if isinstance(event, CardPlayed):
            self.on_answer((event.card,), self.is_hinted)
        elif isinstance(event, CardsPassed):
            self.on_answer(event.cards, self.is_hinted)
