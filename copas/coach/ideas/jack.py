"""Tests the idea about the jack of diamonds, under the house rule that makes it a prize."""

from collections.abc import Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import JACK_OF_DIAMONDS, Card, Suit

_LAST_TRICKS = 6  # A jack that is held back falls on one of the last tricks.
_EVEN = 0.5  # A chance that a card wins the trick.


def jack(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.view.rules.jack_of_diamonds:
        return
    if JACK_OF_DIAMONDS in now.on_table:
        if now.beats_table(card) and (now.is_top(card) or now.is_sure_to_win(card)):
            yield IdeaInHand("jack", "take", (card,))
        return
    if JACK_OF_DIAMONDS in now.legal:
        yield from _with_the_jack(now, card)
    elif now.jack_out:
        high = tuple(c for c in now.legal if c.suit is Suit.DIAMONDS and c > JACK_OF_DIAMONDS)
        if high and card not in high:
            yield IdeaInHand("jack", "catcher", high, against=high)
    is_in_play = now.jack_out or JACK_OF_DIAMONDS in now.view.hand
    if is_in_play and card != JACK_OF_DIAMONDS and len(now.view.hand) <= _LAST_TRICKS:
        yield from _in_the_last_tricks(now, card)


def _with_the_jack(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.is_sure_to_win(JACK_OF_DIAMONDS):
        if card == JACK_OF_DIAMONDS:
            yield IdeaInHand("jack", "cash")
    elif card != JACK_OF_DIAMONDS:
        yield IdeaInHand("jack", "hold", against=(JACK_OF_DIAMONDS,))
        guards = tuple(each for each in now.held[Suit.DIAMONDS] if each != JACK_OF_DIAMONDS)
        if guards and card not in guards and now.higher_out(JACK_OF_DIAMONDS):
            yield IdeaInHand("jack", "guard", against=guards, needs_proof=True)


def _in_the_last_tricks(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    losers = tuple(each for each in now.legal if now.chance_to_win(each) < _EVEN)
    if losers and card not in losers:
        yield IdeaInHand("jack", "win", against=losers, needs_proof=True)
    for each in now.legal:
        if not now.higher_out(each) and now.higher_out(card) and not now.is_special(each):
            yield IdeaInHand("jack", "save", (each,), against=(each,), needs_proof=True)
