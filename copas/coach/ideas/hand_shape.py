"""Tests the ideas about which cards to spend now, and which to keep for later tricks.

Such a plan seldom excuses a reckless card, so for one of those the idea needs proof.
"""

from collections.abc import Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import Card, Suit

_WILL_WIN, _EVEN = 0.7, 0.5  # Chances that a card wins the trick.
_SOME_DANGER, _REAL_DANGER = 0.2, 0.4  # On the scale of `Situation.danger`.
_NEAR_THE_WORST = 0.8  # A card with this share of the greatest danger is as well worth shedding.
_CHEAP_TRICK = 3  # In points.
_FEW_EXITS = 2


def shed_high(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    spendable = [each for each in now.legal if not now.is_special(each)]
    if card not in spendable:
        return
    is_top = now.is_top(card, [each for each in spendable if each.suit is card.suit])
    if now.is_discarding:
        worst = max(map(now.danger, spendable))
        if is_top and now.danger(card) >= max(_SOME_DANGER, _NEAR_THE_WORST * worst):
            yield IdeaInHand("shed-high", "heart" if card.penalty else "discard", (card,))
        elif is_top and now.is_high(card):
            yield IdeaInHand("shed-high", "heart" if card.penalty else "top", (card,), card.suit)
        elif now.is_bottom(card) and now.danger(card) >= _SOME_DANGER:
            yield IdeaInHand("shed-high", "bare", (card,), card.suit, count=now.lower_out(card))
    elif now.winning and card in now.losers:
        losers = [each for each in now.losers if each in spendable]
        if now.is_top(card, losers) and not now.is_like(card, losers[0]):
            yield IdeaInHand("shed-high", "under", (card, now.winning.card))
    elif not is_top or now.is_first_clean_trick:
        return
    elif now.is_following and all(now.chance_to_win(each) > _WILL_WIN for each in spendable):
        yield IdeaInHand("shed-high", "forced", (card,))
    elif now.is_high(card) and now.trick_penalty <= _CHEAP_TRICK:
        if now.queen_can_fall:
            yield IdeaInHand("shed-high", "now", (card,), needs_proof=True)
        else:
            yield IdeaInHand("shed-high", "cheap", (card,), needs_proof=now.is_reckless(card))


def keep_low(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.is_special(card):
        return
    lowest, is_reckless = now.held[card.suit][0], now.is_reckless(card)
    is_ducking = now.is_following and card in now.losers
    if is_ducking and not now.is_bottom(card) and not now.is_special(lowest):
        yield IdeaInHand("keep-low", "duck", (card, lowest), against=now.alike(lowest))
    for low in now.legal:
        if now.is_special(low) or now.is_high(low) or not now.higher_out(low):
            continue
        if low.suit is card.suit:
            is_kept = low < card and not now.is_like(low, card)
        else:
            # Only a suit with a card that could be forced to win has any need of a low one.
            is_kept = now.is_high(card) and not now.is_top(low)
        if is_kept:
            yield IdeaInHand("keep-low", "keep", (low,), against=(low,), needs_proof=is_reckless)


def void(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    suit, left = card.suit, len(now.held[card.suit]) - 1
    if now.is_following or now.is_special(card) or left > 1 or len(now.view.hand) < left + 3:
        return
    # A void is of use only if the suit can be led again.
    rounds_used = left + now.is_leading
    if len(now.out[suit]) <= rounds_used or (suit is Suit.SPADES and now.has_queen):
        return
    if not left or any(len(held) > 2 for held in now.held.values()):
        form = "short" if left else "queen" if now.has_queen else "last"
        yield IdeaInHand("void", form, suit=suit, needs_proof=now.is_reckless(card))


def exit_card(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    exits, is_reckless = now.exit_cards, now.is_reckless(card)
    if len(exits) > _FEW_EXITS or card in exits or not now.points_left:
        return
    rest = [each for each in now.view.hand if each != card and each not in exits]
    if now.chance_to_win(card) > _EVEN or any(now.danger(each) >= _REAL_DANGER for each in rest):
        for each in filter(now.legal.__contains__, exits):
            yield IdeaInHand("exit-card", "keep", (each,), against=(each,), needs_proof=is_reckless)
