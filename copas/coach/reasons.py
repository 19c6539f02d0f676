"""Finds why one move is better than another, from rollouts of both in the same deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copas.bots.rollout_result import RolloutResult
from copas.coach.odds import nearest_odds
from copas.coach.outlook import QUEEN, THEIR_MOON, THEIR_QUEEN, mean, outcome_predicates
from copas.rules.cards import Card
from copas.rules.view import View

# Roughly what each outcome is worth, in points. This only chooses among true causes.
_OUTCOME_POINTS = {
    "win": 40,
    "loss": -40,
    "moon": 28,
    THEIR_MOON: -13,
    "queen": -13,
    "jack": 10,
    THEIR_QUEEN: 6,
}
CAUSES = (*_OUTCOME_POINTS, "hearts", "points", "edge")
MIN_ADVANTAGE = 0.4  # In points of reward. With less, the choice hardly matters.
_CLEAR_ADVANTAGE = 1.25  # An advantage that is told even if no one cause stands out.
_STANDARD_ERRORS = 2.5
_MIN_CHANCE_GAP, _MIN_HEARTS_GAP, _MIN_POINTS_GAP = 0.05, 0.4, 0.75
_SCORES_APART = 20  # With scores this far apart, it matters which opponent takes the queen.


class HintReason(NamedTuple):
    """Why one move is better than another.

    `name` is one of `CAUSES`, or "close" if it hardly matters, or a name from `no_choice_reason`.
    The cause "edge" means that the move is better for no single reason.
    """

    name: str
    seat: int | None = None
    better: float = 0.0  # The cause's chance, or its mean, after the better move.
    worse: float = 0.0  # The same figure after the worse move.
    catcher: Card | None = None  # The card that most often wins the queen after the worse move.


TOO_CLOSE, NO_SINGLE_CAUSE = HintReason("close"), HintReason("edge")


def mean_advantage(better: Sequence[RolloutResult], worse: Sequence[RolloutResult]) -> float:
    """Returns the mean gain in reward. Both lists must come from the same deals, in order."""
    return mean(one.reward - other.reward for one, other in zip(better, worse, strict=True))


def reason_for(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> HintReason:
    """Returns the cause that explains most of the better move's advantage."""
    if not better or (advantage := mean_advantage(better, worse)) < MIN_ADVANTAGE:
        return TOO_CLOSE
    points = [result.points for result in better], [result.points for result in worse]
    saving = mean(points[1]) - mean(points[0])
    # A cause that is a small part of the advantage would be true, but beside the point.
    causes = [each for each in _causes(view, better, worse) if each[0] >= advantage / 3]
    if causes:
        reason = max(causes, key=lambda cause: cause[0])[1]
    elif saving >= _MIN_POINTS_GAP and _differ_significantly(*points):
        reason = HintReason("points", None, 0.0, max(min(saving, advantage), _MIN_POINTS_GAP))
    else:
        reason = NO_SINGLE_CAUSE if advantage >= _CLEAR_ADVANTAGE else TOO_CLOSE
    catcher = _usual_queen_catcher(view, better, worse) if reason.name == QUEEN.name else None
    return reason._replace(catcher=catcher)


def _causes(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> Iterator[tuple[float, HintReason]]:
    """Yields each significant difference between the moves, with its worth in points."""
    for (name, seat), happens in outcome_predicates(view).items():
        if name == THEIR_QUEEN and max(view.scores) - min(view.scores) < _SCORES_APART:
            continue
        both = list(map(happens, better)), list(map(happens, worse))
        one, other = map(mean, both)
        if (
            abs(one - other) >= _MIN_CHANCE_GAP
            and nearest_odds(one) != nearest_odds(other)
            and _differ_significantly(*both)
        ):
            yield _OUTCOME_POINTS.get(name, 0) * (one - other), HintReason(name, seat, one, other)
    hearts = [[f.hearts * (f.shooter is None) for f in results] for results in (better, worse)]
    one, other = map(mean, hearts)
    if other - one >= _MIN_HEARTS_GAP and _differ_significantly(*hearts):
        yield other - one, HintReason("hearts", None, one, other)


def _differ_significantly(these: Sequence[float], those: Sequence[float]) -> bool:
    """Tests paired samples: whether their mean difference is too large to be chance."""
    gaps = [one - other for one, other in zip(these, those, strict=True)]
    gap = mean(gaps)
    return gap**2 * len(gaps) > _STANDARD_ERRORS**2 * mean((each - gap) ** 2 for each in gaps)


def _usual_queen_catcher(
    view: View, better: Sequence[RolloutResult], worse: Sequence[RolloutResult]
) -> Card | None:
    """Returns the card in hand that wins the queen in most deals where only `worse` takes her."""
    takes = outcome_predicates(view)[QUEEN]
    pairs = zip(better, worse, strict=True)
    cards = Counter(other.queen_catcher for one, other in pairs if takes(other) and not takes(one))
    [(card, count)] = cards.most_common(1)
    return card if 2 * count > cards.total() and card in view.hand else None
