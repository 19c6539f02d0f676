"""Compares the player's decisions in a round with the expert's.

This is the slow part of coaching, so it is done once. The review and the puzzles read the same
`RoundAnalysis`. The rating does not, because it must judge each move as if the scores were level.

Each result is computed when it is first asked for, and then kept. No lock guards that. The thread
that analyses at idle priority can be paused for any length of time, and a review that the player
asks for must not wait for it. Such a review takes the results that are ready and computes the
rest itself. At worst, the one result that the paused thread was working on is computed twice, and
the seeds are fixed, so both threads get the same value. (`functools.cached_property` is not used
because it holds a lock in Python 3.11.)
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from copas.coach.advantage import Advantage
from copas.coach.hints import Adviser
from copas.rules.cards import Move
from copas.rules.view import View

MAX_COST = 26.0  # In points. Without a cap, one game thrown away would outweigh all other mistakes.
_ROUGH_DEALS, _ROUGH_SEED = 48, 1


class Decision(NamedTuple):
    """A move that the player made, with the view that they had when they made it."""

    view: View
    move: Move


class DecisionAnalysis:
    """Compares one decision with the expert's move. Each result is slow only the first time."""

    def __init__(self, decision: Decision) -> None:
        self.view, self.move = decision
        self._adviser = Adviser(self.view)
        self._rough_cost: float | None = None
        self._comparison: Advantage | None = None

    def expert_move(self) -> Move:
        return self._adviser.best

    def matches_expert(self) -> bool:
        """Returns whether the move is the expert's, or is equivalent to it."""
        return self._adviser.is_best(self.move)

    def rough_cost(self) -> float:
        """Estimates the points that the move lost against the expert's, from a few sampled deals.

        The estimate is unbiased but noisy, and can be negative.
        """
        if self._rough_cost is None:
            self._rough_cost = 0.0 if self.matches_expert() else self._estimate_cost()
        return self._rough_cost

    def careful_comparison(self) -> Advantage:
        """Returns the points lost and the idea missed, from as many deals as a hint samples."""
        if self._comparison is None:
            # An adviser keeps its rollouts, which are large, so this one is used and dropped.
            self._comparison = Adviser(self.view).advantage(self.expert_move(), self.move)
        return self._comparison

    def _estimate_cost(self) -> float:
        from copas.bots.learned.moves import estimate_rewards

        moves = [self.expert_move(), self.move]
        better, played = estimate_rewards(self.view, moves, Random(_ROUGH_SEED), _ROUGH_DEALS)
        return better - played


class RoundAnalysis:
    """The analysis of each of the player's decisions in one round, in the order of play."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self.decisions = [DecisionAnalysis(each) for each in decisions]
