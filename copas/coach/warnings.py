"""Detects the two dangers that a player may ask to be warned of: a moon, and the queen."""

from copas.coach.knowledge import CardKnowledge
from copas.rules.card_count import CardCount
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.view import View

_MIN_CARDS_TO_SUSPECT = 5


def moon_threat(view: View) -> int | None:
    """Returns the opponent who has every point so far, if that looks like a try for the moon."""
    count = CardCount(view)
    return count.shooter(_MIN_CARDS_TO_SUSPECT) if count.points_left else None


def needlessly_takes_queen(view: View, card: Card) -> bool:
    """Returns whether this card is sure to take the queen now, and another is sure not to."""
    known = CardKnowledge(view)
    if not known.is_sure_to_win(card):
        return False
    if QUEEN_OF_SPADES in known.on_table:
        return not all(map(known.beats_table, view.legal_cards))
    return card == QUEEN_OF_SPADES and len(view.legal_cards) > 1
