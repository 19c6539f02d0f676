"""The aim that a run of hints serves, from when it starts until it is met or dropped."""

from typing import NamedTuple

from copas.coach.hints import Hint
from copas.coach.outlook import LOSS, MOON, THEIR_MOON, WIN, Outcome
from copas.rules.card_count import CardCount
from copas.rules.view import View

# A plan takes more to start than to keep, so that it does not come and go with the sampling.
_LIKELY, WORTH_A_TRY, _GIVEN_UP = 0.3, 0.15, 0.07
_SETTLED = 0.02


class PlanChange(NamedTuple):
    """A plan is the outcome to bring about or to prevent. Worded by `plan-OUTCOME-HOW`."""

    plan: Outcome
    how: str  # "starts", "met" or "dropped".


def plan_changes(plan: Outcome | None, view: View, hint: Hint) -> list[PlanChange]:
    """What to tell with this hint, to a player who was last told of `plan` in this round."""
    if not hint.outlook:
        return []
    chances, shooter, found = hint.outlook.chances, CardCount(view).shooter(), []
    if plan:
        if not (how := _ending(plan, chances[plan], shooter)):
            return []
        found.append(PlanChange(plan, how))
    cause = Outcome(hint.reason.name, hint.reason.seat)
    starts = {
        WIN: cause == WIN and chances[WIN] >= WORTH_A_TRY,
        LOSS: cause == LOSS,
        MOON: chances[MOON] >= (WORTH_A_TRY if cause == MOON else _LIKELY),
        Outcome(THEIR_MOON, shooter): cause == (THEIR_MOON, shooter),
    }
    new = [PlanChange(each, "starts") for each, so in starts.items() if so and each != plan]
    return found + new[:1] if CardCount(view).points_left else found


def plan_after(plan: Outcome | None, told: list[PlanChange]) -> Outcome | None:
    if not told:
        return plan
    return told[-1].plan if told[-1].how == "starts" else None


def _ending(plan: Outcome, chance: float, shooter: int | None) -> str:
    if plan in (WIN, MOON):
        return "dropped" if chance < _GIVEN_UP else ""
    if chance > 1 - _SETTLED:
        return "dropped"
    return "met" if (chance == 0 and shooter != plan.seat) or (plan == LOSS and not chance) else ""
