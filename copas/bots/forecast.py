"""How the trick on the table is likely to end if a given card is played to it."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.bots import weights
from copas.bots.counting import Count
from copas.bots.odds import nobody_must_overtake
from copas.rules.cards import JACK, JACK_OF_DIAMONDS, QUEEN, QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import JACK_POINTS, jack_bonus, penalties
from copas.rules.tricks import Play, winning_play


class Forecast(NamedTuple):
    win: float  # The chance of taking the trick.
    points: float  # The penalty points expected in it if so.
    queen: float  # The chance that the queen is in it if so.
    jack: float  # The jack's bonus expected in it if so: zero or less.
    clean: float  # The chance that it ends with no penalty card.
    ahead: int  # The seat that is winning it once the card is down.


def forecast(count: Count, card: Card) -> Forecast:
    view = count.view
    plays = (*view.trick, Play(view.seat, card))
    cards = [*count.on_table, card]
    ahead, best = winning_play(plays)
    suit, out = best.suit, count.out[best.suit]
    lower = [rank for rank in out if rank < best.rank]
    higher = out[len(lower) :]

    on_table = penalties(cards)
    points, jack = float(on_table), float(jack_bonus(view.rules, cards))
    queen = 1.0 if QUEEN_OF_SPADES in cards else 0.0
    clean = 0.0 if on_table else 1.0
    for seat in count.behind:
        void = count.lacks(seat, suit, out)
        # If this card is to win, a seat with no lower card can only be void.
        discards = void and void / (void + 1 - count.lacks(seat, suit, lower))
        falls = _queen_falls(count, seat, best, discards)
        queen += falls
        points += falls * QUEEN_OF_SPADES.penalty
        if count.points_allowed:
            clean *= 1 - void if count.out[Suit.HEARTS] or count.queen_out else 1.0
            points += _hearts_added(count, suit, discards)
        if suit is Suit.DIAMONDS and best.rank > JACK and count.jack_out:
            jack += JACK_POINTS * weights.JACK_FALLS * count.holds(seat, JACK_OF_DIAMONDS)

    win = 0.0
    if ahead == view.seat:
        win = _holds_up(count, suit, lower, higher, _temptation(count, best, cards))
    return Forecast(win, points, queen, jack, clean, ahead)


def _queen_falls(count: Count, seat: int, best: Card, discards: float) -> float:
    """The chance that this seat plays the queen and she does not take the trick."""
    holds = count.holds(seat, QUEEN_OF_SPADES)
    if best.suit is not Suit.SPADES:
        return holds * discards if count.points_allowed else 0.0
    if best.rank < QUEEN:
        return 0.0
    if count.points_allowed:
        return holds
    # Even on the first trick, a queen with no other spade must follow suit.
    guards = [rank for rank in count.out[Suit.SPADES] if rank != QUEEN]
    return holds * count.lacks(seat, Suit.SPADES, guards)


def _hearts_added(count: Count, led: Suit, discards: float) -> float:
    if led is Suit.HEARTS:
        return 1 - discards
    return discards * weights.HEART_DISCARD if count.out[Suit.HEARTS] else 0.0


def _temptation(count: Count, best: Card, cards: Sequence[Card]) -> float:
    """The chance that a seat which could duck overtakes instead."""
    if QUEEN_OF_SPADES in cards:
        return 0.0
    if jack_bonus(count.view.rules, cards):
        return 1.0
    return 0.0 if best.suit is Suit.HEARTS or penalties(cards) else weights.EAGERNESS


def _holds_up(
    count: Count, suit: Suit, lower: Sequence[int], higher: Sequence[int], temptation: float
) -> float:
    if not higher or not count.behind:
        return 1.0
    no_higher = count.groups_lack(count.behind, suit, higher)
    unforced = nobody_must_overtake(count.groups_lack(count.behind, suit, lower), no_higher)
    unbeatable = no_higher[-1]
    return unbeatable + (unforced - unbeatable) * (1 - temptation)
