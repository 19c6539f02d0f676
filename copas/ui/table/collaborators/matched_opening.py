"""Says the strength of matched opponents as a game opens."""

from dataclasses import dataclass, replace

from copas.narration.announcement import Announcement, join_sentences, with_full_stop
from copas.narration.matched import matched_opponents
from copas.rules.events import Event, RoundStarted
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class MatchedOpening(Collaborator):
    """Adds the matched level's rating to the first deal.

    In speech it comes first, since players cut the rest of the deal short. In braille the card
    under the cursor stays first.
    """

    table: TableScreen

    def reword(self, event: Event, announcement: Announcement) -> Announcement:
        if not (isinstance(event, RoundStarted) and event.number == 1):
            return announcement
        matched = matched_opponents(self.table.words, self.table.seat.levels)
        if not matched.speech:
            return announcement
        terse = announcement.terse_speech
        return replace(
            announcement,
            speech=join_sentences(matched.speech, announcement.speech),
            braille=join_sentences(with_full_stop(announcement.braille_text), matched.braille_text),
            terse_speech=terse and join_sentences(matched.speech, terse),
        )
