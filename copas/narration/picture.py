"""The table and the hand as the window shows them. Nothing here is only shown."""

from collections.abc import Collection
from typing import NamedTuple

from copas.narration.words import Words
from copas.rules.cards import Card, Suit
from copas.rules.view import View

_SYMBOLS = dict(zip(Suit, "♣♦♠♥", strict=True))
_UNBROKEN_SPACE = "\N{NO-BREAK SPACE}"


class Picture(NamedTuple):
    announcement: str
    table: str = ""
    hand: str = ""


def table_line(words: Words, view: View) -> str:
    return "   ".join(
        words.name(seat, first_word=True) + _UNBROKEN_SPACE + _face(words, card)
        for seat, card in view.trick
    )


def hand_line(words: Words, view: View, cursor: Card | None, marks: Collection[Card]) -> str:
    faces = {c: _face(words, c) + ("*" if c in marks else "") for c in words.ordered(view.hand)}
    return "  ".join(f"[{face}]" if card == cursor else face for card, face in faces.items())


def _face(words: Words, card: Card) -> str:
    return words.braille.rank(card) + _SYMBOLS[card.suit]
