"""Noticing that another seat is on its way to a moon, and what it is worth to stop it."""

from bisect import bisect

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding
from copas.bots.forecast import Forecast
from copas.rules.cards import QUEEN_OF_SPADES, Suit, of_suit
from copas.rules.scoring import penalties


def alarm(count: Count) -> float:
    """From 0 to 1: how much it looks as if one other seat will take every point."""
    if (suspect := count.shooter()) is None or not count.points_left:
        return 0.0
    signs = weights.ALARM_PER_HEART * len(of_suit(count.scorers[suspect], Suit.HEARTS))
    if QUEEN_OF_SPADES in count.scorers[suspect]:
        signs += weights.ALARM_FOR_QUEEN
    bold = [t for t in count.view.tricks if penalties(t.cards) and t.plays[0].seat == t.winner]
    signs += weights.ALARM_PER_BOLD_LEAD * len(bold)
    return min(1.0, signs) ** 2


def guard_worth(count: Count, forecast: Forecast, kept: Holding) -> float:
    """What a card does against a moon that is certainly being tried, in points."""
    now = kept_from_shooter(count, forecast) * (1 - forecast.clean)
    return weights.MOON_BREAK_WORTH * (now + (1 - now) * stopping_chance(count, kept))


def kept_from_shooter(count: Count, forecast: Forecast) -> float:
    """The chance that the trick is known to go to some other seat."""
    return forecast.win if count.shooter() in (forecast.ahead, *count.behind) else 1.0


def stopping_chance(count: Count, hand: Holding) -> float:
    """The chance that the cards kept can take a point later."""
    helpless = 1.0
    for suit in SUITS:
        mine, out = hand[suit], count.out[suit]
        if mine and out:
            higher = len(out) - bisect(out, mine[-1])
            # Each higher card that is out draws one small card from under the stopper.
            strength = (1 if len(mine) > higher else weights.BARE_STOPPER_SHARE) / (1 + higher)
            is_heart = suit is Suit.HEARTS
            worth = weights.HEART_STOPPER_WORTH if is_heart else weights.SIDE_STOPPER_WORTH
            helpless *= 1 - worth * strength
    return 1 - helpless
