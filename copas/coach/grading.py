"""Estimates the points that a player's choices gain or lose against hard's, for the rating.

If each move is compared with hard's, with hard playing on afterwards, the losses add up to the true
gap between the two players. The luck of the deal drops out. Three measures of each move are added,
with weights that are fitted to the real results of players of many styles:

- Its cost by the policy network, which is steady, but blind to what the policy does not know.
- The correction that a few rollouts make to that. It lets a player be rated above hard.
- How much was at stake, beyond the usual. Hard choices cost anyone more, so this is given back.

Every move is judged as if the scores were level, so a grade does not depend on them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import asinh
from random import Random
from typing import NamedTuple

from copas.coach.analysis import Decision
from copas.coach.grade_book import GradedRound
from copas.coach.hints import no_choice_reason
from copas.rules.variant import Rules
from copas.rules.view import View


class GradeTerms(NamedTuple):
    """The measures of some choices, added up, or else the weight of each measure."""

    pass_cost: float = 0
    card_cost: float = 0
    correction: float = 0
    stake: float = 0
    cards: float = 0  # The number of cards chosen. Its weight takes off the usual stake.


# By the number of players. `python -m tools.bench rating-fit` prints these.
WEIGHTS = dict.fromkeys((3, 4, 5, 6), GradeTerms(-1.25, -1.45, -0.5, 0.5, -0.35))
_LARGE = 2.0  # In points. Past this, a noisy measure counts about as its logarithm.
_SEED = 1


def grade_round(
    decisions: Sequence[Decision], unhelped: Sequence[Decision], when: int, game_id: str
) -> GradedRound | None:
    """Grades the real choices among a round's `unhelped` decisions, or returns None if none is."""
    choices = [each for each in decisions if not no_choice_reason(each.view)]
    if not (graded := [each for each in choices if each in unhelped]):
        return None
    lead = lead_of(terms_of(graded), graded[0].view.rules.players)
    return GradedRound(when, round(lead, 2), round(len(graded) / len(choices), 2), game_id)


def lead_of(terms: GradeTerms, players: int) -> float:
    """Returns the points that those choices gained on hard's, as at a table of four."""
    return sum(term * weight for term, weight in zip(terms, WEIGHTS[players], strict=True))


def terms_of(decisions: Iterable[Decision]) -> GradeTerms:
    """Measures real choices. A forced card must not be among them."""
    return GradeTerms(*map(sum, zip(*map(_terms_of_one, decisions), strict=True)))


def at_level_scores(view: View) -> View:
    """Returns the view as it would be in the first round of an ordinary game."""
    rules = replace(view.rules, limit=Rules().limit, rounds=None)
    return replace(view, rules=rules, scores=(0,) * rules.players)


def _terms_of_one(decision: Decision) -> GradeTerms:
    from copas.bots.learned.policy_comparison import compare_with_policy

    view, move = decision
    cost, tested_cost, stake = compare_with_policy(at_level_scores(view), move, Random(_SEED))
    correction = _compressed(tested_cost - cost)
    if view.must_pass:
        return GradeTerms(pass_cost=cost, correction=correction)
    return GradeTerms(card_cost=cost, correction=correction, stake=_compressed(stake), cards=1)


def _compressed(points: float) -> float:
    return _LARGE * asinh(points / _LARGE)
