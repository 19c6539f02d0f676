"""Chooses the normal level's card: the one that costs least, in this trick and later ones."""

from collections.abc import Sequence

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import CardOdds, without
from copas.bots.heuristic.hand_risk import RiskEstimator
from copas.bots.heuristic.moon_attempt import choose_moon_card
from copas.bots.heuristic.moon_defence import defence_value, moon_threat_level, stopping_chance
from copas.bots.heuristic.probability import round_estimate
from copas.bots.heuristic.rules_of_thumb import preferred_cards, safe_cards
from copas.bots.heuristic.trick_forecast import TrickForecast, forecast_trick
from copas.rules.cards import QUEEN, Card, Suit
from copas.rules.view import View


def choose_card(view: View, cards: Sequence[Card]) -> Card:
    """Chooses among `cards`: narrows them by the rules of thumb, and takes the cheapest.

    If a moon looks likely enough, the best card for the moon is played instead.
    """
    odds = CardOdds(view)
    forecasts = {card: forecast_trick(odds, card) for card in cards}
    threat = moon_threat_level(odds)
    safe = {card: forecasts[card] for card in safe_cards(odds, forecasts, threat)}
    preferred = {card: forecasts[card] for card in preferred_cards(odds, safe, threat)}
    costs = _careful_costs(odds, preferred, threat)
    cheapest = min(costs, key=lambda card: (costs[card], -card.rank))
    return choose_moon_card(odds, forecasts, safe, costs[cheapest]) or cheapest


def _careful_costs(
    odds: CardOdds, forecasts: dict[Card, TrickForecast], threat: float
) -> dict[Card, float]:
    """Returns what each card is expected to cost a player who is not trying for a moon."""
    risk = RiskEstimator(odds)
    costs = {}
    for card, forecast in forecasts.items():
        kept = without(odds.mine, card)
        points = risk.hand_cost(kept, queen_out=odds.queen_out)
        if forecast.win:
            points += forecast.win * (forecast.points + forecast.jack + risk.lead_cost(kept))
        if not odds.view.trick:
            points -= _lead_bonus(odds, card)
        if threat:
            points -= threat * defence_value(odds, forecast, kept)
        elif not odds.penalty_cards:
            points -= tuning.EARLY_STOPPER_WORTH * stopping_chance(odds, kept)
        costs[card] = round_estimate(points)
    return costs


def _lead_bonus(odds: CardOdds, card: Card) -> float:
    """Returns the extra worth of leading this card.

    Spades flush the queen out, which suits only a hand that cannot be made to take her.
    """
    if card.suit is Suit.HEARTS:
        return tuning.HEART_LEAD_BONUS
    spades = odds.mine[Suit.SPADES]
    if card.suit is not Suit.SPADES or not (odds.queen_out or QUEEN in spades):
        return 0.0
    return tuning.FLUSH_BONUS if spades[-1] < QUEEN else -tuning.OWN_SPADES_LEAD_COST
