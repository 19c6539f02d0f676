"""Tests the ideas about shooting the moon, and about stopping another seat's."""

from collections.abc import Callable, Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit

_EVEN = 0.5  # A chance that a card wins the trick.
# The share of a hand that must be likely winners for a moon, with points taken and with none.
_HOPEFUL_WITH_POINTS, _HOPEFUL_WITHOUT, _STRONG = 0.25, 0.4, 0.75
_CARDS_OF_A_THREAT = (
    5  # With this many penalty cards in one seat's tricks, a moon is a real threat.
)


def stopper(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    return _against_a_moon(now, card, _ways_to_keep_a_stopper)


def stop_moon(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    return _against_a_moon(now, card, _ways_to_stop)


def shoot(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.can_shoot or not now.points_left:
        return
    share = len(now.likely_winners) / len(now.view.hand)
    if share < (
        _HOPEFUL_WITH_POINTS if now.penalty_cards or now.trick_penalty else _HOPEFUL_WITHOUT
    ):
        return
    # A moon is seldom stopped by anything but a heart.
    hearts_win = all(each in now.likely_winners for each in now.held[Suit.HEARTS])
    is_strong = hearts_win and (
        share >= _STRONG or len(now.penalty_cards.get(now.view.seat, ())) >= _CARDS_OF_A_THREAT
    )
    for each in _ways_to_shoot(now, card):
        yield each._replace(needs_proof=not is_strong)


def _against_a_moon(
    now: Situation, card: Card, ways: Callable[[Situation, Card, int], Iterator[IdeaInHand]]
) -> Iterator[IdeaInHand]:
    if (seat := now.shooter()) is not None and now.points_left:
        is_threat = len(now.penalty_cards[seat]) >= _CARDS_OF_A_THREAT
        for each in ways(now, card, seat):
            yield each._replace(needs_proof=not is_threat)


def _ways_to_keep_a_stopper(now: Situation, card: Card, seat: int) -> Iterator[IdeaInHand]:
    for held in now.held.values():
        if not held or now.is_special(top := held[-1]) or not now.out[top.suit]:
            continue
        # A card stops a moon only if it has a low card to play under each higher one.
        higher = now.higher_out(top)
        if higher > len(held) or not now.is_high(top) or now.is_like(card, top):
            continue
        if top in now.legal and not (now.trick_penalty and now.beats_table(top)):
            yield IdeaInHand("stopper", "keep", (top,), seat=seat, against=now.alike(top))
        if 0 < higher == len(held) - 1 and card.suit is not top.suit and held[0] in now.legal:
            low = tuple(held[:-1])
            yield IdeaInHand("stopper", "guard", (top,), top.suit, seat, against=low)


def _ways_to_stop(now: Situation, card: Card, seat: int) -> Iterator[IdeaInHand]:
    if not now.winning:
        if card.suit is Suit.HEARTS and not now.higher_out(card):
            yield IdeaInHand("stop-moon", "lead", (card,), seat=seat)
        elif card.suit is Suit.HEARTS and (now.is_void(seat, card.suit) or now.is_high(card)):
            yield IdeaInHand("stop-moon", "heart", (card,), seat=seat)
    elif now.is_following:
        is_in_reach = now.winning.seat == seat or seat in now.yet_to_play
        has_points = now.trick_penalty or now.chance_of_discard(card.suit) > _EVEN
        if (
            is_in_reach
            and has_points
            and card != QUEEN_OF_SPADES
            and now.beats_table(card)
            and (now.is_sure_to_win(card) or now.is_top(card))
        ):
            yield IdeaInHand("stop-moon", "take", (card,), seat=seat)
    elif card.suit is Suit.HEARTS and now.winning.seat != seat and not now.trick_penalty:
        yield IdeaInHand("stop-moon", "give", (card,), seat=seat)


def _ways_to_shoot(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if now.is_leading:
        if not now.higher_out(card):
            yield IdeaInHand("shoot", "lead", (card,))
        elif now.chance_to_win(card) > _EVEN and now.is_top(card):
            yield IdeaInHand("shoot", "high", (card,))
        elif not card.penalty and now.chance_of_discard(card.suit) < _EVEN:
            yield IdeaInHand("shoot", "clear", (card,))
        hearts = tuple(c for c in now.legal if c.penalty and now.higher_out(c))
        if hearts and not card.penalty:
            yield IdeaInHand("shoot", "points", against=hearts)
    elif now.beats_table(card):
        if now.is_top(card) or now.is_sure_to_win(card):
            yield IdeaInHand("shoot", "take", (card,))
    elif not card.penalty and not now.trick_penalty:
        if points := tuple(each for each in now.losers if each.penalty):
            yield IdeaInHand("shoot", "points", against=points)
        kept = tuple(
            each
            for each in now.legal
            if each in now.likely_winners and now.higher_out(each) < now.higher_out(card)
        )
        if kept:
            yield IdeaInHand("shoot", "keep", (card,), against=kept)
