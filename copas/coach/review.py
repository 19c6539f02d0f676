"""Finds the costliest mistakes of a round, judged by what the player could know at the time."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from copas.coach.advantage import Advantage
from copas.coach.analysis import MAX_COST, Decision, RoundAnalysis
from copas.coach.hints import Adviser
from copas.rules.cards import Move

if TYPE_CHECKING:
    from copas.coach.ideas import IdeaInHand

MAX_MISTAKES = 3
MIN_MISTAKE_COST = 1.0  # In points. Below this, too much of a cost is the coach's own error.
_MIN_COST_WITHOUT_IDEA = 2.0  # A smaller mistake that no idea explains teaches little.
_MAX_SUSPECTS, _MIN_SUSPECT_COST = 4, 0.5  # Which decisions are worth a careful comparison.
_MIN_SHARE_OF_COST = 0.5
_IDEA_BY_STAKE = {
    "moon": "shoot",
    "their-moon": "stop-moon",
    "their-queen": "aim-at-leader",
    "win": "end-game",
    "loss": "prolong-game",
    "jack": "jack",
}


class Mistake(NamedTuple):
    """A decision that cost points, with the move that the expert would have made."""

    decision: int  # Its index among the player's decisions in the round.
    better: Move
    cost: float
    idea: "IdeaInHand | None"  # The idea that was missed. A stored review keeps only its name.
    stake: str = ""  # The name of the outcome that differed most, such as "queen", if one did.


def find_mistakes(analysis: RoundAnalysis) -> list[Mistake]:
    """Returns the round's worst mistakes, the costliest first."""
    found = sorted(confirmed_mistakes(analysis), key=lambda mistake: -mistake.cost)
    telling = [each for each in found if each.idea or each.cost >= _MIN_COST_WITHOUT_IDEA]
    # A review must not say that it found no better play when it did.
    costliest = telling[:MAX_MISTAKES] or found[:1]
    return [each._replace(cost=round(min(each.cost, MAX_COST), 1)) for each in costliest]


def confirmed_mistakes(analysis: RoundAnalysis) -> Iterator[Mistake]:
    """Yields the mistakes that a careful comparison confirms, among the roughly costliest moves."""
    rough_costs = [(each.rough_cost(), index) for index, each in enumerate(analysis.decisions)]
    for rough_cost, index in sorted(rough_costs, reverse=True)[:_MAX_SUSPECTS]:
        if rough_cost < _MIN_SUSPECT_COST:
            return
        found = analysis.decisions[index].careful_comparison()
        if found.cost >= MIN_MISTAKE_COST:
            yield Mistake(index, found.better, found.cost, *_idea_and_stake(found))


def _idea_and_stake(found: Advantage) -> "tuple[IdeaInHand | None, str]":
    """Returns the idea that the worse move missed, and the outcome that differed most.

    If no idea's test tells the moves apart, the rollouts may still show that the cost lay in what
    one idea alone is about, such as a moon. That idea is then given, with no form.
    """
    from copas.coach.ideas import IdeaInHand

    if not (difference := found.difference):
        return found.idea, ""
    stake, is_main = difference.outcome.name, difference.gain >= found.cost * _MIN_SHARE_OF_COST
    if not found.idea and is_main and stake in _IDEA_BY_STAKE:
        return IdeaInHand(_IDEA_BY_STAKE[stake], seat=difference.outcome.seat), stake
    return found.idea, stake


def with_idea_in_hand(stored: Mistake, decision: Decision) -> Mistake:
    """Returns a stored mistake with the facts of its idea, such as the cards that it names.

    If the stored idea is not true of the position, it is sought again. That is so for many
    mistakes that an older version stored, whose kinds were broader than the ideas are.
    """
    from copas.coach.ideas import EVERY_OUTCOME, ideas_between

    if not stored.idea:
        return stored
    view, move = decision
    # An idea that needs the rollouts' proof had it when it was stored.
    for idea in ideas_between(view, stored.better, move, proved=EVERY_OUTCOME):
        if idea.name == stored.idea.name:
            return stored._replace(idea=idea)
    if stored.idea.name == _IDEA_BY_STAKE.get(stored.stake):
        return stored
    found = _idea_and_stake(Adviser(view).advantage(stored.better, move))
    return Mistake(stored.decision, stored.better, stored.cost, *found)


def review_round(decisions: Sequence[Decision]) -> list[Mistake]:
    """Returns a round's worst mistakes, and keeps nothing of the analysis."""
    return find_mistakes(RoundAnalysis(decisions))
