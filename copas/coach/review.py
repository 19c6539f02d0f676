"""Finds the costliest mistakes of a round, judged by what the player could know at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.coach.analysis import MAX_COST, Decision, RoundAnalysis
from copas.coach.habits import classify_mistake
from copas.coach.hints import Adviser, Move
from copas.coach.reasons import NO_SINGLE_CAUSE, TOO_CLOSE, HintReason

MAX_MISTAKES = 3
MIN_MISTAKE_COST = 1.0  # In points. Below this, too much of a cost is the coach's own error.
_MAX_SUSPECTS, _MIN_SUSPECT_COST = 4, 0.5  # Which decisions are worth a careful comparison.


class Mistake(NamedTuple):
    """A decision that cost points, with the move that the expert would have made."""

    decision: int  # Its index among the player's decisions in the round.
    better: Move
    cost: float
    habit: str  # One of `HABITS`.
    reason: HintReason | None = None  # A stored review does not keep the reason.


def find_mistakes(analysis: RoundAnalysis) -> list[Mistake]:
    """Returns the round's worst mistakes, the costliest first.

    The rough cost of each decision picks a few suspects. Only those are compared carefully.
    """
    rough_costs = [(each.rough_cost(), index) for index, each in enumerate(analysis.decisions)]
    mistakes = []
    for rough_cost, index in sorted(rough_costs, reverse=True)[:_MAX_SUSPECTS]:
        if rough_cost < _MIN_SUSPECT_COST:
            break
        suspect = analysis.decisions[index]
        cost, reason = suspect.careful_comparison()
        if cost >= MIN_MISTAKE_COST:
            better = suspect.expert_move()
            habit = classify_mistake(suspect.view, suspect.move, better, reason.name)
            mistakes.append(Mistake(index, better, cost, habit, reason))
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)[:MAX_MISTAKES]
    return [each._replace(cost=round(min(each.cost, MAX_COST), 1)) for each in costliest]


def with_reason(mistake: Mistake, decision: Decision) -> Mistake:
    """Returns the mistake with a reason to tell, which is computed again if it was not kept."""
    reason = mistake.reason or Adviser(decision.view).compare(mistake.better, decision.move)
    return mistake._replace(reason=NO_SINGLE_CAUSE if reason == TOO_CLOSE else reason)


def review_round(decisions: Sequence[Decision]) -> list[Mistake]:
    """Returns a round's worst mistakes with their reasons, and keeps nothing of the analysis."""
    mistakes = find_mistakes(RoundAnalysis(decisions))
    return [with_reason(each, decisions[each.decision]) for each in mistakes]
