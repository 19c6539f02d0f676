"""Finds what differs between two moves, from rollouts of both in the same deals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from copas.bots.rollout_result import RolloutResult
from copas.coach.odds import nearest_odds
from copas.coach.outlook import (
    HEARTS,
    POINTS,
    THEIR_MOON,
    THEIR_QUEEN,
    TRICK,
    Outcome,
    Outlook,
    mean,
    outcome_predicates,
    outlook_of,
)
from copas.rules.view import View

# Roughly what each outcome is worth to the player, in points. Only its sign is ever told.
_WORTH = {
    "win": 40,
    "loss": -40,
    "moon": 28,
    THEIR_MOON: -13,
    "queen": -13,
    "jack": 10,
    THEIR_QUEEN: 6,
    HEARTS.name: -1,
    POINTS.name: -1,
    TRICK.name: 0,
}
_STANDARD_ERRORS = 2
_MIN_CHANCE_GAP, _MIN_GAPS = 0.04, {HEARTS: 0.3, POINTS: 0.5}
_SCORES_APART = 20  # With scores this far apart, it matters which opponent takes the queen.


class Difference(NamedTuple):
    """An outcome's chance, or its mean, after a better move and after a worse one."""

    outcome: Outcome
    better: float
    worse: float
    is_clear: bool  # Whether the gap is too large to be luck, and large enough to tell.

    @property
    def gain(self) -> float:
        """Roughly the points that the better move gains by this. It is negative if it loses."""
        return _WORTH[self.outcome.name] * (self.better - self.worse)

    @property
    def is_chance(self) -> bool:
        return self.outcome not in (HEARTS, POINTS)

    @property
    def is_audible(self) -> bool:
        """Whether the two figures still differ once they are rounded for speech."""
        if self.is_chance:
            return nearest_odds(self.better) != nearest_odds(self.worse)
        return abs(self.better - self.worse) >= _MIN_GAPS[self.outcome]


def differences(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> list[Difference]:
    """Returns how each outcome differs, the better move's greatest gain first."""
    measures: dict[Outcome, Callable[[RolloutResult], float]] = {
        **outcome_predicates(view),
        HEARTS: lambda result: result.hearts * (result.shooter is None),
        POINTS: lambda result: result.points,
    }
    found = []
    for outcome, measure in measures.items() if better else ():
        if outcome.name == THEIR_QUEEN and max(view.scores) - min(view.scores) < _SCORES_APART:
            continue
        these, those = list(map(measure, better)), list(map(measure, worse))
        each = Difference(outcome, mean(these), mean(those), is_clear=False)
        is_large = each.is_audible and abs(each.better - each.worse) >= _MIN_CHANCE_GAP
        found.append(each._replace(is_clear=is_large and _differ_significantly(these, those)))
    return sorted(found, key=lambda each: -each.gain)


def outlook_beside(
    view: View, best: Sequence[RolloutResult], other: Sequence[RolloutResult], *, is_worse: bool
) -> Outlook | None:
    """Returns another move's outlook, such that luck in the deals cannot speak against the hint.

    A worse move may look better in some figure, and an equal move better or worse. If that gap
    could be luck, the best move's figure is as good an estimate, and is used. If it is real, as
    when the best move takes points to save the game, a chance is kept but the points are left out.
    """
    if not (outlook := outlook_of(view, other)):
        return None
    points, chances = outlook
    for each in differences(view, best, other):
        if each.gain < 0 or (each.gain and not is_worse):
            if each.outcome == POINTS:
                points = None if each.is_clear else each.better
            elif each.is_chance and not each.is_clear:
                chances[each.outcome] = each.better
    return Outlook(points, chances)


def _differ_significantly(these: Sequence[float], those: Sequence[float]) -> bool:
    """Tests paired samples: whether their mean difference is too large to be chance."""
    gaps = [one - other for one, other in zip(these, those, strict=True)]
    gap = mean(gaps)
    return gap**2 * len(gaps) > _STANDARD_ERRORS**2 * mean((each - gap) ** 2 for each in gaps)
