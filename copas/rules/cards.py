"""Defines the cards and their two-letter codes, such as "QS"."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

JOKER, JACK, QUEEN, KING, ACE = 0, 11, 12, 13, 14
_RANK_LETTERS = {JOKER: "0"} | dict(enumerate("23456789TJQKA", start=2))
_RANKS = {letter: rank for rank, letter in _RANK_LETTERS.items()} | {"10": 10}


class Suit(IntEnum):
    """The suits, in the order in which a hand is sorted."""

    CLUBS = 1
    DIAMONDS = 2
    SPADES = 3
    HEARTS = 4


_SUITS = {suit.name[0]: suit for suit in Suit}


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A playing card.

    Ranks run from 2 to 14, which is the ace. A joker is the 0 of clubs or of diamonds.
    """

    suit: Suit
    rank: int

    def __post_init__(self) -> None:
        if not isinstance(self.suit, Suit) or self.rank not in _RANKS.values():
            raise ValueError(f"no card has suit {self.suit!r} and rank {self.rank!r}")
        if self.rank == JOKER and self.suit not in (Suit.CLUBS, Suit.DIAMONDS):
            raise ValueError("the only jokers are 0C and 0D")

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Reads rank then suit, such as "QS", "td" or "10D"."""
        code = text.strip().upper() if isinstance(text, str) else ""
        if code[:-1] not in _RANKS or code[-1] not in _SUITS:
            raise ValueError(f"{text!r} is not a card: write rank then suit, such as 'QS' or 'TD'")
        return cls(_SUITS[code[-1]], _RANKS[code[:-1]])

    @property
    def penalty(self) -> int:
        """The card's penalty points: 1 for a heart, 13 for the queen of spades, and otherwise 0."""
        if self.suit is Suit.HEARTS:
            return 1
        return 13 if self.suit is Suit.SPADES and self.rank == QUEEN else 0

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank] + self.suit.name[0]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


Move = tuple[Card, ...]  # The one card that is played, or the cards that are passed.

QUEEN_OF_SPADES = Card(Suit.SPADES, QUEEN)
JACK_OF_DIAMONDS = Card(Suit.DIAMONDS, JACK)
PACK = tuple(Card(suit, rank) for suit in Suit for rank in range(2, ACE + 1))


def of_suit(cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if card.suit is suit]
