"""Turns a page's taps, and the window's clicks, on the cards of the hand into commands."""

from collections.abc import Sequence
from typing import Protocol

from copas.narration import card_selection
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from copas.ui.core.context import Context
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.hand_cursor import HandCursor


class _Table(Protocol):
    """What the pointer uses of the table screen, which imports this module."""

    context: Context
    hand: HandCursor

    @property
    def collaborators(self) -> Sequence[Collaborator]: ...
    @property
    def view(self) -> View: ...
    @property
    def words(self) -> Words: ...
    @property
    def version(self) -> str: ...
    def handlers(self) -> Handlers: ...


class HandPointer:
    """Handles a finger or the mouse on a table's hand, and remembers the card that is selected."""

    def __init__(self, table: _Table) -> None:
        self.has_tapped_card = False
        self._table = table
        self._selection: tuple[Card, str] | None = None  # A tapped card, and the version then.

    @property
    def selected_card(self) -> Card | None:
        """The card that has been tapped once in this turn, and that a second tap plays."""
        card = self._cursor_card
        return card if self._selection == (card, self._table.version) else None

    def deselect(self) -> None:
        self._selection = None

    def tap(self, target: str) -> None:
        """One tap marks a card to pass. To play a card takes two, so a stray tap plays nothing."""
        table, handlers, card = self._table, self._table.handlers(), self._card_at(target)
        assert card
        self.has_tapped_card = True
        if card == self.selected_card:
            handlers["play"]()
            return
        self.deselect()
        handlers["focus-card"](card)
        if not table.context.speaker.owes_answer:  # Going to the card was a lesson's task.
            return
        is_forbidden = any(each.forbids(card) for each in table.collaborators)
        if table.view.must_pass:
            handlers["mark"]()
        elif card in table.view.legal_cards and not is_forbidden:
            self._selection = card, table.version
            table.context.speaker.say(card_selection.card_selected(table.words, card))
        else:  # It cannot be played, so this only says why.
            handlers["play"]()

    def focus(self, target: str) -> None:
        if (card := self._card_at(target)) and card != self._cursor_card:
            self.deselect()
            self._table.handlers()["focus-card"](card)

    def click(self, target: str) -> None:
        """Moves the cursor to the card or, for the button that passes, tells the marks."""
        table = self._table
        if card := self._card_at(target):
            table.handlers()["to-card"](card)
        elif table.view.must_pass:
            marks = card_selection.marks_so_far(table.words, table.view, table.hand.marks)
            table.context.speaker.say(marks, keeps_prompt=True)

    def second_click_command(self, target: str) -> str | None:
        if target == "command:pass":
            return "pass" if len(self._table.hand.marks) == CARDS_PASSED else None
        if target != f"card:{self._cursor_card}":
            return None
        return "mark" if self._table.view.must_pass else "play"

    @property
    def _cursor_card(self) -> Card | None:
        return self._table.hand.card(self._table.view)

    def _card_at(self, target: str) -> Card | None:
        """Returns the card that a target such as "card:QS" names, if it is still in the hand."""
        code = target.partition(":")[2]
        return next((card for card in self._table.view.hand if str(card) == code), None)
