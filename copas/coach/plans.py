"""Follows the plan that a run of hints serves, from its start until it is met or dropped.

A plan is an `Outcome` to bring about (a moon or a win) or to prevent (another seat's moon, or a
loss).
"""

from typing import NamedTuple

from copas.coach.hints import Hint
from copas.coach.outlook import LOSS, MOON, THEIR_MOON, WIN, Outcome
from copas.rules.card_count import CardCount
from copas.rules.view import View

# A plan needs a higher chance to start than to go on, so that sampling noise cannot toggle it.
_LIKELY, WORTH_A_TRY, _DROP_BELOW = 0.3, 0.15, 0.07
_HOPELESS_MARGIN = 0.02  # A plan to prevent an outcome is dropped when that is this near certain.


class PlanChange(NamedTuple):
    """The start or the end of a plan. It is worded by the message `plan-OUTCOME-HOW`."""

    plan: Outcome
    how: str  # "starts", "met" or "dropped".


def plan_changes(plan: Outcome | None, view: View, hint: Hint) -> list[PlanChange]:
    """Returns the changes to tell with this hint. `plan` is the one in force in this round."""
    if not hint.outlook:
        return []
    chances, shooter, found = hint.outlook.chances, CardCount(view).shooter(), []
    if plan:
        if not (how := _how_it_ends(plan, chances[plan], shooter)):
            return []
        found.append(PlanChange(plan, how))
    cause = Outcome(hint.reason.name, hint.reason.seat)
    starts = {
        WIN: cause == WIN and chances[WIN] >= WORTH_A_TRY,
        LOSS: cause == LOSS,
        MOON: chances[MOON] >= (WORTH_A_TRY if cause == MOON else _LIKELY),
        Outcome(THEIR_MOON, shooter): cause == (THEIR_MOON, shooter),
    }
    new = [
        PlanChange(each, "starts")
        for each, does_start in starts.items()
        if does_start and each != plan
    ]
    return found + new[:1] if CardCount(view).points_left else found


def plan_after(plan: Outcome | None, changes: list[PlanChange]) -> Outcome | None:
    """Returns the plan that is in force once those changes have been told."""
    if not changes:
        return plan
    return changes[-1].plan if changes[-1].how == "starts" else None


def _how_it_ends(plan: Outcome, chance: float, shooter: int | None) -> str:
    """Returns "met" or "dropped", or "" while the plan goes on."""
    if plan in (WIN, MOON):
        return "dropped" if chance < _DROP_BELOW else ""
    if chance > 1 - _HOPELESS_MARGIN:
        return "dropped"
    return "met" if (chance == 0 and shooter != plan.seat) or (plan == LOSS and not chance) else ""
