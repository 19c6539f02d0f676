"""The decisions of a round that cost most, judged by what the player could know at the time."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from copas.bots.levels import choose
from copas.coach.habits import habit_of
from copas.coach.hints import SEED, Hint, hint
from copas.coach.knowledge import Knowledge
from copas.rules.cards import Card
from copas.rules.view import View

MOST_TOLD = 3
LEAST_COST = 1.0  # In points. Below this, the coach's own error is too large a part.
_SUSPECTS, _LEAST_SUSPECTED = 4, 0.4
_DEALS_AT_A_GLANCE, _DEALS_TO_BE_SURE = 48, 256


class Decision(NamedTuple):
    view: View
    move: tuple[Card, ...]


class Slip(NamedTuple):
    decision: int  # Its index among the player's moves in the round.
    better: Hint
    cost: float
    habit: str


def review(decisions: Sequence[Decision]) -> list[Slip]:
    """The costliest first. A glance at every decision finds the few that deserve a search."""
    glances = [
        (_cost(each, choose("hard", each.view, SEED), _DEALS_AT_A_GLANCE), index)
        for index, each in enumerate(decisions)
    ]
    slips = []
    for suspected, index in sorted(glances, reverse=True)[:_SUSPECTS]:
        if suspected >= _LEAST_SUSPECTED:
            view, move = decision = decisions[index]
            better = hint(view)
            if (cost := _cost(decision, better.move, _DEALS_TO_BE_SURE)) >= LEAST_COST:
                slips.append(Slip(index, better, round(cost, 1), habit_of(view, move, better)))
    return sorted(slips, key=lambda slip: -slip.cost)[:MOST_TOLD]


def _cost(decision: Decision, better: tuple[Card, ...], deals: int) -> float:
    from copas.bots.learned.moves import outlooks

    view, move = decision
    if set(move) == set(better) or (len(move) == 1 and Knowledge(view).are_alike(move + better)):
        return 0.0
    # Other deals than those that chose the better move, or its luck in them would count.
    found = outlooks(view, Random(deals), [move, better], deals=deals)
    return found[better].reward - found[move].reward if found else 0.0
