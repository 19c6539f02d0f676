"""Grades each real choice of a round, for the rating: what it cost, and in which part of play."""

from collections.abc import Iterable
from typing import NamedTuple

from copas.coach.analysis import MAX_COST, DecisionAnalysis
from copas.coach.hints import no_choice_reason
from copas.rules.card_count import CardCount
from copas.rules.view import View

# Each part is worded by the message `part-NAME`.
PARTS_OF_PLAY = ("passing", "leading", "following", "discarding", "moons")
_MIN_CARDS_FOR_MOON = 3  # Play counts as "moons" once one seat alone has this many penalty cards.


class Grade(NamedTuple):
    """The points that one decision cost, with the part of play that it belongs to."""

    decision: DecisionAnalysis
    part: str
    cost: float


def grade_decisions(decisions: Iterable[DecisionAnalysis]) -> list[Grade]:
    """Grades the decisions, leaving out those in which the choice could make no difference."""
    return [
        Grade(each, part_of_play(each.view), _cost(each))
        for each in decisions
        if not no_choice_reason(each.view)
    ]


def part_of_play(view: View) -> str:
    """Returns one of `PARTS_OF_PLAY`. It depends on the position, and not on the move made."""
    if view.must_pass:
        return "passing"
    taken = list(CardCount(view).penalty_cards.values())
    if len(taken) == 1 and len(taken[0]) >= _MIN_CARDS_FOR_MOON:
        return "moons"
    if not view.trick:
        return "leading"
    return "following" if view.legal_cards[0].suit is view.trick[0].card.suit else "discarding"


def _cost(decision: DecisionAnalysis) -> float:
    """Averages the rough cost with the policy network's own estimate.

    The rough cost alone is too noisy: with it, 20 rounds barely tell easy play from normal.
    """
    from copas.bots.learned.moves import policy_cost

    if decision.matches_expert():
        return 0.0
    cost = (decision.rough_cost() + policy_cost(decision.view, decision.move)) / 2
    return max(-MAX_COST, min(cost, MAX_COST))
