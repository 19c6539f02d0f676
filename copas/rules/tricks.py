"""What may be played to a trick, and who takes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.errors import Reason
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


def forbidden_cards(
    rules: Rules,
    hand: Sequence[Card],
    trick: Sequence[Play],
    *,
    first_trick: bool,
    hearts_broken: bool,
) -> dict[Card, Reason]:
    """Why each card that may not be played may not. The only check of legality there is."""
    if first_trick and not trick:
        return {card: Reason.MUST_OPEN for card in hand if card != rules.opening_card}
    if not trick:
        hearts = of_suit(hand, Suit.HEARTS)
        if hearts_broken or len(hearts) == len(hand):
            return {}
        return dict.fromkeys(hearts, Reason.HEARTS_NOT_BROKEN)

    led = trick[0].card.suit
    following = of_suit(hand, led)
    forbidden = {card: Reason.MUST_FOLLOW for card in hand if following and card.suit is not led}
    if first_trick and not rules.points_on_first_trick:
        allowed = following or hand
        penalties = [card for card in allowed if card.penalty]
        if len(penalties) < len(allowed):
            forbidden |= dict.fromkeys(penalties, Reason.NO_POINTS_ON_FIRST_TRICK)
    return forbidden
