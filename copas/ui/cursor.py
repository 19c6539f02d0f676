"""The player's place in the hand."""

from collections.abc import Sequence

from copas.rules.cards import Card, of_suit


class Cursor:
    """Rests on a card, or in the gap that one left. Whoever moves it says the card."""

    def __init__(self) -> None:
        self.position: Card | None = None

    def card(self, hand: Sequence[Card]) -> Card | None:
        return self.position if self.position in hand else None

    def step(self, cards: Sequence[Card], by: int, *, wrap: bool = False) -> tuple[Card, bool]:
        """Go to the next or previous of these cards. Gives it, and whether an edge was met."""
        ordered, here = cards[::by], self.position
        ahead = [c for c in ordered if here is None or (c > here if by > 0 else c < here)]
        self.position = ahead[0] if ahead else ordered[0 if wrap else -1]
        return self.position, not ahead and not wrap

    def step_suit(self, hand: Sequence[Card], by: int) -> tuple[Card, bool]:
        """Go to the lowest card of the next or previous suit."""
        suits, here = sorted({card.suit for card in hand})[::by], self.position
        ahead = [suit for suit in suits if here is None or (suit - here.suit) * by > 0]
        self.position = of_suit(hand, ahead[0] if ahead else suits[-1])[0]
        return self.position, not ahead
