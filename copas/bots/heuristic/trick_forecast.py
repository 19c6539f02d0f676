"""Forecasts how the trick on the table will end if a given card is played to it."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import CardOdds
from copas.bots.heuristic.probability import nobody_must_overtake
from copas.rules.cards import JACK, JACK_OF_DIAMONDS, QUEEN, QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import JACK_POINTS, jack_bonus, penalties
from copas.rules.tricks import Play, winning_play


class TrickForecast(NamedTuple):
    """The likely end of the trick, for the seat that plays one particular card."""

    win: float  # The chance of taking the trick.
    points: float  # The penalty points expected in it, if the seat takes it.
    queen: float  # The chance that the queen is in it, if the seat takes it.
    jack: float  # The jack's bonus expected in it, if the seat takes it: zero or less.
    clean: float  # The chance that it ends with no penalty card.
    ahead: int  # The seat that is winning it once the card is down.


def forecast_trick(odds: CardOdds, card: Card) -> TrickForecast:
    view = odds.view
    plays = (*view.trick, Play(view.seat, card))
    cards = [*odds.on_table, card]
    ahead, best = winning_play(plays)
    suit, out = best.suit, odds.out[best.suit]
    lower = [rank for rank in out if rank < best.rank]
    higher = out[len(lower) :]

    on_table = penalties(cards)
    points, jack = float(on_table), float(jack_bonus(view.rules, cards))
    queen = 1.0 if QUEEN_OF_SPADES in cards else 0.0
    clean = 0.0 if on_table else 1.0
    for seat in odds.yet_to_play:
        void = odds.lacks(seat, suit, out)
        # If this card is to win, a seat with no lower card can only be void.
        discard_chance = void and void / (void + 1 - odds.lacks(seat, suit, lower))
        drop_chance = _queen_drop_chance(odds, seat, best, discard_chance)
        queen += drop_chance
        points += drop_chance * QUEEN_OF_SPADES.penalty
        if odds.points_allowed:
            clean *= 1 - void if odds.out[Suit.HEARTS] or odds.queen_out else 1.0
            points += _hearts_added(odds, suit, discard_chance)
        if suit is Suit.DIAMONDS and best.rank > JACK and odds.jack_out:
            jack += JACK_POINTS * tuning.JACK_FALLS * odds.holds(seat, JACK_OF_DIAMONDS)

    win = 0.0
    if ahead == view.seat:
        win = _win_chance(odds, suit, lower, higher, _overtake_chance(odds, best, cards))
    return TrickForecast(win, points, queen, jack, clean, ahead)


def _queen_drop_chance(odds: CardOdds, seat: int, best: Card, discard_chance: float) -> float:
    """Returns the chance that this seat plays the queen and she does not take the trick."""
    holds = odds.holds(seat, QUEEN_OF_SPADES)
    if best.suit is not Suit.SPADES:
        return holds * discard_chance if odds.points_allowed else 0.0
    if best.rank < QUEEN:
        return 0.0
    if odds.points_allowed:
        return holds
    # Even on the first trick, a queen with no other spade must follow suit.
    guards = [rank for rank in odds.out[Suit.SPADES] if rank != QUEEN]
    return holds * odds.lacks(seat, Suit.SPADES, guards)


def _hearts_added(odds: CardOdds, led: Suit, discard_chance: float) -> float:
    if led is Suit.HEARTS:
        return 1 - discard_chance
    return discard_chance * tuning.HEART_DISCARD if odds.out[Suit.HEARTS] else 0.0


def _overtake_chance(odds: CardOdds, best: Card, cards: Sequence[Card]) -> float:
    """Returns the chance that a seat which could duck overtakes instead."""
    if QUEEN_OF_SPADES in cards:
        return 0.0
    if jack_bonus(odds.view.rules, cards):
        return 1.0
    return 0.0 if best.suit is Suit.HEARTS or penalties(cards) else tuning.OVERTAKE_CHANCE


def _win_chance(
    odds: CardOdds, suit: Suit, lower: Sequence[int], higher: Sequence[int], overtake_chance: float
) -> float:
    """Returns the chance that the card now winning is not beaten by a seat yet to play."""
    if not higher or not odds.yet_to_play:
        return 1.0
    no_higher = odds.groups_lack(odds.yet_to_play, suit, higher)
    unforced = nobody_must_overtake(odds.groups_lack(odds.yet_to_play, suit, lower), no_higher)
    unbeatable = no_higher[-1]
    return unbeatable + (unforced - unbeatable) * (1 - overtake_chance)
