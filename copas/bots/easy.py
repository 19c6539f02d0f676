"""Plays the easy level: a beginner who knows what costs points, and has a beginner's bad habits.

It fears spades, treasures high cards, enjoys winning a trick, and never counts what has been
played. Each mistake comes from one of those, and chance only picks between cards of equal rank.
`learned.easy_model` restates these rules for the coach's odds, and a test keeps the two the same.
"""

from collections.abc import Sequence
from random import Random

from copas.rules.cards import ACE, KING, QUEEN_OF_SPADES, Card, Move, Suit, of_suit
from copas.rules.scoring import bonus_cards, cards_taken, penalties, points_in
from copas.rules.tricks import winning_play
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View

LOWEST_FEARED_SPADE = 9
HEARTS_THAT_SUGGEST_A_MOON = 4
_HARMLESS_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


def easy_move(view: View, rng: Random) -> Move:
    cards = view.hand if view.must_pass else view.legal_cards
    rising = sorted(cards, key=lambda card: (card.rank, rng.random()))
    if view.must_pass:
        return _pass(view, rising)
    # It keeps a bonus card for a trick that it can win, and the queen for one that it cannot.
    kept = [*bonus_cards(view.rules), QUEEN_OF_SPADES]
    rising.sort(key=lambda card: kept.index(card) if card in kept else -1)
    if not view.trick:
        return (_lead(view, rising),)
    is_following = rising[0].suit is view.trick[0].card.suit
    return (_follow(view, rising) if is_following else _discard(view, rising),)


def _pass(view: View, rising: Sequence[Card]) -> Move:
    """Passes the queen, then spades that could have guarded against her, and then high cards."""

    def urge_to_pass(card: Card) -> tuple[bool, bool, bool]:
        is_feared = card.suit is Suit.SPADES and card.rank >= LOWEST_FEARED_SPADE
        is_treasured = card.rank == ACE or card in bonus_cards(view.rules)
        return card == QUEEN_OF_SPADES, is_feared, not is_treasured

    return tuple(sorted(sorted(rising, key=urge_to_pass)[-CARDS_PASSED:]))


def _lead(view: View, rising: Sequence[Card]) -> Card:
    """Leads an ace for the pleasure of winning, however late it is, and otherwise leads low."""
    if _moon_suspect(view) is None:
        return next(filter(_is_harmless_ace, rising), rising[0])
    stopper = Card(Suit.HEARTS, ACE)
    return stopper if stopper in rising else _lowest_without_points(view, rising)


def _follow(view: View, rising: Sequence[Card]) -> Card:
    """Takes a trick that it wants with its highest card, and otherwise hangs on to high cards."""
    best, on_table = winning_play(view.trick).card, [play.card for play in view.trick]
    if QUEEN_OF_SPADES in rising and best > QUEEN_OF_SPADES:
        return QUEEN_OF_SPADES
    winners = [card for card in rising if card > best and card != QUEEN_OF_SPADES]
    if not winners or QUEEN_OF_SPADES in on_table:
        return rising[0]
    highest = max(winners)
    if (suspect := _moon_suspect(view)) is not None:
        return highest if penalties(on_table) and _may_take_trick(view, suspect) else rising[0]
    is_last = len(view.trick) == view.rules.players - 1
    if is_last and winners[-1] in bonus_cards(view.rules):
        return winners[-1]
    # It does not stop to think that the queen may be dropped on its king or ace.
    points = points_in(view.rules, on_table)
    return highest if points < 0 or (points == 0 and highest.rank >= KING) else rising[0]


def _discard(view: View, rising: Sequence[Card]) -> Card:
    """Throws points first, and then low cards. Its kings and aces stay until the last."""
    if QUEEN_OF_SPADES in rising:
        return QUEEN_OF_SPADES
    hearts, suspect = of_suit(rising, Suit.HEARTS), _moon_suspect(view)
    if suspect is not None and _may_take_trick(view, suspect):
        return _lowest_without_points(view, rising)
    spare = [card for card in hearts if card.rank < KING]
    return spare[-1] if spare else (hearts or rising)[0]


def _lowest_without_points(view: View, rising: Sequence[Card]) -> Card:
    return next((card for card in rising if not points_in(view.rules, [card])), rising[0])


def _is_harmless_ace(card: Card) -> bool:
    return card.rank == ACE and card.suit in _HARMLESS_SUITS


def _moon_suspect(view: View) -> int | None:
    """Returns the other seat that has every point so far, once its hearts stand out."""
    taken = cards_taken(view.rules, view.tricks)
    scorers = [seat for seat, cards in enumerate(taken) if penalties(cards)]
    if len(scorers) != 1 or scorers == [view.seat]:
        return None
    hearts = of_suit(taken[scorers[0]], Suit.HEARTS)
    return scorers[0] if len(hearts) >= HEARTS_THAT_SUGGEST_A_MOON else None


def _may_take_trick(view: View, seat: int) -> bool:
    has_played = any(play.seat == seat for play in view.trick)
    return not has_played or winning_play(view.trick).seat == seat
