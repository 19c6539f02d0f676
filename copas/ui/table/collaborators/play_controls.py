"""Handles the keys that move the cursor, mark and play cards, and move the game on."""

from collections.abc import Callable, Iterable
from functools import partial

from copas.narration import answers
from copas.narration.announcement import Announcement
from copas.narration.game_events import is_worth_skipping
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.events import TurnStarted
from copas.rules.scoring import is_settled
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


class PlayControls(Collaborator):
    """Provides the basic handlers for playing, which later collaborators may wrap or replace."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self._say = table.context.speaker.say

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        hand = self._table.hand
        cursor_commands = hand.cursor_commands().items()
        return {
            **{name: partial(self._move_cursor, move) for name, move in cursor_commands},
            "to-card": lambda card: self._move_cursor(partial(hand.go_to, card)),  # For a click.
            "focus-card": self._focus_card,  # For a tap, or a move of a page's focus.
            "play": self._play,
            "mark": self._mark,
            "pass": self._mark_or_pass,
            "next-announcement": self._next_announcement,
            "skip": self._skip,
        }

    def actions(self) -> list[str]:
        view = self._table.view
        return ["skip"] if is_worth_skipping(view) and not self._table.is_skipping else []

    def _move_cursor(self, move: Callable[[Words, View], Announcement]) -> None:
        table = self._table
        table.guard.disarm()
        self._say((move if table.view.hand else answers.hand)(table.words, table.view))

    def _focus_card(self, card: Card) -> None:
        self._table.guard.disarm()
        self._table.hand.cursor = card

    def _play(self) -> None:
        table = self._table
        if isinstance(table.next_event, TurnStarted):
            # A player who knows that they are next is told their card, and plays nothing yet.
            table.announce_next()
        elif table.view.turn != table.view.seat or not table.cursor_card:
            table.refuse_out_of_turn()
        elif instead := table.guard.announcement_to_repeat() or table.objection():
            self._say(instead)
        else:
            self._make_move([table.cursor_card])

    def _mark(self) -> None:
        table = self._table
        instead = table.guard.announcement_to_repeat() or table.objection()
        self._say(instead or table.hand.toggle_mark(table.words, table.view))

    def _mark_or_pass(self) -> None:
        table = self._table
        if len(table.hand.marks) == CARDS_PASSED:
            self._make_move(table.hand.marks)
        else:
            self._say(table.objection() or table.hand.mark(table.words, table.view))

    def _make_move(self, cards: Iterable[Card]) -> None:
        self._table.context.speaker.history.reset_position()
        self._table.move(cards)

    def _next_announcement(self) -> None:
        table, view = self._table, self._table.view
        if view.over or view.turn == view.seat:
            self._say(table.where_am_i())
        else:
            table.announce_next()

    def _skip(self) -> None:
        """Skips the rest of the round, if the tricks that are left cannot change its score."""
        table, view = self._table, self._table.view
        if len(view.tricks) == view.rules.hand_size:
            table.refuse(reason=table.turn_status())
        elif not is_settled(view.rules, view.tricks):
            table.refuse("skip-refused")
        else:
            message = "skipping-with-friends" if table.is_shared else "skipping"
            self._say(table.words.announce(message))
            table.context.speaker.history.reset_position()
            table.skip_round()
