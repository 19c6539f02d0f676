"""Estimates the points that a player's choices gain or lose against hard's, for the rating.

If each move is compared with hard's, with hard playing on afterwards, the losses add up to the true
gap between the two players, and the luck of the deal drops out. A move is measured in two ways:

- Its cost by the policy network is steady, but blind to what the policy does not know.
- A few rollouts correct that cost, which lets a player be rated above hard. They are noisy, so they
  count most in a round that was otherwise played well.

The weights of these measures are fitted to the real results of players of many styles. A round with
hard choices costs anyone more, so each round also says how much was at stake.

Every move is judged as if the scores were level, so a grade does not depend on them.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from copas.coach.analysis import Decision
from copas.coach.grade_book import GradedRound
from copas.coach.hints import no_choice_reason
from copas.rules.variant import Rules
from copas.rules.view import View

# Of the pass, the cards and the correction. `python -m tools.bench rating-fit` prints these.
WEIGHTS = (-1.18, -1.61, -2.45)
_USUAL_STAKE = 6.8  # Of a whole round with four players.
_HALVES_CORRECTION = 2.0  # In a round that costs this many points, the correction counts half.
_SEED = 1


class GradeTerms(NamedTuple):
    """The measures of some choices from one round, added up."""

    pass_cost: float = 0
    card_cost: float = 0
    correction: float = 0
    stake: float = 0  # In usual rounds.

    def losses(self) -> tuple[float, float, float]:
        """Returns the three amounts that `WEIGHTS` applies to."""
        trust = 1 / (1 + ((self.pass_cost + self.card_cost) / _HALVES_CORRECTION) ** 2)
        return self.pass_cost, self.card_cost, trust * self.correction

    def lead(self) -> float:
        """Returns the points that the choices gained on hard's."""
        return sum(a * b for a, b in zip(self.losses(), WEIGHTS, strict=True))


def grade_round(decisions: Iterable[Decision], when: int, game_id: str) -> GradedRound | None:
    """Grades the decisions that the player made with no help, or returns None if none mattered."""
    terms = terms_of(real_choices(decisions))
    lead, stake = round(terms.lead(), 2), round(terms.stake, 2)
    return GradedRound(when, lead, stake, game_id) if stake else None


def real_choices(decisions: Iterable[Decision]) -> list[Decision]:
    return [each for each in decisions if not no_choice_reason(each.view)]


def terms_of(choices: Iterable[Decision]) -> GradeTerms:
    return GradeTerms(*map(sum, zip(*map(_terms_of_one, choices), strict=True)))


def _at_level_scores(view: View) -> View:
    """Returns the view as it would be in the first round of an ordinary game."""
    rules = replace(view.rules, limit=Rules().limit, rounds=None)
    return replace(view, rules=rules, scores=(0,) * rules.players)


def _terms_of_one(choice: Decision) -> GradeTerms:
    from copas.bots.learned.policy_comparison import compare_with_policy

    view, move = choice
    cost, tested_cost, mean_cost = compare_with_policy(_at_level_scores(view), move, Random(_SEED))
    # The root keeps one obvious choice with much at stake from outweighing the rest.
    terms = GradeTerms(correction=tested_cost - cost, stake=mean_cost**0.5 / _USUAL_STAKE)
    return terms._replace(pass_cost=cost) if view.must_pass else terms._replace(card_cost=cost)
