"""Tests the ideas about the queen of spades."""

from collections.abc import Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit

_QUEEN = (QUEEN_OF_SPADES,)
_EVEN, _MAY_WIN = 0.5, 0.3  # Chances that the queen wins her own trick.


def guards(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    low, count = tuple(each for each in now.low_spades if each in now.legal), len(now.low_spades)
    if not low or not now.out[Suit.SPADES]:
        return
    if now.is_following:
        is_high = any(now.is_like(card, each) for each in now.high_spades)
        saved = tuple(each for each in low if not now.is_like(card, each))
        if now.has_queen and is_high and saved:
            yield IdeaInHand("guards", "high", (card,), count=count, against=saved)
    elif card.suit is Suit.SPADES or count > now.enough_guards:
        return
    elif now.has_queen and now.is_discarding:
        yield IdeaInHand("guards", "keep", _QUEEN, count=count, against=low)
    elif now.queen_out and now.high_spades:
        yield IdeaInHand("guards", "keep", (now.high_spades[-1],), count=count, against=low)


def flush_queen(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.is_leading or not now.queen_out or card not in now.low_spades:
        return
    if not now.high_spades:
        yield IdeaInHand("flush-queen", "lead", count=len(now.low_spades))
    elif (count := len(now.low_spades)) >= now.enough_guards:
        yield IdeaInHand("flush-queen", "guarded", (now.high_spades[-1],), count=count)


def drop_queen(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if card != QUEEN_OF_SPADES:
        return
    if now.is_discarding:
        yield IdeaInHand("drop-queen", "discard")
    elif now.winning and card in now.losers:
        yield IdeaInHand("drop-queen", "follow", (now.winning.card,))
    elif now.chance_to_win(card) < _EVEN:
        above = tuple(each for each in now.out[Suit.SPADES] if each > card)
        yield IdeaInHand("drop-queen", "force", above)


def under_queen(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.is_discarding:
        low = tuple(each for each in now.low_spades if each in now.legal)
        if now.queen_out and low and not now.high_spades and card.suit is not Suit.SPADES:
            yield IdeaInHand("under-queen", "safe", against=low)
        return
    catchers = tuple(c for c in now.high_spades if c in now.legal and now.beats_table(c))
    if catchers and card not in catchers and now.queen_can_fall:
        form = "lead" if now.is_leading else "follow"
        yield IdeaInHand("under-queen", form, catchers, against=catchers)


def shed_catcher(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if card not in now.high_spades or not now.queen_out:
        return
    if now.is_discarding:
        yield IdeaInHand("shed-catcher", "discard", (card,))
    elif card in now.losers or not now.queen_can_fall:
        yield IdeaInHand("shed-catcher", "follow", (card,))
    elif (count := len(now.low_spades)) < now.enough_guards and now.is_following:
        yield IdeaInHand("shed-catcher", "early", (card,), count=count, needs_proof=True)


def hide_queen(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.has_queen or card == QUEEN_OF_SPADES:
        return
    spades = tuple(each for each in now.held[Suit.SPADES] if each != QUEEN_OF_SPADES)
    if now.is_leading and spades and card not in spades and now.out[Suit.SPADES]:
        found = IdeaInHand("hide-queen", "lead", count=len(spades), against=spades)
        yield found._replace(needs_proof=now.is_reckless(card))
    if QUEEN_OF_SPADES not in now.legal:
        return
    if now.chance_to_win(QUEEN_OF_SPADES) >= _MAY_WIN:
        yield IdeaInHand("hide-queen", "follow", against=_QUEEN)
    elif now.is_discarding and card not in spades and len(spades) >= now.enough_guards:
        yield IdeaInHand("hide-queen", "keep", count=len(spades), against=_QUEEN)
