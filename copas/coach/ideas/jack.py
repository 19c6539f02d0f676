"""Tests the idea about the jack of diamonds, under the house rule that makes it a prize."""

from collections.abc import Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import JACK_OF_DIAMONDS, Card, Suit


def jack(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.view.rules.jack_of_diamonds:
        return
    diamonds = [each for each in now.legal if each.suit is Suit.DIAMONDS]
    if JACK_OF_DIAMONDS in now.on_table:
        if now.beats_table(card) and (now.is_top(card) or now.is_sure_to_win(card)):
            yield IdeaInHand("jack", "take", (card,))
    elif JACK_OF_DIAMONDS in diamonds:
        if now.is_sure_to_win(JACK_OF_DIAMONDS):
            if card == JACK_OF_DIAMONDS:
                yield IdeaInHand("jack", "cash")
        elif card != JACK_OF_DIAMONDS:
            yield IdeaInHand("jack", "hold", against=(JACK_OF_DIAMONDS,))
            others = tuple(each for each in diamonds if each != JACK_OF_DIAMONDS)
            if others and card not in diamonds and now.higher_out(JACK_OF_DIAMONDS):
                yield IdeaInHand("jack", "guard", against=others)
    elif (
        now.jack_out
        and (high := tuple(each for each in diamonds if each > JACK_OF_DIAMONDS))
        and card not in high
    ):
        yield IdeaInHand("jack", "catcher", high, against=high)
