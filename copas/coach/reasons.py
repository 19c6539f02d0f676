"""Why one move is better than another: what differed most, played out in the same deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copas.bots.rollout_result import RolloutResult
from copas.coach.odds import nearest_odds
from copas.coach.outlook import QUEEN, THEIR_MOON, THEIR_QUEEN, mean, outcome_predicates
from copas.rules.cards import Card
from copas.rules.view import View

# Roughly what each outcome is worth, in points. It only ranks causes that are all true.
_WORTH = {
    "win": 40,
    "loss": -40,
    "moon": 28,
    THEIR_MOON: -13,
    "queen": -13,
    "jack": 10,
    THEIR_QUEEN: 6,
}
CAUSES = (*_WORTH, "hearts", "points", "edge")
MIN_ADVANTAGE = 0.4  # In points of reward.
_CLEAR_LEAD = 1.25  # A lead that is told even if no one cause stands out.
_SURE = 2.5  # Standard errors.
_LEAST_SHARE, _LEAST_HEARTS, _LEAST_POINTS = 0.05, 0.4, 0.75
_SCORES_APART = 20  # From here it matters who else takes the queen.


class HintReason(NamedTuple):
    """Named by one of `CAUSES`, or "close", or why there was no choice."""

    name: str
    seat: int | None = None
    better: float = 0.0  # The cause's chance, or its mean, after the better move.
    worse: float = 0.0
    catcher: Card | None = None  # The card that most often wins the queen after the worse move.


TOO_CLOSE, NO_SINGLE_CAUSE = HintReason("close"), HintReason("edge")


def mean_advantage(better: Sequence[RolloutResult], worse: Sequence[RolloutResult]) -> float:
    return mean(one.reward - other.reward for one, other in zip(better, worse, strict=True))


def reason_for(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> HintReason:
    if not better or (lead := mean_advantage(better, worse)) < MIN_ADVANTAGE:
        return TOO_CLOSE
    points = [future.points for future in better], [future.points for future in worse]
    saving = mean(points[1]) - mean(points[0])
    # A cause that is a small part of the lead would be true, but beside the point.
    causes = [each for each in _causes(view, better, worse) if each[0] >= lead / 3]
    if causes:
        reason = max(causes, key=lambda cause: cause[0])[1]
    elif saving >= _LEAST_POINTS and _differ(*points):
        reason = HintReason("points", None, 0.0, max(min(saving, lead), _LEAST_POINTS))
    else:
        reason = NO_SINGLE_CAUSE if lead >= _CLEAR_LEAD else TOO_CLOSE
    catcher = _catcher(view, better, worse) if reason.name == QUEEN.name else None
    return reason._replace(catcher=catcher)


def _causes(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> Iterator[tuple[float, HintReason]]:
    """Each difference that is no accident of the deals, with what it is worth."""
    for (name, seat), happens in outcome_predicates(view).items():
        if name == THEIR_QUEEN and max(view.scores) - min(view.scores) < _SCORES_APART:
            continue
        both = list(map(happens, better)), list(map(happens, worse))
        one, other = map(mean, both)
        if (
            abs(one - other) >= _LEAST_SHARE
            and nearest_odds(one) != nearest_odds(other)
            and _differ(*both)
        ):
            yield _WORTH.get(name, 0) * (one - other), HintReason(name, seat, one, other)
    hearts = [[f.hearts * (f.shooter is None) for f in futures] for futures in (better, worse)]
    one, other = map(mean, hearts)
    if other - one >= _LEAST_HEARTS and _differ(*hearts):
        yield other - one, HintReason("hearts", None, one, other)


def _differ(these: Sequence[float], those: Sequence[float]) -> bool:
    gaps = [one - other for one, other in zip(these, those, strict=True)]
    gap = mean(gaps)
    return gap**2 * len(gaps) > _SURE**2 * mean((each - gap) ** 2 for each in gaps)


def _catcher(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> Card | None:
    takes = outcome_predicates(view)[QUEEN]
    pairs = zip(better, worse, strict=True)
    cards = Counter(other.queen_catcher for one, other in pairs if takes(other) and not takes(one))
    [(card, count)] = cards.most_common(1)
    return card if 2 * count > cards.total() and card in view.hand else None
