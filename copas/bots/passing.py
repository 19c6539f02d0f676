"""The normal level's pass: the three cards that leave the safest hand, or the best for a moon."""

from collections.abc import Iterator
from itertools import product
from math import fsum

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding, Ranks
from copas.bots.danger import Danger
from copas.bots.guarding import stopping_chance
from copas.bots.odds import settled
from copas.bots.shooting import Moon
from copas.rules.cards import JACK, QUEEN, QUEEN_OF_SPADES, Card, Suit
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def planned_pass(view: View) -> tuple[Card, ...]:
    count = Count(view)
    moon, danger = Moon(count), Danger(count)

    def moon_chance(kept: Holding) -> float:
        return settled(moon.chance(kept, on_lead=False))

    def cost(kept: Holding) -> float:
        return settled(
            danger.of(kept, queen_out=QUEEN not in kept[Suit.SPADES])
            + fsum(gift_costs[suit][kept[suit]] for suit in SUITS)
            - weights.EARLY_STOPPER_WORTH * stopping_chance(count, kept)
        )

    for_moon = {suit: _without_lowest(count.mine[suit]) for suit in SUITS}
    kept = max(_hands_left(view, for_moon), key=moon_chance)
    if moon_chance(kept) <= weights.MOON_PASS_NERVE:
        for_safety = {suit: _without_highest(count, suit) for suit in SUITS}
        gift_costs = {suit: _gift_costs(count, suit, for_safety[suit]) for suit in SUITS}
        kept = min(_hands_left(view, for_safety), key=cost)
    return tuple(card for card in view.hand if card.rank not in kept[card.suit])


def _gift_costs(count: Count, suit: Suit, options: list[Ranks]) -> dict[Ranks, float]:
    costs = {rank: _gift_cost(count.view, Card(suit, rank)) for rank in count.mine[suit]}
    return {kept: fsum(costs[rank] for rank in costs if rank not in kept) for kept in options}


def _gift_cost(view: View, card: Card) -> float:
    """What giving a card away costs beyond its effect on the hand as it stands."""
    if card == QUEEN_OF_SPADES:
        to_the_left = weights.QUEEN_TO_THE_LEFT_COST if view.pass_offset == 1 else 0.0
        return weights.PASSED_QUEEN_COST + to_the_left
    if card.suit is Suit.SPADES:
        return weights.PASSED_SPADE_COST if card.rank < QUEEN else -weights.PASSED_HONOUR_BONUS
    if card.suit is Suit.HEARTS:
        return weights.PASSED_HEART_COST
    if card.suit is Suit.DIAMONDS:
        is_catcher = view.rules.jack_of_diamonds and card.rank >= JACK
        return weights.PASSED_CATCHER_COST if is_catcher else 0.0
    return weights.PASSED_OPENING_SUIT_COST if card.suit is view.rules.opening_card.suit else 0.0


def _without_lowest(ranks: Ranks) -> list[Ranks]:
    return [ranks[given:] for given in range(min(len(ranks), CARDS_PASSED) + 1)]


def _without_highest(count: Count, suit: Suit) -> list[Ranks]:
    """The suit less its top cards, with and without those that may be worth keeping."""
    ranks = count.mine[suit]
    special: Ranks = ()
    if suit is Suit.SPADES:
        special = tuple(rank for rank in ranks if rank == QUEEN)
    elif suit is Suit.DIAMONDS and count.view.rules.jack_of_diamonds:
        special = tuple(rank for rank in ranks if rank >= JACK)
    options = []
    for spared in ((), special):
        highest = [rank for rank in reversed(ranks) if rank not in spared]
        for given in range(CARDS_PASSED + 1):
            options.append(tuple(rank for rank in ranks if rank not in highest[:given]))
    return list(dict.fromkeys(options))


def _hands_left(view: View, options: dict[Suit, list[Ranks]]) -> Iterator[Holding]:
    """Every hand, three cards shorter, that takes one of the options in each suit."""
    for kept in product(*options.values()):
        if sum(map(len, kept)) == len(view.hand) - CARDS_PASSED:
            yield dict(zip(options, kept, strict=True))
