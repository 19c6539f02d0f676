"""Names a card in words ("queen of spades"), and in the notation for braille ("Qs")."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from copas.rules.cards import ACE, JACK, JOKER, KING, PACK, QUEEN, Card, Suit

Say = Callable[..., str]  # Takes a message's ID and its values, and returns the text.
_NAMED_RANKS = {JOKER: "joker", JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}


def rank_id(card: Card) -> str:
    """Returns the key that messages select on, so that they agree with the card's gender."""
    return _NAMED_RANKS.get(card.rank, "number")


def rank_name(say: Say, card: Card) -> str:
    return say(f"rank-{rank_id(card)}") if card.rank in _NAMED_RANKS else str(card.rank)


def suit_name(say: Say, suit: Suit) -> str:
    return say(f"suit-{suit.name.lower()}")


def card_name(say: Say, card: Card) -> str:
    return say("card", rank=rank_name(say, card), suit=suit_name(say, card.suit))


def rank_letter(say: Say, card: Card) -> str:
    return say(f"braille-rank-{rank_id(card)}") if card.rank in _NAMED_RANKS else str(card.rank)


def suit_letter(say: Say, suit: Suit, after: str = "") -> str:
    return say(f"braille-suit-{suit.name.lower()}", after="digit" if after.isdigit() else "other")


@lru_cache(maxsize=256)
def notation(say: Say, card: Card) -> str:
    rank = rank_letter(say, card)
    return rank + suit_letter(say, card.suit, after=rank)


def with_notation(say: Say, prose: str) -> str:
    """Replaces each card's name in the prose with its notation."""
    if not any(suit_name(say, suit) in prose for suit in Suit):
        return prose
    return _abbreviator(say)(prose)


@lru_cache(maxsize=8)
def _abbreviator(say: Say) -> Callable[[str], str]:
    short = {card_name(say, card).lower(): notation(say, card) for card in PACK}
    # A capital in mid-sentence is a title's: in French, the game is "la Dame de pique".
    names = rf"(?:(?<![a-z] )|(?![A-Z]))\b(?i:{'|'.join(map(re.escape, short))})\b"
    return partial(re.compile(names).sub, lambda name: short[name[0].lower()])
