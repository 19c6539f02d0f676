"""Lets the player try a position again, from a review or a puzzle, to the end of its round."""

from dataclasses import dataclass

from copas.narration import answers
from copas.narration.announcement import Announcement, join_sentences, with_full_stop
from copas.rules.events import Event, RoundScored
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class RetryMode(Collaborator):
    """Compares the round's points with its original score, `first_time`, and closes the table."""

    table: TableScreen
    first_time: RoundScored | None  # A position of the course has none.

    def opening(self) -> Announcement:
        words, where = self.table.words, self.table.where_am_i()
        self.table.guard.arm(where)
        practice, hand = words.announce("practice"), answers.dealt_hand(words, self.table.view)
        return Announcement(
            join_sentences(practice.speech, hand.speech, where.speech),
            join_sentences(
                with_full_stop(where.braille_text), practice.braille_text, hand.braille_text
            ),
            describes_focus=where.describes_focus,
        )

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundScored):
            words, context = self.table.words, self.table.context
            if first := self.first_time:
                now, then = (words.points(each.points[words.seat]) for each in (event, first))
                context.say("practice-over", now=now, then=then)
            else:
                context.say("practice-scored", now=words.points(event.points[words.seat]))
            context.back()
