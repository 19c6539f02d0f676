"""Tests the ideas about winning and losing ordinary tricks."""

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit

_LOW_RISK, _HIGH_RISK = 0.35, 0.5  # Chances that somebody discards on the trick.


def duck(now: Situation, card: Card) -> IdeaInHand | None:
    if not now.is_following or not now.winning or now.is_first_clean_trick:
        return None
    under = (now.winning.card,)
    if not now.losers:
        is_worth_it = now.is_bottom(card) and now.chance_to_win(card) < 0.8
        return IdeaInHand("duck", "low", (card,)) if is_worth_it and not card.penalty > 1 else None
    if card not in now.losers or len(now.losers) == len(now.legal):
        return None
    if now.trick_penalty:
        return IdeaInHand("duck", "points", under, count=now.trick_penalty)
    if now.yet_to_play and now.points_left and now.chance_of_discard(card.suit) > 0.15:
        return IdeaInHand("duck", "queen" if now.queen_can_fall else "risk", under)
    return None


def clean_trick(now: Situation, card: Card) -> IdeaInHand | None:
    safe = [each for each in now.held[card.suit] if each != QUEEN_OF_SPADES]
    if now.is_discarding or now.trick_penalty or card.penalty or not now.is_top(card, safe):
        return None
    if now.is_first_clean_trick:
        return IdeaInHand("clean-trick", "first", (card,))
    if not now.beats_table(card):
        return None
    if not now.yet_to_play:
        return IdeaInHand("clean-trick", "last", (card,))
    if card > QUEEN_OF_SPADES and now.queen_can_fall:
        return None
    if now.chance_of_discard(card.suit) < _LOW_RISK and now.lower_out(card) > now.higher_out(card):
        form = "lead" if now.is_leading else "early"
        return IdeaInHand("clean-trick", form, (card,), card.suit, count=len(now.out[card.suit]))
    return None


def shed_high(now: Situation, card: Card) -> IdeaInHand | None:
    if card == QUEEN_OF_SPADES or now.is_leading:
        return None
    others = [each for each in now.legal if each != QUEEN_OF_SPADES]
    if now.is_following:
        is_forced = all(now.chance_to_win(each) > 0.7 for each in others)
        return (
            IdeaInHand("shed-high", "forced", (card,))
            if is_forced and now.is_top(card, others)
            else None
        )
    if not now.is_top(card, [each for each in others if each.suit is card.suit]):
        return None
    if now.danger(card) >= max(0.2, 0.8 * max(map(now.danger, others))):
        return IdeaInHand("shed-high", "heart" if card.penalty else "discard", (card,))
    return None


def keep_low(now: Situation, card: Card) -> IdeaInHand | None:
    lowest = now.held[card.suit][0]
    if now.is_following:
        losers = [each for each in now.losers if each != QUEEN_OF_SPADES]
        if now.is_top(card, losers) and not now.is_bottom(card):
            return IdeaInHand("keep-low", "duck", (card, lowest))
        return None
    needed = [
        held[0]
        for held in now.held.values()
        if len(held) > 1 and held[0] in now.legal and not now.is_top(held[0])
        if now.lower_out(held[0]) < now.higher_out(held[0])
    ]
    if needed and not any(now.is_like(card, each) for each in needed):
        return IdeaInHand("keep-low", "keep", tuple(needed))
    return None


def void(now: Situation, card: Card) -> IdeaInHand | None:
    left = len(now.held[card.suit]) - 1
    if now.is_following or card.penalty > 1 or left > 1 or len(now.view.hand) < left + 3:
        return None
    if len(now.out[card.suit]) < left + 2 or (card.suit is Suit.SPADES and now.has_queen):
        return None
    if left:
        is_shortest = all(len(held) != 1 for held in now.held.values())
        return IdeaInHand("void", "short", suit=card.suit) if is_shortest else None
    return IdeaInHand("void", "queen" if now.has_queen else "last", suit=card.suit)


def exit_card(now: Situation, card: Card) -> IdeaInHand | None:
    exits = now.exit_cards
    if not 0 < len(exits) <= 2 or card in exits or len(now.view.hand) < 3:
        return None
    spendable = tuple(each for each in exits if each in now.legal)
    return IdeaInHand("exit-card", "keep", spendable) if spendable else None


def lose_lead(now: Situation, card: Card) -> IdeaInHand | None:
    if now.is_following:
        is_stuck = not [each for each in now.exit_cards if each != card]
        can_win = len(now.losers) < len(now.legal)
        if card in now.losers and can_win and is_stuck and not now.trick_penalty:
            return IdeaInHand("lose-lead", "stay-out")
        return None
    if not now.is_leading or card == QUEEN_OF_SPADES or not (higher := now.higher_out(card)):
        return None
    if not now.lower_out(card):
        return IdeaInHand("lose-lead", "sure", (card,), card.suit, count=higher)
    chance = now.chance_to_win(card)
    if chance < 0.6 and chance <= min(map(now.chance_to_win, now.legal)) + 0.15:
        return IdeaInHand("lose-lead", "low", (card,), card.suit, count=higher)
    return None


def count_suit(now: Situation, card: Card) -> IdeaInHand | None:
    def is_risky(each: Card) -> bool:
        return now.chance_to_win(each) > 0.4 and now.chance_of_discard(each.suit) > _HIGH_RISK

    if now.is_discarding or now.is_first_clean_trick or not now.points_left or is_risky(card):
        return None
    if not (risky := [each for each in now.legal if is_risky(each)]):
        return None
    suit = max(risky, key=now.chance_to_win).suit
    if now.is_following and card not in now.losers:
        return None
    if not now.out[suit]:
        return IdeaInHand("count-suit", "gone", suit=suit)
    if seats := now.void_seats(suit):
        return IdeaInHand("count-suit", "void", suit=suit, seat=seats[0])
    return IdeaInHand("count-suit", "few", suit=suit, count=len(now.out[suit]))
