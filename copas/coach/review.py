"""Finds the costliest mistakes of a round, judged by what the player could know at the time."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from copas.coach.analysis import MAX_COST, Decision, RoundAnalysis
from copas.coach.hints import Adviser, Move

if TYPE_CHECKING:
    from copas.coach.ideas import IdeaInHand

MAX_MISTAKES = 3
MIN_MISTAKE_COST = 1.0  # In points. Below this, too much of a cost is the coach's own error.
_MIN_COST_WITHOUT_IDEA = 2.0  # A smaller mistake that no idea explains would teach nothing.
_MAX_SUSPECTS, _MIN_SUSPECT_COST = 4, 0.5  # Which decisions are worth a careful comparison.


class Mistake(NamedTuple):
    """A decision that cost points, with the move that the expert would have made."""

    decision: int  # Its index among the player's decisions in the round.
    better: Move
    cost: float
    idea: "IdeaInHand | None"  # The idea that was missed. A stored review keeps only its name.
    stake: str = ""  # The name of the outcome that differed most, such as "queen", if one did.


def find_mistakes(analysis: RoundAnalysis) -> list[Mistake]:
    """Returns the round's worst mistakes, the costliest first."""
    told = (
        each
        for each in confirmed_mistakes(analysis)
        if each.idea or each.cost >= _MIN_COST_WITHOUT_IDEA
    )
    costliest = sorted(told, key=lambda mistake: -mistake.cost)[:MAX_MISTAKES]
    return [each._replace(cost=round(min(each.cost, MAX_COST), 1)) for each in costliest]


def confirmed_mistakes(analysis: RoundAnalysis) -> Iterator[Mistake]:
    """Yields the mistakes that a careful comparison confirms, among the roughly costliest moves."""
    rough_costs = [(each.rough_cost(), index) for index, each in enumerate(analysis.decisions)]
    for rough_cost, index in sorted(rough_costs, reverse=True)[:_MAX_SUSPECTS]:
        if rough_cost < _MIN_SUSPECT_COST:
            return
        found = analysis.decisions[index].careful_comparison()
        if found.cost >= MIN_MISTAKE_COST:
            stake = found.difference.outcome.name if found.difference else ""
            yield Mistake(index, found.better, found.cost, found.idea, stake)


def with_idea_in_hand(stored: Mistake, decision: Decision) -> Mistake:
    """Returns a stored mistake with the facts of its idea, such as the cards that it names.

    If the stored idea is not true of the position, it is sought again. That is so for many
    mistakes that an older version stored, whose kinds were broader than the ideas are.
    """
    from copas.coach.ideas import EVERY_OUTCOME, ideas_between

    view, move = decision
    # An idea that needs the rollouts' proof had it when it was stored.
    ideas = ideas_between(view, stored.better, move, proved=EVERY_OUTCOME)
    idea = next((each for each in ideas if stored.idea and each.name == stored.idea.name), None)
    if ideas and not idea:
        idea = Adviser(view).advantage(stored.better, move).idea
    return stored._replace(idea=idea)


def review_round(decisions: Sequence[Decision]) -> list[Mistake]:
    """Returns a round's worst mistakes, and keeps nothing of the analysis."""
    return find_mistakes(RoundAnalysis(decisions))
