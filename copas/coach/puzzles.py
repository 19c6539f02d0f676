"""Whether a mistake makes a fair puzzle: a far deeper search must leave no doubt of the answer."""

from random import Random

from copas.coach.analysis import Decision
from copas.coach.hints import Adviser
from copas.coach.knowledge import CardKnowledge
from copas.rules.cards import Card

MIN_PUZZLE_COST = 1.25  # Points that a move must seem to cost, for the search to be worth making.
_DEALS, _TRICKS, _SEED = 768, 6, 2  # Neither the expert nor the review uses that seed.
_AS_GOOD, _CLEARLY_WORSE = 0.75, 1.5  # Points behind the best card. None may lie between.
_SURE = 3  # Standard errors.


def find_puzzle_answers(decision: Decision) -> tuple[Card, ...]:
    """The best card and its equals. None unless all others, and the one played, are clearly worse.

    A pass has too many near rivals for that.
    """
    from copas.bots.learned.moves import estimate_card_costs

    view, move = decision
    if view.must_pass:
        return ()
    known, legal = CardKnowledge(view), view.legal_cards
    twin = {
        card: next(each for each in legal if known.are_equivalent([each, card])) for card in legal
    }
    costs = estimate_card_costs(view, sorted(set(twin.values())), Random(_SEED), _DEALS, _TRICKS)
    right = {card for card, (cost, _) in costs.items() if cost <= _AS_GOOD}
    wrong = {c for c, (cost, error) in costs.items() if cost >= max(_CLEARLY_WORSE, _SURE * error)}
    is_clear = len(right | wrong) == len(costs) and len(right) <= len(wrong)
    if not (is_clear and twin[move[0]] in wrong and twin[Adviser(view).best[0]] in right):
        return ()
    return tuple(card for card in legal if twin[card] in right)
