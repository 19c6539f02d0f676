"""Decides whether a choice makes a fair puzzle, by a search much deeper than the expert's."""

from collections.abc import Iterable, Mapping
from random import Random

from copas.coach.analysis import MAX_COST, DecisionAnalysis
from copas.coach.knowledge import CardKnowledge
from copas.rules.cards import Card
from copas.rules.view import View

_MIN_COST = 1.25  # In points. A cheaper mistake is not worth the deep search.
_DEALS, _TRICKS, _SEED = 768, 6, 2  # Neither the expert nor the review uses this seed.
AS_GOOD, CLEARLY_WORSE = 0.75, 1.5  # In points behind the best card.
_STANDARD_ERRORS = 3

# For each card, the points by which it falls behind the best, and the standard error of that.
CardCosts = Mapping[Card, tuple[float, float]]


def costliest_card(decisions: Iterable[DecisionAnalysis]) -> tuple[DecisionAnalysis, float] | None:
    """Returns the card that lost most, with its cost, if that is enough to try it as a puzzle.

    The rough cost alone is noisy, so it is averaged with the policy network's own estimate.
    """
    from copas.bots.learned.moves import policy_cost

    costs = {
        each: min((each.rough_cost() + policy_cost(each.view, each.move)) / 2, MAX_COST)
        for each in decisions
        if not (each.view.must_pass or each.matches_expert())
    }
    worst = max(costs, key=costs.__getitem__, default=None)
    return (worst, costs[worst]) if worst and costs[worst] >= _MIN_COST else None


def find_puzzle_answers(decision: DecisionAnalysis) -> tuple[Card, ...]:
    """Returns the cards that answer the puzzle, or no cards if the puzzle would not be fair.

    Besides `fair_answers`, the card played must be wrong, and the card that a hint would give must
    be right. A whole pass is never a puzzle, because too many passes are nearly as good.
    """
    view = decision.view
    if view.must_pass:
        return ()
    right = fair_answers(view, search_choices(view))
    return right if decision.move[0] not in right and decision.expert_move()[0] in right else ()


def choices_at(view: View, given: tuple[Card, ...] = ()) -> dict[Card, Card]:
    """Maps each card that may be chosen to the lowest that is equivalent to it.

    At a pass, the choice is of a third card to go with the two that are `given`.
    """
    known = CardKnowledge(view)
    cards = [card for card in view.legal_cards or view.hand if card not in given]
    return {card: next(low for low in cards if known.are_equivalent([low, card])) for card in cards}


def search_choices(
    view: View,
    given: tuple[Card, ...] = (),
    *,
    deals: int = _DEALS,
    tricks: int = _TRICKS,
    seed: int = _SEED,
) -> CardCosts:
    """Returns the cost of one card from each group of equivalent choices."""
    from copas.bots.learned.moves import estimate_card_costs

    cards = sorted(set(choices_at(view, given).values()))
    return estimate_card_costs(view, cards, Random(seed), deals, tricks, given)


def fair_answers(view: View, costs: CardCosts, given: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    """Returns the right cards, or no cards if the choice is not fair.

    It is fair when every card is either about as good as the best or clearly worse, and at most
    half are right. Equivalent cards count as one.
    """
    right = {card for card, (cost, _) in costs.items() if cost <= AS_GOOD}
    wrong = {
        card
        for card, (cost, error) in costs.items()
        if cost >= max(CLEARLY_WORSE, _STANDARD_ERRORS * error)
    }
    if len(right | wrong) < len(costs) or len(right) > len(wrong):
        return ()
    return tuple(card for card, low in choices_at(view, given).items() if low in right)
