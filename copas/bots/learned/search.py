"""Rolls out the policy's best moves in sampled deals, and overrules it on good evidence.

The header of `copas.bots.learned` explains the whole flow.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from copas.bots.learned.bits import Array
from copas.bots.learned.networks import Networks
from copas.bots.learned.policy import MoveRanking
from copas.bots.learned.position import SimulatorPosition
from copas.bots.learned.rollouts import roll_out, sample_deals
from copas.bots.learned.value_features import REWARD


class SearchBudget(NamedTuple):
    """Limits the work on one move, by counts and not by time, so that a seed replays exactly."""

    moves: int  # The most moves that are tried.
    tricks: int  # How many tricks are played out before the value network is asked.
    deals: int  # How many deals are sampled for four players. Other tables scale it.


POINTS_PER_LOGIT = 0.06  # Training makes a logit of the policy worth this many points.
# In trials on 917 positions, twice the deals gained almost nothing. One trick did worse than three
# for a card, but was enough for a pass.
PLAY = SearchBudget(moves=6, tricks=3, deals=192)
PASS = SearchBudget(moves=8, tricks=1, deals=128)
# A move that the policy puts more points behind than this is not tried. The gap is wide because
# most of the search's gain comes from moves that the policy had put over a point behind.
_MAX_PRIOR_GAP = 3.0
_PRIOR_DEALS = 24  # The policy's own estimate weighs as much as this many deals.
_STAGES = 4  # The deals are played in stages, so that poor moves can be dropped early.
_DROP_AT_ERRORS = 1.5  # A move is dropped when it is this many standard errors behind the best.


def budget_for(position: SimulatorPosition) -> SearchBudget:
    return PASS if position.rounds.passing else PLAY


def search_best_move(
    position: SimulatorPosition, ranking: MoveRanking, networks: Networks, random: Generator
) -> Array:
    """Returns the move with the best mean reward, as a row of card numbers."""
    budget, players = budget_for(position), position.rounds.rules.players
    prior = POINTS_PER_LOGIT * (ranking.log_chances[: budget.moves] - ranking.log_chances[0])
    prior = prior[prior >= -_MAX_PRIOR_GAP]
    moves = ranking.moves[: len(prior)]
    best = moves[0]
    if len(moves) == 1 or position.rounds.settled[0]:
        return best
    deals = sample_deals(position, networks, budget.deals * 4 // players, random)
    if len(deals) < 4 * _STAGES:
        return best
    rewards = np.zeros((0, len(moves)))
    for stage in np.array_split(np.arange(len(deals)), _STAGES):
        outcomes = roll_out(deals.take(stage), position.seat, moves, networks, budget.tricks)
        rewards = np.vstack([rewards, outcomes[..., REWARD]])
        sample_size = len(rewards) + _PRIOR_DEALS
        means = (rewards.sum(0) + _PRIOR_DEALS * prior) / sample_size
        leader = means.argmax()
        errors = (rewards[:, leader, None] - rewards).std(0) / np.sqrt(sample_size)
        best, close = moves[leader], means[leader] - means <= _DROP_AT_ERRORS * errors
        if close.sum() == 1:
            break
        moves, prior, rewards = moves[close], prior[close], rewards[:, close]
    return best
