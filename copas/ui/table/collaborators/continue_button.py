"""Keeps a score sheet in view until the player has read it, on a device that has buttons."""

from collections.abc import Callable
from functools import partial

from copas.rules.events import Event, RoundScored, RoundStarted
from copas.ui.core.scheduler import Timer
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

# At a shared table, the next deal waits this long at most, because other people wait for it too.
SHARED_SHEET_SECONDS = 15.0


class ContinueButton(Collaborator):
    """Holds the next deal back after a round's score, and offers the button that goes on.

    The same button puts away a sheet that was asked for, and brings each event at step pace.
    """

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self._pacer = table.feed.pacer
        self._timer = Timer(table.context.scheduler)
        self._has_buttons = table.context.preferences.has_buttons
        self._has_said_why = False

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        next_announcement = earlier_handlers["next-announcement"]
        return {
            "continue": partial(self._continue, next_announcement),
            "play": partial(self._continue, earlier_handlers["play"]),
            "score-sheet": partial(self._show_sheet, earlier_handlers["score-sheet"]),
        }

    def actions(self) -> list[str]:
        table = self._table
        is_stepping = table.next_event and table.context.preferences.pace == "step"
        return ["continue"] if self._is_holding or table.is_sheet_asked_for or is_stepping else []

    def on_event(self, event: Event) -> None:
        table = self._table
        if isinstance(event, RoundScored) and self._has_buttons:
            self._pacer.held_back = RoundStarted
            self._has_said_why = False
            if table.is_shared:
                self._timer.start(SHARED_SHEET_SECONDS, self._release)
        elif isinstance(event, RoundStarted):
            self._release()

    def on_change(self) -> None:
        if self._is_holding and not self._has_said_why:
            self._has_said_why = True
            self._table.context.speaker.interject(self._table.words.say("deal-waits"), keep=False)

    def close(self) -> None:
        self._timer.cancel()

    @property
    def _is_holding(self) -> bool:
        return bool(self._pacer.held_back) and isinstance(self._table.next_event, RoundStarted)

    def _show_sheet(self, say_sheet: Callable[[], None]) -> None:
        table = self._table
        if self._has_buttons and table.feed.rounds and not table.is_scored:
            table.is_sheet_asked_for = True
        say_sheet()

    def _continue(self, otherwise: Callable[[], None]) -> None:
        table = self._table
        if table.is_sheet_asked_for:
            table.is_sheet_asked_for = False
            table.context.say_where()
        elif self._is_holding:
            table.announce_next()
        else:
            otherwise()

    def _release(self) -> None:
        self._timer.cancel()
        self._pacer.held_back = None
        self._pacer.pump()
