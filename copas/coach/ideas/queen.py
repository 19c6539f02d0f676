"""Tests the ideas about the queen of spades."""

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit

_ENOUGH_GUARDS = 4


def guards(now: Situation, card: Card) -> IdeaInHand | None:
    count = len(now.low_spades)
    if not count or card in now.low_spades or now.low_spades[0] not in now.legal:
        return None
    if now.is_following:
        is_safe = now.has_queen and card in now.high_spades
        return IdeaInHand("guards", "high", (card,), count=count) if is_safe else None
    if card.suit is Suit.SPADES or count > _ENOUGH_GUARDS or not now.out[Suit.SPADES]:
        return None
    if now.has_queen and now.is_discarding:
        return IdeaInHand("guards", "keep", (QUEEN_OF_SPADES,), count=count)
    if now.queen_out and now.high_spades:
        return IdeaInHand("guards", "keep", (now.high_spades[-1],), count=count)
    return None


def flush_queen(now: Situation, card: Card) -> IdeaInHand | None:
    if not now.is_leading or not now.queen_out or card not in now.low_spades:
        return None
    if not now.high_spades:
        return IdeaInHand("flush-queen", "lead")
    if (count := len(now.low_spades)) >= _ENOUGH_GUARDS:
        return IdeaInHand("flush-queen", "guarded", (now.high_spades[-1],), count=count)
    return None


def drop_queen(now: Situation, card: Card) -> IdeaInHand | None:
    if card != QUEEN_OF_SPADES:
        return None
    if now.is_discarding:
        return IdeaInHand("drop-queen", "discard")
    if now.winning and card in now.losers:
        return IdeaInHand("drop-queen", "follow", (now.winning.card,))
    if now.higher_out(card) and now.chance_to_win(card) < 0.5:
        above = tuple(each for each in now.out[Suit.SPADES] if each > card)
        return IdeaInHand("drop-queen", "force", above)
    return None


def under_queen(now: Situation, card: Card) -> IdeaInHand | None:
    catchers = tuple(
        each for each in now.high_spades if each in now.legal and now.beats_table(each)
    )
    if not catchers or card in catchers or not now.queen_can_fall or now.is_first_clean_trick:
        return None
    return IdeaInHand("under-queen", "lead" if now.is_leading else "follow", catchers)


def shed_catcher(now: Situation, card: Card) -> IdeaInHand | None:
    if card not in now.high_spades or not now.queen_out:
        return None
    if now.is_discarding:
        return IdeaInHand("shed-catcher", "discard", (card,))
    if card in now.losers or not now.queen_can_fall:
        return IdeaInHand("shed-catcher", "follow", (card,))
    return None


def hide_queen(now: Situation, card: Card) -> IdeaInHand | None:
    if not now.has_queen or card == QUEEN_OF_SPADES:
        return None
    if now.is_leading and card.suit is not Suit.SPADES and now.out[Suit.SPADES]:
        return IdeaInHand("hide-queen", "lead", count=len(now.held[Suit.SPADES]) - 1)
    if QUEEN_OF_SPADES not in now.legal:
        return None
    if now.is_following and now.chance_to_win(QUEEN_OF_SPADES) >= 0.5:
        return IdeaInHand("hide-queen", "follow")
    if now.is_discarding and card.suit is not Suit.SPADES and len(now.low_spades) >= _ENOUGH_GUARDS:
        return IdeaInHand("hide-queen", "keep", count=len(now.low_spades))
    return None
