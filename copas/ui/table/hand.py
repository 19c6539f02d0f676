"""The cursor and the marks in the player's hand, and what each change to them says."""

from collections.abc import Sequence

from copas.narration import answers, handling
from copas.narration.announcement import Announcement
from copas.narration.words import Words, rank_id
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from copas.ui.table.cursor import Cursor

HAND_COMMANDS = {
    "next-card": 1,
    "previous-card": -1,
    "first-card": 1,
    "last-card": -1,
    "next-suit": 1,
    "previous-suit": -1,
    "next-choice": 1,
    "previous-choice": -1,
}


class Hand:
    def __init__(self, marks: set[Card], cursor: Card | None) -> None:
        self._cursor = Cursor()
        self._cursor.position, self.marks = cursor, marks

    @property
    def position(self) -> Card | None:
        return self._cursor.position

    def take_up(self, words: Words, view: View, move: Sequence[Card]) -> None:
        """Ready to make that move with one key."""
        self._cursor.position = words.ordered(move)[0]
        self.marks = set(move) if view.must_pass else set()

    def card(self, view: View) -> Card | None:
        return self._cursor.card(view.hand)

    def told(self, words: Words, view: View) -> Announcement | None:
        card = self.card(view)
        return handling.cursor_card(words, view, card, self.marks) if card else None

    def follow(self, event: events.Event, words: Words, view: View) -> None:
        """Keep up with an event, whose announcement then says any new card under the cursor."""
        if isinstance(event, events.RoundStarted | events.CardsPassed):
            self.marks = set()
            self._cursor.position = words.ordered(view.hand)[0] if view.must_pass else None
        elif isinstance(event, events.TurnStarted) and self.card(view) not in view.legal_cards:
            self._cursor.position = min(view.legal_cards, key=lambda card: card.rank)

    def move(self, command: str, words: Words, view: View) -> Announcement:
        if not view.hand:
            return answers.hand(words, view)
        by = HAND_COMMANDS[command]
        if command in ("first-card", "last-card"):
            self._cursor.position = None
        if command.endswith("suit"):
            card, stopped = self._cursor.step_suit(view.hand, by, words.order)
        elif command.endswith("choice"):
            card, stopped = self._cursor.step(_choices(view), by, words.order, wrap=True)
        else:
            card, stopped = self._cursor.step(view.hand, by, words.order)
        told = handling.cursor_card(words, view, card, self.marks)
        if command.endswith("suit"):
            told = handling.with_suit(words, view, card, told)
        if stopped:
            return handling.at_edge(words, "hand-end" if by > 0 else "hand-start", told)
        return told

    def mark(self, words: Words, view: View) -> Announcement:
        card = self.card(view)
        if card not in self.marks:
            return self.toggle_mark(words, view)
        speech = words.say("already-marked", rank=rank_id(card))
        return handling.refusal(f"{speech} {handling.marks_so_far(words, view, self.marks).speech}")

    def toggle_mark(self, words: Words, view: View) -> Announcement:
        card = self.card(view)
        if card is None:
            return self.move("next-card", words, view)
        if card not in self.marks and len(self.marks) == CARDS_PASSED:
            return handling.refusal(words.say("marks-full", cards=words.cards(sorted(self.marks))))
        self.marks ^= {card}
        return handling.mark_changed(words, view, card, self.marks)


def _choices(view: View) -> Sequence[Card]:
    """What may be played now or, once a suit is led, when the turn comes. Otherwise any card."""
    yet_to_follow = view.trick and all(play.seat != view.seat for play in view.trick)
    barred = view.forbidden_cards() if view.turn == view.seat or yet_to_follow else {}
    return [card for card in view.hand if card not in barred]
