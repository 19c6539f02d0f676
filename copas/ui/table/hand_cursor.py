"""Moves the cursor and the marks in the player's hand, and words each change."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from copas.narration import answers, card_selection
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.card_names import rank_id
from copas.narration.cues import Cue
from copas.narration.hand_order import HAND_ORDERS, suits_in
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import Card, of_suit
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def is_yet_to_follow(view: View) -> bool:
    """Returns whether a trick has been led, and the player has not played to it."""
    return bool(view.trick) and all(play.seat != view.seat for play in view.trick)


def playable_cards(view: View) -> list[Card]:
    """Returns the cards that may be played now or, once a suit is led, when the turn comes."""
    forbidden = view.forbidden_cards() if view.turn == view.seat or is_yet_to_follow(view) else {}
    return [card for card in view.hand if card not in forbidden]


class HandCursor:
    """Holds the player's place in the hand, and the cards that are marked for passing.

    After a card is played, `cursor` still names it, so that the next step starts from the gap that
    it left in the hand. A `step` is 1 for forwards and -1 for backwards.
    """

    def __init__(self, marks: Iterable[Card], cursor: Card | None) -> None:
        self.marks = set(marks)
        self.cursor = cursor

    def cursor_commands(self) -> dict[str, Callable[[Words, View], Announcement]]:
        """Returns the cursor's moves by command name. Each needs a hand that is not empty."""
        return {
            "next-card": partial(self._to_card, 1),
            "previous-card": partial(self._to_card, -1),
            "first-card": partial(self._to_end, 1),
            "last-card": partial(self._to_end, -1),
            "next-suit": partial(self._to_suit, 1),
            "previous-suit": partial(self._to_suit, -1),
            "next-choice": partial(self._to_choice, 1),
            "previous-choice": partial(self._to_choice, -1),
        }

    def card(self, view: View) -> Card | None:
        """Returns the card under the cursor, or None if that card has left the hand."""
        return self.cursor if self.cursor in view.hand else None

    def go_to(self, card: Card, words: Words, view: View) -> Announcement:
        has_moved, self.cursor = card != self.cursor, card
        announcement = card_selection.cursor_card(words, view, card, self.marks)
        # A page's screen reader says nothing unless the focus moves.
        return announcement if has_moved else replace(announcement, describes_focus="")

    def select_move(self, words: Words, view: View, move: Sequence[Card]) -> None:
        """Sets the cursor and the marks so that one key makes this move."""
        self.cursor = words.ordered(move)[0]
        self.marks = set(move) if view.must_pass else set()

    def on_event(self, event: events.Event, words: Words, view: View) -> None:
        """Resets the marks for a new pass, and puts the cursor on a legal card for a turn."""
        if isinstance(event, events.RoundStarted | events.CardsPassed):
            self.marks = set()
            self.cursor = words.ordered(view.hand)[0] if view.must_pass else None
        elif isinstance(event, events.TurnStarted) and self.cursor not in view.legal_cards:
            self.cursor = min(view.legal_cards, key=lambda card: card.rank)

    def mark(self, words: Words, view: View) -> Announcement:
        card = self.card(view)
        if card not in self.marks:
            return self.toggle_mark(words, view)
        already = words.announce("already-marked", rank=rank_id(card))
        announcement = join_announcements(
            already, card_selection.marks_so_far(words, view, self.marks)
        )
        return replace(announcement, cue=Cue.REFUSAL)

    def toggle_mark(self, words: Words, view: View) -> Announcement:
        card = self.card(view)
        if card is None:
            return self._to_card(1, words, view) if view.hand else answers.hand(words, view)
        if card not in self.marks and len(self.marks) == CARDS_PASSED:
            marks = sorted(self.marks)
            return words.speech_and_braille(
                lambda w: w.say("marks-full", cards=w.cards(marks)), Cue.REFUSAL
            )
        self.marks ^= {card}
        return card_selection.mark_changed(words, view, card, self.marks)

    def _to_card(self, step: int, words: Words, view: View) -> Announcement:
        in_order, ahead = self._ahead(view.hand, step, words)
        announcement = self.go_to(ahead[0] if ahead else in_order[-1], words, view)
        return announcement if ahead else _at_edge(step, words, announcement)

    def _to_end(self, step: int, words: Words, view: View) -> Announcement:
        return self.go_to(words.ordered(view.hand)[::step][0], words, view)

    def _to_choice(self, step: int, words: Words, view: View) -> Announcement:
        in_order, ahead = self._ahead(playable_cards(view), step, words)
        return self.go_to((ahead or in_order)[0], words, view)

    def _to_suit(self, step: int, words: Words, view: View) -> Announcement:
        suits = suits_in(words.order)[::step]
        later = suits[suits.index(self.cursor.suit) + 1 :] if self.cursor else suits
        held, ahead = ([s for s in each if of_suit(view.hand, s)] for each in (suits, later))
        card = min(
            of_suit(view.hand, ahead[0] if ahead else held[-1]), key=HAND_ORDERS[words.order]
        )
        announcement = card_selection.with_suit_count(
            words, view, card, self.go_to(card, words, view)
        )
        return announcement if ahead else _at_edge(step, words, announcement)

    def _ahead(
        self, cards: Sequence[Card], step: int, words: Words
    ) -> tuple[list[Card], list[Card]]:
        """Returns the cards in the order of travel, and those of them that are past the cursor."""
        in_order = words.ordered(cards)[::step]
        if not self.cursor:
            return in_order, in_order
        with_gap = words.ordered({*cards, self.cursor})[::step]
        return in_order, with_gap[with_gap.index(self.cursor) + 1 :]


def _at_edge(step: int, words: Words, announcement: Announcement) -> Announcement:
    return card_selection.at_edge(words, "hand-end" if step > 0 else "hand-start", announcement)
