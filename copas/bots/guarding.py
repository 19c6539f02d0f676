"""Noticing that another seat is on its way to a moon, and what it is worth to stop it."""

from bisect import bisect

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding
from copas.bots.forecast import Forecast
from copas.rules.cards import QUEEN_OF_SPADES, Suit, of_suit


def alarm(count: Count) -> float:
    """From 0 to 1: how much it looks as if one other seat will take every point."""
    if len(count.scorers) != 1 or count.view.seat in count.scorers or not count.points_left:
        return 0.0
    taken = [card for trick in count.scoring_tricks for card in trick.cards]
    signs = weights.ALARM_PER_HEART * len(of_suit(taken, Suit.HEARTS))
    signs += weights.ALARM_FOR_QUEEN * (QUEEN_OF_SPADES in taken)
    bold_leads = sum(trick.plays[0].seat == trick.winner for trick in count.scoring_tricks)
    signs += weights.ALARM_PER_BOLD_LEAD * bold_leads
    return min(1.0, signs) ** 2


def guard_worth(count: Count, forecast: Forecast, kept: Holding) -> float:
    """What a card does against a moon that is certainly being tried, in points."""
    suspect_may_win = forecast.ahead in count.scorers or not count.scorers.isdisjoint(count.behind)
    elsewhere = forecast.win if suspect_may_win else 1.0
    stopped_now = elsewhere * (1 - forecast.clean)
    return weights.MOON_BREAK_WORTH * (
        stopped_now + (1 - stopped_now) * stopping_chance(count, kept)
    )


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
