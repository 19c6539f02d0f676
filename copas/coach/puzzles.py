"""Decides whether a mistake makes a fair puzzle, by a search much deeper than the expert's."""

from random import Random

from copas.coach.analysis import DecisionAnalysis
from copas.coach.knowledge import CardKnowledge
from copas.rules.cards import Card

MIN_PUZZLE_COST = 1.25  # In points. A cheaper mistake is not worth the deep search.
_DEALS, _TRICKS, _SEED = 768, 6, 2  # Neither the expert nor the review uses this seed.
_AS_GOOD, _CLEARLY_WORSE = 0.75, 1.5  # In points behind the best card.
_STANDARD_ERRORS = 3


def find_puzzle_answers(decision: DecisionAnalysis) -> tuple[Card, ...]:
    """Returns the cards that answer the puzzle, or no cards if the puzzle would not be fair.

    It is fair when every card is either about as good as the best or clearly worse, at most half
    are right, the card played is wrong, and the card that a hint would give is right. Equivalent
    cards count as one. A pass is never a puzzle, because too many passes are nearly as good.
    """
    from copas.bots.learned.moves import estimate_card_costs

    view = decision.view
    if view.must_pass:
        return ()
    known, legal = CardKnowledge(view), view.legal_cards
    # Only one card of each group of equivalent cards is searched.
    searched_as = {
        card: next(each for each in legal if known.are_equivalent([each, card])) for card in legal
    }
    cards = sorted(set(searched_as.values()))
    costs = estimate_card_costs(view, cards, Random(_SEED), _DEALS, _TRICKS)
    right = {card for card, (cost, _) in costs.items() if cost <= _AS_GOOD}
    wrong = {
        card
        for card, (cost, error) in costs.items()
        if cost >= max(_CLEARLY_WORSE, _STANDARD_ERRORS * error)
    }
    is_fair = (
        len(right | wrong) == len(costs)
        and len(right) <= len(wrong)
        and searched_as[decision.move[0]] in wrong
        and searched_as[decision.expert_move()[0]] in right
    )
    return tuple(card for card in legal if searched_as[card] in right) if is_fair else ()
