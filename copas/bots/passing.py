"""The normal level's pass: the three cards that leave the safest hand, or the best for a moon."""

from collections.abc import Iterator

from copas.bots import weights
from copas.bots.counting import SUITS, Count, Holding, Ranks
from copas.bots.danger import Danger
from copas.bots.odds import settled
from copas.bots.shooting import Moon
from copas.rules.cards import JACK, QUEEN, Card, Suit
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def planned_pass(view: View) -> tuple[Card, ...]:
    count = Count(view)
    moon, danger = Moon(count), Danger(count)

    def moon_chance(kept: Holding) -> float:
        return settled(moon.chance(kept, on_lead=False))

    def cost(kept: Holding) -> float:
        spades = kept[Suit.SPADES]
        gone = [rank for rank in count.mine[Suit.SPADES] if rank not in spades]
        return settled(
            danger.of(kept, queen_out=QUEEN not in spades)
            + weights.PASSED_QUEEN_COST * (QUEEN in gone)
            + weights.PASSED_SPADE_COST * sum(rank < QUEEN for rank in gone)
            - weights.PASSED_HEART_COST * len(kept[Suit.HEARTS])
        )

    for_moon = {suit: _without_lowest(count.mine[suit]) for suit in SUITS}
    kept = max(_hands_left(count.mine, for_moon), key=moon_chance)
    if moon_chance(kept) <= weights.MOON_PASS_NERVE:
        for_safety = {suit: _without_highest(count, suit) for suit in SUITS}
        kept = min(_hands_left(count.mine, for_safety), key=cost)
    return tuple(card for card in view.hand if card.rank not in kept[card.suit])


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


def _hands_left(
    hand: Holding, options: dict[Suit, list[Ranks]], owed: int = CARDS_PASSED, start: int = 0
) -> Iterator[Holding]:
    """Every hand, three cards shorter, that takes one of the options in each suit."""
    if not owed:
        yield hand
    elif start < len(SUITS):
        suit = SUITS[start]
        for kept in options[suit]:
            if (given := len(hand[suit]) - len(kept)) <= owed:
                yield from _hands_left(hand | {suit: kept}, options, owed - given, start + 1)
