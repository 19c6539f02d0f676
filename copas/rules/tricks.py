"""Defines a trick, who wins it, and which cards break hearts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit
from copas.rules.variant import Rules


class Play(NamedTuple):
    """A card and the seat that played it."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick, with its plays in order and the seat that won it."""

    plays: tuple[Play, ...]
    winner: int

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)


def beats(card: Card, best: Card) -> bool:
    """Returns whether a card takes a trick over from the best card so far. There are no trumps."""
    return card.suit is best.suit and card.rank > best.rank


def winning_play(plays: Sequence[Play]) -> Play:
    """Returns the play that is winning the trick so far."""
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card):
            best = play
    return best


def breaks_hearts(rules: Rules, card: Card) -> bool:
    return card.suit is Suit.HEARTS or (rules.queen_breaks_hearts and card == QUEEN_OF_SPADES)
