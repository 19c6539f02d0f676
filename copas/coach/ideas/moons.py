"""Tests the ideas about shooting the moon, and about stopping another seat's."""

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit


def stopper(now: Situation, card: Card) -> IdeaInHand | None:
    seat, hearts = now.shooter(2), now.held[Suit.HEARTS]
    if seat is None or not hearts or hearts[-1] not in now.legal:
        return None
    top = hearts[-1]
    if now.higher_out(top) >= len(hearts) + 1 or (now.is_following and now.beats_table(top)):
        return None
    if card == top or (now.is_like(card, top) and not now.is_discarding):
        return None
    return IdeaInHand("stopper", "keep", (top,), seat=seat)


def stop_moon(now: Situation, card: Card) -> IdeaInHand | None:
    if (seat := now.shooter()) is None or card == QUEEN_OF_SPADES:
        return None
    if not now.winning:
        is_sure = card.suit is Suit.HEARTS and not now.higher_out(card)
        return IdeaInHand("stop-moon", "lead", (card,), seat=seat) if is_sure else None
    is_in_reach = now.winning.seat == seat or seat in now.yet_to_play
    if now.is_following:
        takes = now.trick_penalty and is_in_reach and now.chance_to_win(card) > 0.5
        return IdeaInHand("stop-moon", "take", (card,), seat=seat) if takes else None
    if card.penalty and not is_in_reach and not now.trick_penalty:
        return IdeaInHand("stop-moon", "give", (card,), seat=seat)
    return None


def shoot(now: Situation, card: Card) -> IdeaInHand | None:
    hand = now.view.hand
    if not now.can_shoot or not now.points_left:
        return None
    winners = [
        each
        for each in hand
        if now.higher_out(each) < len(now.held[each.suit]) - 1 or not now.higher_out(each)
    ]
    has_points = bool(now.penalty_cards)
    if len(winners) < len(hand) * (0.5 if has_points else 0.75):
        return None
    if now.is_leading:
        return None if now.higher_out(card) else IdeaInHand("shoot", "lead", (card,))
    if now.is_following and now.beats_table(card) and now.is_top(card):
        return IdeaInHand("shoot", "take", (card,))
    if now.is_discarding and not card.penalty and not now.trick_penalty and now.is_bottom(card):
        return IdeaInHand("shoot", "keep", (card,))
    return None
