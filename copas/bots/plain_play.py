"""Finds the plain move: the one that a player makes who only avoids the trick on the table.

It is no level. A hint compares its advice with this move, and the opponents in a lesson pass so.
"""

from collections.abc import Sequence
from random import Random

from copas.bots.levels import rng_for
from copas.rules.cards import QUEEN_OF_SPADES, Card, Move, Suit, of_suit
from copas.rules.tricks import winning_play
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def plain_move(view: View, seed: int) -> Move:
    rng = rng_for(view, seed)
    return _pass(view, rng) if view.must_pass else (_card(view, rng),)


def _pass(view: View, rng: Random) -> Move:
    """Passes the highest cards, whatever that does to the hand."""
    by_height = sorted(view.hand, key=lambda card: (card.rank, rng.random()))
    return tuple(sorted(by_height[-CARDS_PASSED:]))


def _card(view: View, rng: Random) -> Card:
    """Leads low, ducks when possible, and throws points when unable to follow suit."""
    legal = view.legal_cards
    if not view.trick:
        return min(legal, key=lambda card: (card == QUEEN_OF_SPADES, card.rank, rng.random()))
    best = winning_play(view.trick).card
    if legal[0].suit is not best.suit:
        return _discard(legal, rng)
    if under := [card for card in legal if card.rank < best.rank]:
        return QUEEN_OF_SPADES if QUEEN_OF_SPADES in under else under[-1]
    return min(legal, key=lambda card: (card == QUEEN_OF_SPADES, card.rank))


def _discard(legal: Sequence[Card], rng: Random) -> Card:
    """Throws points first, even a harmless heart ahead of an unguarded ace of spades."""
    if QUEEN_OF_SPADES in legal:
        return QUEEN_OF_SPADES
    return max(of_suit(legal, Suit.HEARTS) or legal, key=lambda card: (card.rank, rng.random()))
