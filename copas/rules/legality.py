"""Says which cards may be played, and what a played card shows about the hand it came from.

Both answers come from `requirements`, so a house rule about legal cards is written only there.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from copas.rules.cards import Card, Suit
from copas.rules.errors import Reason
from copas.rules.variant import Rules


class TrickState(NamedTuple):
    """The public facts that decide which cards may join a trick."""

    led: Suit | None  # None for the player who leads.
    is_first_trick: bool
    hearts_broken: bool


def requirements(
    rules: Rules, state: TrickState
) -> Iterator[tuple[Reason, Callable[[Card], bool]]]:
    """Yields the tests that a card must pass, each with the reason for refusing one that fails.

    They apply in order. A test is waived when none of the cards still allowed would pass it,
    which is why a hand of nothing but hearts may lead one.
    """
    if state.led is not None:
        yield Reason.MUST_FOLLOW, lambda card: card.suit is state.led
        if state.is_first_trick and not rules.points_on_first_trick:
            yield Reason.NO_POINTS_ON_FIRST_TRICK, lambda card: not card.penalty
    elif not state.hearts_broken:
        yield Reason.HEARTS_NOT_BROKEN, lambda card: card.suit is not Suit.HEARTS


def forbidden_cards(rules: Rules, state: TrickState, hand: Sequence[Card]) -> dict[Card, Reason]:
    """Returns the cards of the hand that may not be played, each with the reason."""
    if state.is_first_trick and state.led is None:
        opening_card = rules.opening_card
        return {card: Reason.MUST_OPEN for card in hand if card != opening_card}
    forbidden: dict[Card, Reason] = {}
    allowed = hand
    for reason, passes in requirements(rules, state):
        if passing := [card for card in allowed if passes(card)]:
            forbidden |= {card: reason for card in allowed if not passes(card)}
            allowed = passing
    return forbidden


def cards_ruled_out(rules: Rules, state: TrickState, played: Card) -> frozenset[Card]:
    """Returns the cards that a seat cannot hold, because with one it could not have played this.

    For example, a discard rules out every card of the suit led.
    """
    return _ruled_out_by_card(rules, state)[played]


def is_restricted(rules: Rules, state: TrickState, reason: Reason) -> bool:
    """Returns whether cards can be refused for that reason, after the round's opening card."""
    return any(each is reason for each, _ in requirements(rules, state))


@lru_cache(maxsize=256)
def _ruled_out_by_card(rules: Rules, state: TrickState) -> dict[Card, frozenset[Card]]:
    # The legal cards of a hand are those whose test results, compared in order, are the best.
    tests = [passes for _, passes in requirements(rules, state)]
    results = {card: tuple(passes(card) for passes in tests) for card in rules.cards}
    better = {
        result: frozenset(card for card in results if results[card] > result)
        for result in set(results.values())
    }
    return {card: better[result] for card, result in results.items()}
