"""The rules of thumb that the normal level keeps whatever its estimates say.

The estimates are rough, and left alone they now and then choose a card that any club player would
see as a blunder. These rules narrow the choice first, and the estimates decide among what is left.
"""

from copas.bots import weights
from copas.bots.counting import Count
from copas.bots.forecast import Forecast
from copas.bots.guarding import kept_from_shooter
from copas.bots.odds import settled
from copas.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import JACK_POINTS


def prudent_cards(count: Count, forecasts: dict[Card, Forecast], alarm: float) -> list[Card]:
    """The cards that do right by the queen and the jack. Only a likely moon excuses another."""
    safe = _queen_safe_cards(count, forecasts, alarm)
    return [card for card in safe if _takes_jack(forecasts[card])] or safe


def habitual_cards(count: Count, forecasts: dict[Card, Forecast], alarm: float) -> list[Card]:
    """The cards that serve the most urgent habit that any of them serves, or else all of them."""
    habits = []
    if alarm >= weights.ALARM_TO_ACT:
        habits = [_breaks_moon, _keeps_stopper]
    elif alarm < weights.ALARM_TO_WATCH:
        habits = [_ducks_points if count.view.trick else _flushes_queen]
    for habit in habits:
        if cards := [card for card, outcome in forecasts.items() if habit(count, card, outcome)]:
            return cards
    return list(forecasts)


def _queen_safe_cards(count: Count, forecasts: dict[Card, Forecast], alarm: float) -> list[Card]:
    """The cards that neither miss a chance to shed the queen nor risk taking her for nothing."""
    shooter = count.shooter()
    only_queen_left = count.points_left == QUEEN_OF_SPADES.penalty
    if shooter is not None and only_queen_left and QUEEN_OF_SPADES not in count.scorers[shooter]:
        denying = [card for card, f in forecasts.items() if f.queen < 1 or f.ahead != shooter]
        return denying or list(forecasts)
    if QUEEN_OF_SPADES in forecasts and forecasts[QUEEN_OF_SPADES].ahead != count.view.seat:
        return [QUEEN_OF_SPADES]
    risks = {card: settled(outcome.win * outcome.queen) for card, outcome in forecasts.items()}
    least = min(risks.values())
    return [
        card
        for card, risk in risks.items()
        if risk <= least + _risk_allowed(card, forecasts[card], alarm)
    ]


def _risk_allowed(card: Card, outcome: Forecast, alarm: float) -> float:
    """No risk with the queen in sight or a card above her; some that she is discarded."""
    if outcome.queen == 1 or (card.suit is Suit.SPADES and card.rank > QUEEN):
        return 0.0
    if outcome.jack == JACK_POINTS:
        return weights.QUEEN_RISK_FOR_JACK
    # Ducking out of a moon's way would only let the queen fall to the shooter.
    return 1.0 if alarm >= weights.ALARM_TO_ACT else weights.QUEEN_RISK_ALLOWED


def _breaks_moon(count: Count, card: Card, outcome: Forecast) -> bool:
    return settled(kept_from_shooter(count, outcome)) == 1 and card.penalty + count.stake > 0


def _keeps_stopper(count: Count, card: Card, outcome: Forecast) -> bool:
    top_heart = card.suit is Suit.HEARTS and card.rank == count.mine[Suit.HEARTS][-1]
    return not (top_heart and outcome.ahead in count.scorers)


def _takes_jack(outcome: Forecast) -> bool:
    likely = settled(outcome.win) >= weights.JACK_CHANCE_TAKEN
    return outcome.jack == JACK_POINTS and likely and outcome.queen < 1


def _ducks_points(count: Count, card: Card, outcome: Forecast) -> bool:
    costly = count.stake > 0 and outcome.jack != JACK_POINTS
    return costly and outcome.ahead != count.view.seat


def _flushes_queen(count: Count, card: Card, outcome: Forecast) -> bool:
    return card.suit is Suit.SPADES and count.queen_out and count.mine[Suit.SPADES][-1] < QUEEN
