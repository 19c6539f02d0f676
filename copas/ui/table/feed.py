"""The game as far as it has been announced."""

from collections.abc import Callable, Sequence

from copas.narration import news
from copas.rules.events import Event, RoundScored, TurnStarted
from copas.rules.view import View
from copas.ui.core.context import Context
from copas.ui.table.pacer import Pacer, Queued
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
        self.pacer = Pacer(context, self._release)
        self._retold_until = start.retold_until
        self._on_beat = on_beat

    @property
    def is_retelling(self) -> bool:
        return self.heard < self._retold_until

    def add(self, events: Sequence[Event]) -> None:
        numbered = enumerate(events, start=self.heard + len(self.pacer))
        self.pacer.add([Queued(event, self._is_silent(event, at)) for at, event in numbered])

    def rewind(self, view: View, heard: int) -> None:
        self.pacer.clear()
        self.view = view
        self.heard = heard

    def _is_silent(self, event: Event, index: int) -> bool:
        """A turn that a computer has taken is not announced as the player's."""
        is_retold_turn = index < self._retold_until and isinstance(event, TurnStarted)
        return is_retold_turn or news.is_silent(event, self.view.seat)

    def _release(self, beat: list[Queued]) -> None:
        for event, _ in beat:
            self.view = self.view.after(event)
        self.heard += len(beat)
        event, is_silent = beat[0]
        if isinstance(event, RoundScored):
            self.rounds.append(event)
            self.pacer.rushing = False
        self._on_beat(None if is_silent else event)
