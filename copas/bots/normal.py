"""The normal level's play: the card that costs least, in this trick and the later ones."""

from copas.bots import weights
from copas.bots.counting import Count, without
from copas.bots.danger import Danger
from copas.bots.forecast import Forecast, forecast
from copas.bots.guarding import alarm, guard_worth
from copas.bots.odds import settled
from copas.bots.shooting import shooting_card
from copas.rules.cards import QUEEN, Card, Suit
from copas.rules.view import View


def planned_card(view: View) -> Card:
    legal = view.legal_cards
    if len(legal) == 1:
        return legal[0]
    count = Count(view)
    forecasts = {card: forecast(count, card) for card in legal}
    return shooting_card(count, forecasts) or _cheapest_card(count, forecasts)


def _cheapest_card(count: Count, forecasts: dict[Card, Forecast]) -> Card:
    danger, moon_alarm = Danger(count), alarm(count)

    def cost(card: Card) -> float:
        outcome, kept = forecasts[card], without(count.mine, card)
        points = danger.of(kept, queen_out=count.queen_out)
        if outcome.win:
            points += outcome.win * (outcome.points + outcome.jack + danger.of_leading(kept))
        if _flushes_queen(count, card):
            points -= weights.FLUSH_BONUS
        if moon_alarm:
            points -= moon_alarm * guard_worth(count, outcome, kept)
        return settled(points)

    return min(forecasts, key=lambda card: (cost(card), -card.rank))


def _flushes_queen(count: Count, card: Card) -> bool:
    """A spade lead that the queen cannot duck, from a hand that cannot be made to take her."""
    if count.view.trick or card.suit is not Suit.SPADES or not count.queen_out:
        return False
    return count.mine[Suit.SPADES][-1] < QUEEN
