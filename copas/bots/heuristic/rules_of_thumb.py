"""Lists the rules of thumb that the normal level follows whatever its estimates say.

The estimates are rough, and left alone they now and then choose a card that any club player would
see as a blunder. These rules narrow the choice first, and the estimates decide among what is left.
"""

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import CardOdds
from copas.bots.heuristic.moon_defence import kept_from_shooter
from copas.bots.heuristic.probability import round_estimate
from copas.bots.heuristic.trick_forecast import TrickForecast
from copas.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import JACK_POINTS


def safe_cards(odds: CardOdds, forecasts: dict[Card, TrickForecast], threat: float) -> list[Card]:
    """Returns the cards that run no needless risk of the queen and miss no chance of the jack.

    Only a likely moon of the seat's own justifies any other card.
    """
    safe = _queen_safe_cards(odds, forecasts, threat)
    return [card for card in safe if _takes_jack(forecasts[card])] or safe


def preferred_cards(
    odds: CardOdds, forecasts: dict[Card, TrickForecast], threat: float
) -> list[Card]:
    """Returns the cards that meet the most urgent aim that any of them meets, or else all."""
    aims = []
    if threat >= tuning.THREAT_TO_ACT:
        aims = [_breaks_moon, _keeps_stopper]
    elif threat < tuning.THREAT_TO_WATCH:
        aims = [_ducks_points if odds.view.trick else _flushes_queen]
    for aim in aims:
        if cards := [card for card, forecast in forecasts.items() if aim(odds, card, forecast)]:
            return cards
    return list(forecasts)


def _queen_safe_cards(
    odds: CardOdds, forecasts: dict[Card, TrickForecast], threat: float
) -> list[Card]:
    """Returns the cards that neither miss a chance to shed the queen nor risk taking her."""
    shooter = odds.shooter()
    only_queen_left = odds.points_left == QUEEN_OF_SPADES.penalty
    if (
        shooter is not None
        and only_queen_left
        and QUEEN_OF_SPADES not in odds.penalty_cards[shooter]
    ):
        denying = [card for card, f in forecasts.items() if f.queen < 1 or f.ahead != shooter]
        return denying or list(forecasts)
    if QUEEN_OF_SPADES in forecasts and forecasts[QUEEN_OF_SPADES].ahead != odds.view.seat:
        return [QUEEN_OF_SPADES]
    risks = {
        card: round_estimate(forecast.win * forecast.queen) for card, forecast in forecasts.items()
    }
    least = min(risks.values())
    return [
        card
        for card, risk in risks.items()
        if risk <= least + _risk_allowed(card, forecasts[card], threat)
    ]


def _risk_allowed(card: Card, forecast: TrickForecast, threat: float) -> float:
    """Returns how much more risk of the queen than the safest card's this card may run.

    None is allowed if she is on the table or the card is a higher spade. Some is allowed if she
    could only arrive as a discard.
    """
    if forecast.queen == 1 or (card.suit is Suit.SPADES and card.rank > QUEEN):
        return 0.0
    if forecast.jack == JACK_POINTS:
        return tuning.QUEEN_RISK_FOR_JACK
    # Ducking out of a moon's way would only let the queen fall to the shooter.
    return 1.0 if threat >= tuning.THREAT_TO_ACT else tuning.QUEEN_RISK_ALLOWED


def _breaks_moon(odds: CardOdds, card: Card, forecast: TrickForecast) -> bool:
    return (
        round_estimate(kept_from_shooter(odds, forecast)) == 1
        and card.penalty + odds.trick_penalty > 0
    )


def _keeps_stopper(odds: CardOdds, card: Card, forecast: TrickForecast) -> bool:
    top_heart = card.suit is Suit.HEARTS and card.rank == odds.mine[Suit.HEARTS][-1]
    return not (top_heart and forecast.ahead in odds.penalty_cards)


def _takes_jack(forecast: TrickForecast) -> bool:
    likely = round_estimate(forecast.win) >= tuning.JACK_CHANCE_TAKEN
    return forecast.jack == JACK_POINTS and likely and forecast.queen < 1


def _ducks_points(odds: CardOdds, card: Card, forecast: TrickForecast) -> bool:
    costly = odds.trick_penalty > 0 and forecast.jack != JACK_POINTS
    return costly and forecast.ahead != odds.view.seat


def _flushes_queen(odds: CardOdds, card: Card, forecast: TrickForecast) -> bool:
    return card.suit is Suit.SPADES and odds.queen_out and odds.mine[Suit.SPADES][-1] < QUEEN
