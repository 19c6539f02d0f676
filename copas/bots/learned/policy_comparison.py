"""Compares a move with the one that the policy network would make, for the rating."""

from random import Random
from typing import NamedTuple

import numpy as np

from copas.bots.learned.bits import masks_of, number_of, numbers_of
from copas.bots.learned.moves import policy_cost
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.options import equivalent_cards
from copas.bots.learned.policy import policy_of, rank_moves
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import roll_out, sample_deals
from copas.bots.learned.search import POINTS_PER_LOGIT, budget_for
from copas.bots.learned.value_features import REWARD
from copas.rules.cards import Move
from copas.rules.view import View

_DEALS = 24
_TRIVIAL_COST = 0.1  # In points. Such a move is not worth rolling out.


class PolicyComparison(NamedTuple):
    """What a move lost against the policy's own, in points."""

    cost: float  # As the policy judges it, so it is never negative.
    tested_cost: float  # As rollouts find it. It is noisy, and negative if the move was better.
    stake: float  # The mean `cost` of the distinct cards, or of the policy's best passes.


def compare_with_policy(view: View, move: Move, rng: Random) -> PolicyComparison:
    position, networks = position_of(view), shipped_networks()
    ranking = rank_moves(position, policy_of(networks), masks_of(view.hand))
    costs = POINTS_PER_LOGIT * (ranking.log_chances[0] - ranking.log_chances)
    moves = np.vstack([ranking.moves[0], numbers_of([move])])
    if view.must_pass:
        cost = 0.0 if set(moves[0]) == set(moves[1]) else policy_cost(view, move)
    else:
        copies = position.rounds.take(np.zeros(len(costs), int))
        is_played = equivalent_cards(copies, ranking.moves[:, 0])[:, number_of(move[0])]
        cost = float(costs[is_played.argmax()])
    tested_cost = cost
    if cost > _TRIVIAL_COST:
        random = np.random.default_rng(rng.getrandbits(64))
        if len(deals := sample_deals(position, networks, _DEALS, random)):
            found = roll_out(deals, view.seat, moves, networks, budget_for(position).tricks)
            tested_cost = float((found[:, 0, REWARD] - found[:, 1, REWARD]).mean())
    return PolicyComparison(cost, tested_cost, float(costs.mean()))
