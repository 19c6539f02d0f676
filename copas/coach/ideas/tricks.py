"""Tests the ideas about winning and losing one trick."""

from collections.abc import Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit

# Chances that somebody discards on the trick.
_SOME_RISK, _LOW_RISK, _HIGH_RISK = 0.15, 0.35, 0.45
# Chances that a card wins the trick.
_MAY_WIN, _EVEN, _WILL_WIN = 0.25, 0.5, 0.85
_FEW_SPARE = 2  # A suit is nearly gone when the others have only this many more than one each.
_CLEAR_GAP = 0.15  # Two chances that are closer than this are much the same to a player.


def duck(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.is_following or not now.winning or not now.points_left:
        return
    winners = tuple(each for each in now.legal if each not in now.losers)
    if not winners or now.is_first_clean_trick:
        return
    can_get_points = now.chance_of_discard(card.suit) > _SOME_RISK
    can_get_queen = now.queen_can_fall and (card.suit is Suit.SPADES or now.queen_can_be_discarded)
    under = (now.winning.card,)
    if card not in now.losers:
        is_at_stake = now.trick_penalty or can_get_points
        is_lowest = not now.losers and now.is_bottom(card) and card != QUEEN_OF_SPADES
        if is_lowest and is_at_stake and now.chance_to_win(card) < _WILL_WIN:
            yield IdeaInHand("duck", "low", (card,))
    elif now.trick_penalty:
        yield IdeaInHand("duck", "points", under, count=now.trick_penalty, against=winners)
    elif can_get_points and can_get_queen:
        yield IdeaInHand("duck", "queen", under, against=winners)
    elif can_get_points and now.out[Suit.HEARTS]:
        yield IdeaInHand("duck", "risk", under, against=winners)


def clean_trick(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    spendable = [each for each in now.held[card.suit] if not now.is_special(each)]
    if now.is_discarding or now.trick_penalty or card.penalty or not now.is_top(card, spendable):
        return
    if now.is_first_clean_trick:
        # Where a spade opens, the queen's holder must play her if it has no other.
        if card.suit is not Suit.SPADES or not now.queen_can_fall or card < QUEEN_OF_SPADES:
            yield IdeaInHand("clean-trick", "first", (card,))
    elif not now.beats_table(card) or (card in now.high_spades and now.queen_can_fall):
        return
    elif not now.yet_to_play:
        yield IdeaInHand("clean-trick", "last", (card,))
    elif now.is_leading and card.suit is Suit.SPADES and now.has_queen:
        return
    elif now.chance_of_discard(card.suit) < _LOW_RISK and now.is_high(card):
        form = "lead" if now.is_leading else "early"
        yield IdeaInHand("clean-trick", form, (card,), card.suit, count=len(now.out[card.suit]))


def lose_lead(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.is_following and card in now.losers and not now.trick_penalty:
        winners = tuple(each for each in now.legal if now.chance_to_win(each) > _EVEN)
        if winners and not now.exit_cards:
            yield IdeaInHand("lose-lead", "stay-out", against=winners)
    if now.is_following and card != QUEEN_OF_SPADES:
        for other in now.legal:
            is_likelier = now.chance_to_win(other) >= now.chance_to_win(card) + _CLEAR_GAP
            if is_likelier and other != QUEEN_OF_SPADES:
                yield IdeaInHand("lose-lead", "follow", (other,), against=(other,))
    if not now.is_leading or card == QUEEN_OF_SPADES or not (higher := now.higher_out(card)):
        return
    chance = now.chance_to_win(card)
    if not now.lower_out(card):
        yield IdeaInHand("lose-lead", "sure", (card,), card.suit, count=higher)
    elif chance < _EVEN and chance <= min(map(now.chance_to_win, now.legal)) + _CLEAR_GAP:
        yield IdeaInHand("lose-lead", "low", (card,), card.suit, count=higher)
    for other in now.legal:
        gap = now.chance_to_win(other) - chance
        is_above = other.suit is card.suit and now.higher_out(other) < higher
        if other != QUEEN_OF_SPADES and (gap >= _CLEAR_GAP or is_above):
            yield IdeaInHand("lose-lead", "high", (other,), against=(other,))


def count_suit(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.is_first_clean_trick or not now.points_left:
        return
    if now.is_discarding:
        yield from _dead_suits(now, card)
        return
    if now.is_leading:
        yield from _hearts_that_may_win(now, card)
    if now.queen_out or now.out[Suit.HEARTS]:
        yield from _suits_that_draw_discards(now, card)


def _dead_suits(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    for suit, held in now.held.items():
        is_harmless = held and not now.out[suit] and not any(map(now.is_special, held))
        if is_harmless and now.out[card.suit]:
            yield IdeaInHand("count-suit", "dead", suit=suit, against=tuple(held))


def _hearts_that_may_win(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if card.suit is Suit.HEARTS and now.chance_to_win(card) >= _MAY_WIN:
        return
    for heart in of_suit(now.legal, Suit.HEARTS):
        if now.chance_to_win(heart) > _MAY_WIN and (lower := now.lower_out(heart)):
            yield IdeaInHand("count-suit", "hearts", (heart,), count=lower, against=(heart,))


def _suits_that_draw_discards(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    for suit, out in now.out.items():
        # Between two leads of one suit, the point is the rank and not the count.
        is_same_lead = now.is_leading and card.suit is suit
        if suit is Suit.HEARTS or is_same_lead or now.chance_of_discard(suit) < _HIGH_RISK:
            continue
        limit = now.risk(card) + _CLEAR_GAP
        if not (risky := tuple(c for c in of_suit(now.legal, suit) if now.risk(c) > limit)):
            continue
        if not out:
            yield IdeaInHand("count-suit", "gone", suit=suit, against=risky)
        elif seats := now.void_seats(suit):
            yield IdeaInHand("count-suit", "void", suit=suit, seat=seats[0], against=risky)
        elif len(out) <= len(now.others) + _FEW_SPARE:
            yield IdeaInHand("count-suit", "few", suit=suit, count=len(out), against=risky)
