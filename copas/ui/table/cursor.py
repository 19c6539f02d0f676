"""The player's place in the hand."""

from collections.abc import Iterable, Sequence

from copas.narration.hand_order import HAND_ORDERS, suits_in
from copas.rules.cards import Card, of_suit


class Cursor:
    """Rests on a card, or in the gap that one left. Whoever moves it says the card."""

    def __init__(self) -> None:
        self.position: Card | None = None

    def card(self, hand: Sequence[Card]) -> Card | None:
        return self.position if self.position in hand else None

    def step(
        self, cards: Iterable[Card], by: int, order: str, *, wrap: bool = False
    ) -> tuple[Card, bool]:
        """Go to the next or previous of these cards. Gives it, and whether an edge was met."""
        here = self.position
        line = sorted(cards, key=HAND_ORDERS[order])[::by]
        with_gap = sorted({*line, here} if here else line, key=HAND_ORDERS[order])[::by]
        ahead = with_gap[with_gap.index(here) + 1 :] if here else line
        self.position = ahead[0] if ahead else line[0 if wrap else -1]
        return self.position, not ahead and not wrap

    def step_suit(self, hand: Sequence[Card], by: int, order: str) -> tuple[Card, bool]:
        """Go to the first card of the next or previous suit."""
        suits = suits_in(order)[::by]
        later = suits[suits.index(self.position.suit) + 1 :] if self.position else suits
        held, ahead = ([suit for suit in each if of_suit(hand, suit)] for each in (suits, later))
        self.position = min(of_suit(hand, ahead[0] if ahead else held[-1]), key=HAND_ORDERS[order])
        return self.position, not ahead
