"""Tests the ideas about shooting the moon, and about stopping another seat's."""

from collections.abc import Callable, Iterator

from copas.coach.ideas.idea import IdeaInHand
from copas.coach.ideas.situation import Situation
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import penalties

_EVEN, _CLEAR_GAP = 0.5, 0.15  # Chances that a card wins the trick.
# A moon is in sight once the only seat with points has this many penalty cards, or points.
_CARDS_IN_SIGHT, _POINTS_IN_SIGHT = 5, 16
# The share of likely winners that makes a hand plainly fit for a moon, before that and after it.
_STRONG, _STRONG_UNDER_WAY = 0.85, 0.6

_Ways = Callable[[Situation, Card, int], Iterator[IdeaInHand]]


def stopper(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    yield from _against_shooter(now, card, _ways_to_keep_a_stopper)
    hearts = now.held[Suit.HEARTS]
    if not now.penalty_cards and hearts and _is_kept_stopper(now, card, top := hearts[-1]):
        yield IdeaInHand("stopper", "early", (top,), against=now.alike(top), needs_proof=True)


def stop_moon(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    yield from _against_shooter(now, card, _ways_to_stop)
    is_cheap = 0 < now.trick_penalty < QUEEN_OF_SPADES.penalty and card != QUEEN_OF_SPADES
    if not now.penalty_cards and is_cheap and now.beats_table(card):
        yield IdeaInHand("stop-moon", "first", against=tuple(now.losers), needs_proof=True)


def shoot(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    if not now.can_shoot or not now.points_left:
        return
    is_under_way = _is_moon_in_sight(now, now.view.seat)
    share = len(now.likely_winners) / len(now.view.hand)
    is_strong = share >= (_STRONG_UNDER_WAY if is_under_way else _STRONG)
    hearts_win = all(each in now.likely_winners for each in now.held[Suit.HEARTS])
    for each in _ways_to_shoot(now, card):
        yield each._replace(needs_proof=each.needs_proof or not (is_strong and hearts_win))


def _is_moon_in_sight(now: Situation, seat: int) -> bool:
    taken = now.penalty_cards.get(seat, [])
    return len(taken) >= _CARDS_IN_SIGHT or penalties(taken) >= _POINTS_IN_SIGHT


def _against_shooter(now: Situation, card: Card, ways: _Ways) -> Iterator[IdeaInHand]:
    """Yields the ways to play against the seat that has every point so far, if one has."""
    if (seat := now.shooter()) is not None and now.points_left:
        is_in_sight = _is_moon_in_sight(now, seat)
        for each in ways(now, card, seat):
            yield each._replace(needs_proof=each.needs_proof or not is_in_sight)


def _is_kept_stopper(now: Situation, card: Card, top: Card) -> bool:
    """Returns whether `top` could win a later trick, and could have been wasted on this one."""
    if top not in now.legal or now.is_special(top) or now.is_like(card, top):
        return False
    can_stop_now = now.beats_table(top) and (now.trick_penalty or top.penalty)
    # It needs a low card to play under each higher one, though one of those may fall by itself.
    can_stop_later = now.out[top.suit] and now.higher_out(top) <= len(now.held[top.suit])
    return bool(can_stop_later and not can_stop_now)


def _ways_to_keep_a_stopper(now: Situation, card: Card, seat: int) -> Iterator[IdeaInHand]:
    for suit, held in now.held.items():
        if not held:
            continue
        top, guards = held[-1], tuple(each for each in held[:-1] if each in now.legal)
        # Other suits stop a moon only if somebody discards a point on them.
        is_doubtful = suit is not Suit.HEARTS or not now.is_high(top)
        found = IdeaInHand("stopper", "keep", (top,), seat=seat, needs_proof=is_doubtful)
        if _is_kept_stopper(now, card, top):
            yield found._replace(against=now.alike(top))
        if guards and now.higher_out(top) == len(held) - 1 and card.suit is not suit:
            yield found._replace(form="guard", suit=suit, against=guards)


def _ways_to_stop(now: Situation, card: Card, seat: int) -> Iterator[IdeaInHand]:
    is_heart = card.suit is Suit.HEARTS
    if not now.winning:
        if is_heart and not now.higher_out(card):
            yield IdeaInHand("stop-moon", "lead", (card,), seat=seat)
        elif is_heart and (now.is_void(seat, card.suit) or now.is_high(card)):
            yield IdeaInHand("stop-moon", "heart", (card,), seat=seat, needs_proof=True)
    elif now.is_following:
        is_in_reach = now.winning.seat == seat or seat in now.yet_to_play
        has_points = now.trick_penalty or now.chance_of_discard(card.suit) > _EVEN
        is_best_try = now.is_sure_to_win(card) or (now.beats_table(card) and now.is_top(card))
        if is_in_reach and has_points and is_best_try and card != QUEEN_OF_SPADES:
            is_dear = QUEEN_OF_SPADES in now.on_table or now.queen_can_be_discarded
            yield IdeaInHand("stop-moon", "take", (card,), seat=seat, needs_proof=is_dear)
    elif now.winning.seat != seat:
        if card.penalty and not now.trick_penalty:
            yield IdeaInHand("stop-moon", "give", (card,), seat=seat)
    elif not card.penalty and (points := tuple(each for each in now.legal if each.penalty)):
        yield IdeaInHand("stop-moon", "hold", seat=seat, against=points, needs_proof=True)


def _ways_to_shoot(now: Situation, card: Card) -> Iterator[IdeaInHand]:
    chance = now.chance_to_win(card)
    unlike = [each for each in now.legal if not now.is_like(card, each)]
    weaker = tuple(
        each
        for each in unlike
        if now.chance_to_win(each) < chance - _CLEAR_GAP
        or (each.suit is card.suit and each < card and not now.is_sure_to_win(each))
    )
    if now.is_leading:
        if not now.higher_out(card):
            yield IdeaInHand("shoot", "lead", (card,))
        elif card.suit is Suit.HEARTS:
            others = tuple(each for each in now.legal if not each.penalty)
            yield IdeaInHand("shoot", "heart", (card,), against=others, needs_proof=True)
        elif now.chance_of_discard(card.suit) < _EVEN:
            yield IdeaInHand("shoot", "clear", (card,), needs_proof=True)
        if weaker and now.higher_out(card) and chance > _EVEN:
            yield IdeaInHand("shoot", "high", (card,), against=weaker)
    elif now.beats_table(card) and weaker:
        yield IdeaInHand(
            "shoot", "take", (card,), against=weaker, needs_proof=not now.trick_penalty
        )
    if now.trick_penalty and not chance:
        return  # Another seat takes these points, and the moon is gone.
    given_away = tuple(each for each in now.legal if each.penalty and not now.is_sure_to_win(each))
    if given_away and not card.penalty:
        yield IdeaInHand("shoot", "points", against=given_away)
    winners = tuple(
        each
        for each in now.legal
        if now.higher_out(each) < now.higher_out(card)
        and (each in now.likely_winners or each.suit is card.suit)
    )
    if winners and not card.penalty:
        yield IdeaInHand("shoot", "keep", (card,), against=winners, needs_proof=now.is_leading)
