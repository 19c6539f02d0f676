"""The game as far as it has been announced."""

from collections.abc import Callable, Sequence

from copas.narration import game_events
from copas.rules.events import Event, RoundScored
from copas.rules.view import View
from copas.ui.core.context import Context
from copas.ui.table.pacer import EventPacer, QueuedEvent
from copas.ui.table.resume import ResumeState


class EventFeed:
    """The one owner of how much has been heard. Its view moves on only with the announcements.

    `on_beat` gets the event to announce, or None if only silent ones have gone by.
    """

    def __init__(
        self, context: Context, start: ResumeState, on_beat: Callable[[Event | None], None]
    ) -> None:
        self.view = start.view
        self.heard = start.heard
        self.rounds = list(start.rounds)
        self.pacer = EventPacer(context, self._release)
        self._on_beat = on_beat

    def add(self, events: Sequence[Event]) -> None:
        self.pacer.add(
            [QueuedEvent(event, game_events.is_silent(event, self.view.seat)) for event in events]
        )

    def rewind(self, view: View, heard: int) -> None:
        self.pacer.clear()
        self.view = view
        self.heard = heard

    def _release(self, beat: list[QueuedEvent]) -> None:
        for event, _ in beat:
            self.view = self.view.after(event)
        self.heard += len(beat)
        event, is_silent = beat[0]
        if isinstance(event, RoundScored):
            self.rounds.append(event)
            self.pacer.is_skipping = False
        self._on_beat(None if is_silent else event)
