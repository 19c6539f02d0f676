"""The normal level's play: the card that costs least, in this trick and the later ones."""

from collections.abc import Sequence

from copas.bots import weights
from copas.bots.counting import Count, without
from copas.bots.danger import Danger
from copas.bots.forecast import Forecast, forecast
from copas.bots.guarding import alarm, guard_worth, stopping_chance
from copas.bots.habits import habitual_cards, prudent_cards
from copas.bots.odds import settled
from copas.bots.shooting import shooting_card
from copas.rules.cards import QUEEN, Card, Suit
from copas.rules.view import View


def planned_card(view: View, cards: Sequence[Card]) -> Card:
    count = Count(view)
    forecasts = {card: forecast(count, card) for card in cards}
    moon_alarm = alarm(count)
    prudent = {card: forecasts[card] for card in prudent_cards(count, forecasts, moon_alarm)}
    habitual = {card: forecasts[card] for card in habitual_cards(count, prudent, moon_alarm)}
    costs = _careful_costs(count, habitual, moon_alarm)
    cheapest = min(costs, key=lambda card: (costs[card], -card.rank))
    return shooting_card(count, forecasts, prudent, costs[cheapest]) or cheapest


def _careful_costs(
    count: Count, forecasts: dict[Card, Forecast], moon_alarm: float
) -> dict[Card, float]:
    """What each card is expected to cost a player who is not trying for a moon."""
    danger = Danger(count)
    costs = {}
    for card, outcome in forecasts.items():
        kept = without(count.mine, card)
        points = danger.of(kept, queen_out=count.queen_out)
        if outcome.win:
            points += outcome.win * (outcome.points + outcome.jack + danger.of_leading(kept))
        if not count.view.trick:
            points -= _lead_bonus(count, card)
        if moon_alarm:
            points -= moon_alarm * guard_worth(count, outcome, kept)
        elif not count.scorers:
            points -= weights.EARLY_STOPPER_WORTH * stopping_chance(count, kept)
        costs[card] = settled(points)
    return costs


def _lead_bonus(count: Count, card: Card) -> float:
    """Spades flush the queen out, which suits only a hand that cannot be made to take her."""
    if card.suit is Suit.HEARTS:
        return weights.HEART_LEAD_BONUS
    spades = count.mine[Suit.SPADES]
    if card.suit is not Suit.SPADES or not (count.queen_out or QUEEN in spades):
        return 0.0
    return weights.FLUSH_BONUS if spades[-1] < QUEEN else -weights.OWN_SPADES_LEAD_COST
