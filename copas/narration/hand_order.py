"""Defines the orders in which a hand can be sorted, for the cursor and for reading aloud."""

from collections.abc import Callable

from copas.rules.cards import Card, Suit

_BRIDGE = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)

HAND_ORDERS: dict[str, Callable[[Card], tuple[int, int]]] = {
    "low-first": lambda card: (card.suit, card.rank),
    "high-first": lambda card: (card.suit, -card.rank),
    "bridge": lambda card: (_BRIDGE.index(card.suit), -card.rank),
    "by-rank": lambda card: (card.rank, card.suit),
}
DEFAULT_ORDER = "low-first"


def suits_in(order: str) -> list[Suit]:
    """Returns the suits as that hand order sorts them."""
    return sorted(Suit, key=lambda suit: HAND_ORDERS[order](Card(suit, 2)))
