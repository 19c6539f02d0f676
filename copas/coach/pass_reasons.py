"""Why three cards are good ones to pass, in the manner of `reasons`."""

from collections.abc import Iterator, Sequence

from copas.coach.reasons import Reason
from copas.rules.cards import JACK, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.view import View

_ENOUGH_GUARDS = 4


def pass_reasons(view: View, cards: Sequence[Card], for_the_moon: bool) -> Iterator[Reason]:
    kept = [card for card in view.hand if card not in cards]
    high_cards = sum(card.rank >= JACK for card in kept)
    if for_the_moon and high_cards > 1:
        yield Reason("pass-for-moon", number=high_cards)
    spades = of_suit(cards, Suit.SPADES)
    guards = sum(card < QUEEN_OF_SPADES for card in of_suit(view.hand, Suit.SPADES))
    if guards < _ENOUGH_GUARDS and QUEEN_OF_SPADES in cards:
        yield Reason("pass-queen", number=guards)
    can_catch = spades and spades[-1] > QUEEN_OF_SPADES and QUEEN_OF_SPADES not in kept
    if guards < _ENOUGH_GUARDS and can_catch:
        yield Reason("pass-catcher", card=spades[-1], number=guards)
    left, suit = min((len(of_suit(kept, card.suit)), card.suit) for card in cards)
    if not left:
        yield Reason("pass-suit", suit=suit)
    if QUEEN_OF_SPADES in cards:
        yield Reason("pass-thirteen")
    hearts = of_suit(cards, Suit.HEARTS)
    if hearts and hearts[-1].rank >= JACK and hearts[-1] == of_suit(view.hand, Suit.HEARTS)[-1]:
        yield Reason("pass-heart", card=hearts[-1])
    if left <= 2:
        yield Reason("shortens", suit=suit, number=left)
    if (high := sum(card.rank >= JACK for card in cards)) > 1:
        yield Reason("pass-high", number=high)
