"""Tests the ideas about which cards to spend now, and which to keep for later tricks."""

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
        elif now.lower_out(card) and now.is_bottom(card) and now.danger(card) >= _SOME_DANGER:
            lower = now.lower_out(card)
            yield IdeaInHand("shed-high", "bare", (card,), card.suit, count=lower)
    elif now.winning and card in now.losers:
        losers = [each for each in now.losers if each in spendable]
        if now.is_top(card, losers) and not now.is_like(card, losers[0]):
            yield IdeaInHand("shed-high", "under", (card, now.winning.card))
    elif not is_top:
        return
    elif now.is_following and all(now.chance_to_win(each) > _WILL_WIN for each in spendable):
        yield IdeaInHand("shed-high", "forced", (card,))
    elif (
        now.is_high(card)
        and not now.queen_can_fall
        and now.trick_penalty <= _CHEAP_TRICK
        and not (card.penalty and now.is_leading)
        and not now.is_first_clean_trick
    ):
        yield IdeaInHand("shed-high", "cheap", (card,))


def keep_low(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    lowest = now.held[card.suit][0]
    if (
        now.is_following
        and card in now.losers
        and not now.is_bottom(card)
        and not now.is_special(card)
        and not now.is_special(lowest)
    ):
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
            yield IdeaInHand("keep-low", "keep", (low,), against=(low,))


def void(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    suit, left = card.suit, len(now.held[card.suit]) - 1
    if now.is_following or now.is_special(card) or left > 1 or len(now.view.hand) < left + 3:
        return
    # A void is of use only if the suit can be led again.
    rounds_used = left + now.is_leading
    if len(now.out[suit]) <= rounds_used or (suit is Suit.SPADES and now.has_queen):
        return
    if not left:
        yield IdeaInHand("void", "queen" if now.has_queen else "last", suit=suit)
    elif any(len(held) > 2 for held in now.held.values()):
        yield IdeaInHand("void", "short", suit=suit)


def exit_card(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    exits = now.exit_cards
    if len(exits) > _FEW_EXITS or card in exits or not now.points_left:
        return
    rest = [each for each in now.view.hand if each != card and each not in exits]
    takes_lead = now.chance_to_win(card) > _EVEN
    if takes_lead or any(now.danger(each) >= _REAL_DANGER for each in rest):
        for each in exits:
            if each in now.legal:
                yield IdeaInHand("exit-card", "keep", (each,), against=(each,))
