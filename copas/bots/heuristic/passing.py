"""Chooses the normal level's pass, to leave either the safest hand or the best one for a moon."""

from collections.abc import Iterator
from itertools import product
from math import fsum

from copas.bots.heuristic import tuning
from copas.bots.heuristic.card_odds import SUITS, CardOdds, Holding, Ranks
from copas.bots.heuristic.hand_risk import RiskEstimator
from copas.bots.heuristic.moon_attempt import MoonEstimator
from copas.bots.heuristic.moon_defence import stopping_chance
from copas.bots.heuristic.probability import round_estimate
from copas.rules.cards import JACK, QUEEN, QUEEN_OF_SPADES, Card, Suit
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def choose_pass(view: View) -> tuple[Card, ...]:
    odds = CardOdds(view)
    moon, risk = MoonEstimator(odds), RiskEstimator(odds)

    def moon_chance(kept: Holding) -> float:
        return round_estimate(moon.chance(kept, on_lead=False))

    def cost(kept: Holding) -> float:
        return round_estimate(
            risk.hand_cost(kept, queen_out=QUEEN not in kept[Suit.SPADES])
            + fsum(pass_costs[suit][kept[suit]] for suit in SUITS)
            - tuning.EARLY_STOPPER_WORTH * stopping_chance(odds, kept)
        )

    for_moon = {suit: _without_lowest(odds.mine[suit]) for suit in SUITS}
    kept = max(_hands_left(view, for_moon), key=moon_chance)
    if moon_chance(kept) <= tuning.MOON_PASS_THRESHOLD:
        for_safety = {suit: _without_highest(odds, suit) for suit in SUITS}
        pass_costs = {suit: _pass_costs(odds, suit, for_safety[suit]) for suit in SUITS}
        kept = min(_hands_left(view, for_safety), key=cost)
    return tuple(card for card in view.hand if card.rank not in kept[card.suit])


def _pass_costs(odds: CardOdds, suit: Suit, options: list[Ranks]) -> dict[Ranks, float]:
    costs = {rank: _pass_cost(odds.view, Card(suit, rank)) for rank in odds.mine[suit]}
    return {kept: fsum(costs[rank] for rank in costs if rank not in kept) for kept in options}


def _pass_cost(view: View, card: Card) -> float:
    """Returns what passing a card costs, apart from its effect on the cards that are kept."""
    if card == QUEEN_OF_SPADES:
        to_the_left = tuning.QUEEN_TO_THE_LEFT_COST if view.pass_offset == 1 else 0.0
        return tuning.PASSED_QUEEN_COST + to_the_left
    if card.suit is Suit.SPADES:
        return tuning.PASSED_SPADE_COST if card.rank < QUEEN else -tuning.PASSED_HONOUR_BONUS
    if card.suit is Suit.HEARTS:
        return tuning.PASSED_HEART_COST
    if card.suit is Suit.DIAMONDS:
        is_catcher = view.rules.jack_of_diamonds and card.rank >= JACK
        return tuning.PASSED_CATCHER_COST if is_catcher else 0.0
    return tuning.PASSED_OPENING_SUIT_COST if card.suit is view.rules.opening_card.suit else 0.0


def _without_lowest(ranks: Ranks) -> list[Ranks]:
    """Returns the suit after passing none, one, two or three of its lowest cards."""
    return [ranks[given:] for given in range(min(len(ranks), CARDS_PASSED) + 1)]


def _without_highest(odds: CardOdds, suit: Suit) -> list[Ranks]:
    """Returns the suit after passing up to three top cards, with and without sparing special ones.

    The special cards are the queen of spades, and the jack of diamonds with the diamonds above it.
    """
    ranks = odds.mine[suit]
    special: Ranks = ()
    if suit is Suit.SPADES:
        special = tuple(rank for rank in ranks if rank == QUEEN)
    elif suit is Suit.DIAMONDS and odds.view.rules.jack_of_diamonds:
        special = tuple(rank for rank in ranks if rank >= JACK)
    options = []
    for spared in ((), special):
        highest = [rank for rank in reversed(ranks) if rank not in spared]
        for given in range(CARDS_PASSED + 1):
            options.append(tuple(rank for rank in ranks if rank not in highest[:given]))
    return list(dict.fromkeys(options))


def _hands_left(view: View, options: dict[Suit, list[Ranks]]) -> Iterator[Holding]:
    """Yields every hand that is three cards shorter and takes one of the options in each suit."""
    for kept in product(*options.values()):
        if sum(map(len, kept)) == len(view.hand) - CARDS_PASSED:
            yield dict(zip(options, kept, strict=True))
