"""Hints, and the warning of a card that needlessly takes the queen."""

from collections.abc import Callable
from functools import partial

from copas.coach.hints import Hint, hint
from copas.coach.warnings import needlessly_takes_queen
from copas.narration import advice, handling
from copas.narration.announcement import Announcement
from copas.rules.cards import Card
from copas.rules.events import TurnStarted
from copas.rules.view import View
from copas.ui.core.ports import Timer
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

_SAY_THINKING_AFTER = 0.5


class Coach(Collaborator):
    """The giver of hints. Once one has been asked for, the next is made ready beforehand."""

    def __init__(self, table: TableScreen, is_allowed: Callable[[], bool] = lambda: True) -> None:
        self._table = table
        self._is_allowed = is_allowed
        self._timer = Timer(table.context.scheduler)
        self._position: object = None  # That of the hint that is found, or being looked for.
        self._found: Hint | None = None
        self._is_used = False
        self._is_awaited = False
        self._asked_on: Card | None = None
        self._accepted: tuple[View, Card] | None = None  # Hinted or warned of already.

    def handlers(self, usual: Handlers) -> Handlers:
        moves = {name: partial(self._move, usual[name]) for name in ("play", "pass", "mark")}
        return moves | {"hint": self._ask}

    def objection(self, card: Card, barred: Announcement | None) -> Announcement | None:
        view, is_on = self._table.view, self._table.context.preferences.queen_warning
        if barred or view.must_pass or not is_on or self._accepted == (view, card):
            return None
        if not self._is_allowed() or not needlessly_takes_queen(view, card):
            return None
        self._accepted = view, card
        return handling.refusal(self._table.words.say("warning-queen"))

    def on_change(self) -> None:
        table, view = self._table, self._table.view
        if not (self._is_used and self._is_allowed() and table.can_move) or table.feed.is_retelling:
            return
        # Other seats' passes change a view, but not what is best in it.
        if self._position != (position := (view.round_number, view.hand, view.gave, view.plays)):
            self.suspend()
            self._position = position
            self._found = None
            table.context.scheduler.background(
                partial(hint, view), partial(self._arrived, position)
            )

    def suspend(self) -> None:
        self._is_awaited = False
        self._timer.cancel()

    def _move(self, usual: Callable[[], None]) -> None:
        # The key was meant for the hinted card, which the player has yet to hear.
        (self._say_thinking if self._is_awaited else usual)()

    def _ask(self) -> None:
        table = self._table
        if isinstance(table.feed.pacer.next_event, TurnStarted):
            table.feed.pacer.ask_for_next()
        if not table.can_move:
            table.refuse_out_of_turn()
            return
        self._is_used = True
        self._asked_on = table.card
        self.on_change()
        if self._found:
            self._tell(self._found)
        else:
            self._is_awaited = True
            self._timer.start(_SAY_THINKING_AFTER, self._say_thinking)

    def _say_thinking(self) -> None:
        self._table.context.say("thinking")

    def _arrived(self, position: object, outcome: Callable[[], Hint]) -> None:
        if position is not self._position:
            return
        was_awaited = self._is_awaited
        self.suspend()
        self._position = None  # So that a failure is not remembered as a search under way.
        self._found = outcome()
        self._position = position
        if was_awaited:
            self._tell(self._found)
            self._table.after_key()

    def _tell(self, found: Hint) -> None:
        table, speaker = self._table, self._table.context.speaker
        told = advice.hint(table.words, table.view, found)
        if table.card == self._asked_on:
            table.guard.release()
        else:  # A key that was meant for the card that the player had moved to.
            table.guard.hold(told)
        table.hand.take_up(table.words, table.view, found.move)
        table.is_helped = True
        self._accepted = table.view, found.move[0]
        with speaker.answering():
            speaker.report(told)
