"""Notices that another seat is on its way to a moon, and values the cards that could stop it."""

from bisect import bisect

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import SUITS, CardOdds, Holding
from copas.bots.heuristic.trick_forecast import TrickForecast
from copas.rules.cards import QUEEN_OF_SPADES, Suit, of_suit
from copas.rules.scoring import penalties


def moon_threat_level(odds: CardOdds) -> float:
    """Returns, from 0 to 1, how much it looks as if one other seat will take every point."""
    if (suspect := odds.shooter()) is None or not odds.points_left:
        return 0.0
    threat = tuning.THREAT_PER_HEART * len(of_suit(odds.penalty_cards[suspect], Suit.HEARTS))
    if QUEEN_OF_SPADES in odds.penalty_cards[suspect]:
        threat += tuning.THREAT_FOR_QUEEN
    bold_leads = [t for t in odds.view.tricks if penalties(t.cards) and t.plays[0].seat == t.winner]
    threat += tuning.THREAT_PER_BOLD_LEAD * len(bold_leads)
    return min(1.0, threat) ** 2


def defence_value(odds: CardOdds, forecast: TrickForecast, kept: Holding) -> float:
    """Returns what a card is worth, in points, against a moon that is certainly being tried."""
    now = kept_from_shooter(odds, forecast) * (1 - forecast.clean)
    return tuning.MOON_BREAK_WORTH * (now + (1 - now) * stopping_chance(odds, kept))


def kept_from_shooter(odds: CardOdds, forecast: TrickForecast) -> float:
    """Returns the chance that the trick goes to some other seat than the shooter."""
    return forecast.win if odds.shooter() in (forecast.ahead, *odds.yet_to_play) else 1.0


def stopping_chance(odds: CardOdds, hand: Holding) -> float:
    """Returns the chance that the cards kept can take a point later."""
    helpless = 1.0
    for suit in SUITS:
        mine, out = hand[suit], odds.out[suit]
        if mine and out:
            higher = len(out) - bisect(out, mine[-1])
            # To outlast each higher card that is out, the stopper needs one small card.
            strength = (1 if len(mine) > higher else tuning.BARE_STOPPER_SHARE) / (1 + higher)
            is_heart = suit is Suit.HEARTS
            worth = tuning.HEART_STOPPER_WORTH if is_heart else tuning.SIDE_STOPPER_WORTH
            helpless *= 1 - worth * strength
    return 1 - helpless
