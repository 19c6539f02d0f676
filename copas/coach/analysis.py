"""The decisions of a round that cost most, judged by what the player could know at the time."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from copas.coach.habits import classify_mistake
from copas.coach.hints import Adviser, Move
from copas.coach.reasons import NO_SINGLE_CAUSE, TOO_CLOSE, HintReason
from copas.rules.view import View

MAX_MISTAKES = 3
MIN_MISTAKE_COST = 1.0  # In points. Below this, the coach's own error is too large a part.
MAX_COST = 26.0  # A game thrown away would otherwise outweigh every other habit.
_SUSPECTS, _LEAST_SUSPECTED, _DEALS_AT_A_GLANCE = 4, 0.5, 48


class Decision(NamedTuple):
    view: View
    move: Move


class Mistake(NamedTuple):
    decision: int  # Its index among the player's moves in the round.
    better: Move
    cost: float
    habit: str
    reason: HintReason | None = None  # It is not stored.


def find_mistakes(decisions: Sequence[Decision]) -> list[Mistake]:
    """The costliest first. A glance at every decision finds the few that deserve playing out."""
    advisers = [Adviser(view) for view, _ in decisions]
    glances = [(estimate_cost(advisers[at], move), at) for at, (_, move) in enumerate(decisions)]
    slips = []
    for suspected, at in sorted(glances, reverse=True)[:_SUSPECTS]:
        (view, move), adviser = decisions[at], advisers[at]
        if (
            suspected >= _LEAST_SUSPECTED
            and (cost := adviser.cost(adviser.best, move)) >= MIN_MISTAKE_COST
        ):
            reason = adviser.compare(adviser.best, move)
            habit = classify_mistake(view, move, adviser.best, reason.name)
            slips.append(Mistake(at, adviser.best, cost, habit, reason))
    costliest = sorted(slips, key=lambda slip: -slip.cost)[:MAX_MISTAKES]
    return [slip._replace(cost=round(min(slip.cost, MAX_COST), 1)) for slip in costliest]


def with_reason(slip: Mistake, decision: Decision) -> Mistake:
    """With a reason, if it had none."""
    reason = slip.reason or Adviser(decision.view).compare(slip.better, decision.move)
    return slip._replace(reason=NO_SINGLE_CAUSE if reason == TOO_CLOSE else reason)


def estimate_cost(adviser: Adviser, move: Move) -> float:
    """What the move cost beside the expert's. It is rough, and may be below 0, but is unbiased."""
    from copas.bots.learned.moves import estimate_rewards

    if adviser.is_best(move):
        return 0.0
    better, played = estimate_rewards(
        adviser.view, [adviser.best, move], Random(1), _DEALS_AT_A_GLANCE
    )
    return better - played
