"""What each real choice of a round cost, as a review first judges it, and its part of play."""

from collections.abc import Iterable
from typing import NamedTuple

from copas.coach.analysis import MAX_COST, Decision, estimate_cost
from copas.coach.hints import Adviser, no_choice_reason
from copas.rules.card_count import CardCount
from copas.rules.view import View

# Each is worded by the message `part-NAME`.
PARTS_OF_PLAY = ("passing", "leading", "following", "discarding", "moons")
_MOON_BEGUN = 3  # Penalty cards, all with one seat.


class Grade(NamedTuple):
    decision: Decision
    part: str
    cost: float


def grade_decisions(decisions: Iterable[Decision]) -> list[Grade]:
    return [
        Grade(each, part_of_play(each.view), _cost(each))
        for each in decisions
        if not no_choice_reason(each.view)
    ]


def part_of_play(view: View) -> str:
    """By the position alone, so that a part holds its good moves as well as its bad ones."""
    if view.must_pass:
        return "passing"
    taken = list(CardCount(view).penalty_cards.values())
    if len(taken) == 1 and len(taken[0]) >= _MOON_BEGUN:
        return "moons"
    if not view.trick:
        return "leading"
    return "following" if view.legal_cards[0].suit is view.trick[0].card.suit else "discarding"


def _cost(decision: Decision) -> float:
    """The policy's own estimate steadies the glance's few deals, as it does the expert's search."""
    from copas.bots.learned.moves import policy_cost

    adviser = Adviser(decision.view)
    if adviser.is_best(decision.move):
        return 0.0
    cost = (estimate_cost(adviser, decision.move) + policy_cost(*decision)) / 2
    return max(-MAX_COST, min(cost, MAX_COST))
