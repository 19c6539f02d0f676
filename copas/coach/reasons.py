"""Why a card is a good one: the most telling fact of the position that speaks for it.

Each function yields the facts that hold, the most telling first. A fact named NAME is worded by
the message `reason-NAME`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from copas.coach.knowledge import Knowledge
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import is_settled, jack_bonus, lowest_seats
from copas.rules.tricks import Play


class Reason(NamedTuple):
    name: str
    seat: int | None = None
    card: Card | None = None
    suit: Suit | None = None
    number: int = 0
    total: int = 0


NO_SINGLE_FACT = Reason("judged")
_FEW = 2


def card_reasons(known: Knowledge, card: Card, for_the_moon: bool) -> Iterator[Reason]:
    view, best = known.view, known.best
    if len(view.legal_cards) == 1:
        yield Reason("only-card")
    if is_settled(view.rules, view.tricks):
        yield Reason("settled")
    if known.are_alike(view.legal_cards):
        yield Reason("all-alike")
    if for_the_moon:
        yield Reason("moon-winner" if known.is_sure_to_win(card) else "moon-course")
    if jack_bonus(view.rules, [card, *known.on_table]) and known.leads_trick(card):
        if known.is_sure_to_win(card):
            yield Reason("take-jack")
        elif card != JACK_OF_DIAMONDS:
            yield Reason("try-jack")
    if best is None:
        yield from _leading(known, card)
        return
    yield from _against_a_moon(known, card, best)
    if not known.leads_trick(card):
        yield from _for_the_game(known, card, best)
    if card.suit is not best.card.suit:
        yield from _discarding(known, card, best.card.suit)
    elif card < best.card:
        yield from _ducking(known, card, best.card)
    else:
        yield from _overtaking(known, card)


def _against_a_moon(known: Knowledge, card: Card, best: Play) -> Iterator[Reason]:
    seat, legal = known.shooter(_FEW), known.view.legal_cards
    if seat is None:
        return
    if known.leads_trick(card):
        if (known.stake or card.penalty) and not all(map(known.leads_trick, legal)):
            yield Reason("moon-stop", seat)
    elif best.seat != seat and seat not in known.behind:
        if card.suit is Suit.HEARTS and not known.stake:
            yield Reason("moon-split", seat)
    elif hearts := of_suit(legal, Suit.HEARTS):
        is_shed = not known.leads_trick(hearts[-1]) and not known.are_alike([card, hearts[-1]])
        if is_shed and not card.penalty and not known.stake:
            yield Reason("moon-starve", seat)
        if is_shed and card != QUEEN_OF_SPADES:
            yield Reason("moon-guard", seat, hearts[-1])


def _for_the_game(known: Knowledge, card: Card, best: Play) -> Iterator[Reason]:
    view = known.view
    if known.behind:
        return
    totals = [score + points for score, points in zip(view.scores, view.points, strict=True)]
    can_drop_queen = QUEEN_OF_SPADES in view.legal_cards and not known.leads_trick(QUEEN_OF_SPADES)
    if can_drop_queen and card != QUEEN_OF_SPADES and view.seat not in lowest_seats(totals):
        without = totals[best.seat] + known.stake
        if max(*totals, without) < view.rules.limit <= without + QUEEN_OF_SPADES.penalty:
            yield Reason("spare-last", best.seat, number=view.rules.limit)
    is_discard = card.suit is not best.card.suit
    if card.penalty and is_discard and lowest_seats(view.scores) == (best.seat,):
        yield Reason("feed-leader", best.seat)


def _discarding(known: Knowledge, card: Card, led: Suit) -> Iterator[Reason]:
    if card == QUEEN_OF_SPADES:
        yield Reason("drop-queen", suit=led)
    if _can_catch_queen(known, card):
        yield Reason("drop-catcher")
    lower, higher = known.lower_and_higher(card)
    # A heart for the one player who has them all is no gift to that player's rivals.
    feeds_a_moon = known.best and known.best.seat == known.shooter(_FEW)
    if card.suit is Suit.HEARTS and not feeds_a_moon:
        yield Reason("drop-heart", suit=led)
    yield from _shortening(known, card, most=0)
    if lower and lower >= higher:
        yield Reason("drop-high", suit=card.suit, number=lower, total=lower + higher)
    yield from _shortening(known, card, most=_FEW)
    if lower and card == of_suit(known.view.hand, card.suit)[-1]:
        yield Reason("drop-highest", suit=card.suit)


def _ducking(known: Knowledge, card: Card, best: Card) -> Iterator[Reason]:
    if card == QUEEN_OF_SPADES:
        yield Reason("queen-under", card=best)
    highest_under = max(other for other in known.view.legal_cards if other < best)
    can_win = any(map(known.leads_trick, known.view.legal_cards))
    if can_win and (points := known.stake + card.penalty):
        yield Reason("duck-points", card=best, number=points)
    if known.are_alike([card, highest_under]):
        yield Reason("duck-high", card=best)
    yield Reason("duck", card=best)


def _overtaking(known: Knowledge, card: Card) -> Iterator[Reason]:
    view, (lower, higher) = known.view, known.lower_and_higher(card)
    points, can_duck = known.stake + card.penalty, not all(map(known.leads_trick, view.legal_cards))
    if not points and not known.behind:
        yield Reason("free-trick")
    if known.queen_out and card.suit is Suit.SPADES and card < QUEEN_OF_SPADES:
        yield Reason("under-queen")
    if not view.tricks and not view.rules.points_on_first_trick and not points:
        yield Reason("first-trick")
    if all(map(known.is_sure_to_win, view.legal_cards)) and card != QUEEN_OF_SPADES:
        yield Reason("must-win")
    is_lowest = known.are_alike([card, view.legal_cards[0]])
    if is_lowest and not can_duck and not known.is_sure_to_win(card):
        yield Reason("may-be-beaten", suit=card.suit, number=higher)
    if not known.behind and points < QUEEN_OF_SPADES.penalty:
        yield Reason("cheap-trick", number=points)
    yield from _winning_safely(known, card)
    if not can_duck and lower:
        yield Reason("cannot-duck", card=known.best.card if known.best else None)


def _leading(known: Knowledge, card: Card) -> Iterator[Reason]:
    lower, higher = known.lower_and_higher(card)
    spades = of_suit(known.view.hand, Suit.SPADES)
    if known.queen_out and card in spades and spades[-1] < QUEEN_OF_SPADES:
        yield Reason("hunt-queen")
    if higher and not lower:
        yield Reason("lowest-out", suit=card.suit)
    if known.jack_out and card.suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS:
        yield Reason("hunt-jack")
    yield from _shortening(known, card, most=0)
    if lower < higher:
        yield Reason("low-lead", suit=card.suit, number=higher, total=lower + higher)
    yield from _winning_safely(known, card)
    yield from _shortening(known, card, most=_FEW)
    if known.queen_out and card in spades and card < QUEEN_OF_SPADES:
        yield Reason("under-queen")
    if higher:
        yield Reason("can-be-beaten", suit=card.suit, number=higher)
    if known.is_sure_to_win(card):
        yield Reason("keeps-lead")


def _winning_safely(known: Knowledge, card: Card) -> Iterator[Reason]:
    if card == QUEEN_OF_SPADES or QUEEN_OF_SPADES in known.on_table:
        return
    out = len(known.out(card.suit))
    all_may_follow = not any(known.lacks(seat, card.suit) for seat in known.behind)
    is_clean = not (card.penalty or known.stake) and not _can_catch_queen(known, card)
    if is_clean and all_may_follow and out > len(known.others) + 1:
        yield Reason("many-out", suit=card.suit, number=out)
    if QUEEN_OF_SPADES in known.view.hand:
        yield Reason("own-queen")
    elif not known.queen_out and not card.penalty:
        yield Reason("queen-gone")


def _shortening(known: Knowledge, card: Card, most: int) -> Iterator[Reason]:
    """Only where others can still lead the suit, and there is something else to throw on it."""
    left = len(of_suit(known.view.hand, card.suit)) - 1
    # The last card of a hand is forced, so it is no discard.
    if left <= most and left < min(len(known.out(card.suit)), len(known.view.hand) - 2):
        yield Reason("shortens" if left else "last-of-suit", suit=card.suit, number=left)


def _can_catch_queen(known: Knowledge, card: Card) -> bool:
    return known.queen_out and card.suit is Suit.SPADES and card > QUEEN_OF_SPADES
