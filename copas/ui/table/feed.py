"""Tracks the game as far as it has been announced."""

from collections.abc import Callable, Sequence

from copas.narration import game_events
from copas.rules.events import Event, RoundScored
from copas.rules.view import View
from copas.ui.core.context import Context
from copas.ui.table.pacer import EventPacer, QueuedEvent
from copas.ui.table.resume import ResumeState


class EventFeed:
    """Takes events from the seat, and applies each to `view` only when it is announced.

    `heard` counts the events released so far, and `rounds` has the scores among them. `on_release`
    gets each event to announce, or None if only silent events were released.
    """

    def __init__(
        self, context: Context, start: ResumeState, on_release: Callable[[Event | None], None]
    ) -> None:
        self.view = start.view
        self.heard = start.heard
        self.rounds = list(start.rounds)
        self.pacer = EventPacer(context, self._release)
        self._on_release = on_release

    def add(self, events: Sequence[Event]) -> None:
        self.pacer.add(
            [QueuedEvent(event, game_events.is_silent(event, self.view.seat)) for event in events]
        )

    def rewind(self, view: View, heard: int) -> None:
        self.pacer.clear()
        self.view = view
        self.heard = heard

    def _release(self, batch: list[QueuedEvent]) -> None:
        for event, _ in batch:
            self.view = self.view.after(event)
        self.heard += len(batch)
        event, is_silent = batch[0]
        if isinstance(event, RoundScored):
            self.rounds.append(event)
            self.pacer.is_skipping = False
        self._on_release(None if is_silent else event)
