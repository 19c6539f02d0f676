"""Tricks, and who takes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit
from copas.rules.variant import Rules


class Play(NamedTuple):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: int

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)


def winning_play(plays: Sequence[Play]) -> Play:
    """The highest card so far of the suit led."""
    led = plays[0].card.suit
    return max((play for play in plays if play.card.suit is led), key=lambda play: play.card.rank)


def breaks_hearts(rules: Rules, card: Card) -> bool:
    return card.suit is Suit.HEARTS or (rules.queen_breaks_hearts and card == QUEEN_OF_SPADES)
