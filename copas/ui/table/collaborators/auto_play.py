"""Plays a forced card automatically, if the player has turned that on."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from copas.narration.announcement import Announcement, capitalise
from copas.rules.cards import Card
from copas.rules.events import CardPlayed, Event, TurnStarted
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class AutoPlay(Collaborator):
    """Plays the only legal card in place of announcing the turn, and then says that it did."""

    table: TableScreen
    may_move: Callable[[], bool] = lambda: True
    _played: Card | None = None

    def reword(self, event: Event, announcement: Announcement) -> Announcement | None:
        table, legal = self.table, self.table.view.legal_cards
        if isinstance(event, TurnStarted):
            is_forced = len(legal) == 1 and table.context.preferences.auto_play
            self._played = legal[0] if is_forced and self.may_move() else None
            if self._played:
                table.move(legal)
                return None
        elif isinstance(event, CardPlayed) and event.card == self._played:
            self._played = None
            speech = capitalise(table.words.say("auto-played", card=table.words.card(event.card)))
            return replace(announcement, speech=speech, terse_speech=None)
        return announcement
