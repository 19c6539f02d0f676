"""Rolls out the policy's best moves in sampled deals, and overrules it on good evidence."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from copas.bots.learned.bits import Array
from copas.bots.learned.networks import Networks
from copas.bots.learned.open_hands import REWARD
from copas.bots.learned.policy import Ranking
from copas.bots.learned.position import Position
from copas.bots.learned.rollouts import determinized, rolled_out


class Effort(NamedTuple):
    """Counts, never a clock, so that a seed replays exactly."""

    moves: int  # The most that are tried.
    tricks: int  # Played out before the value network is asked.
    deals: int  # At a table of four.


POINTS_PER_LOGIT = 0.06  # The policy is trained to tell its cards apart on this scale.
PLAY = Effort(moves=6, tricks=3, deals=192)
PASS = Effort(moves=8, tricks=1, deals=128)
_DOUBT = 3.0  # Points. The search gains most where the policy is wrong by far.
_PRIOR_DEALS = 24  # As many as the policy's own estimate counts for.
_STAGES = 4
_SURE = 1.5  # Standard errors behind the leader, at which a move is dropped.


def effort_for(position: Position) -> Effort:
    return PASS if position.rounds.passing else PLAY


def searched_move(
    position: Position, ranking: Ranking, networks: Networks, random: Generator
) -> Array:
    effort, players = effort_for(position), position.rounds.rules.players
    prior = POINTS_PER_LOGIT * (ranking.log_chances[: effort.moves] - ranking.log_chances[0])
    prior = prior[prior >= -_DOUBT]
    moves = ranking.moves[: len(prior)]
    best = moves[0]
    if len(moves) == 1 or position.rounds.settled[0]:
        return best
    deals = determinized(position, networks, effort.deals * 4 // players, random)
    if len(deals) < 4 * _STAGES:
        return best
    rewards = np.zeros((0, len(moves)))
    for stage in np.array_split(np.arange(len(deals)), _STAGES):
        outcomes = rolled_out(deals.take(stage), position.seat, moves, networks, effort.tricks)
        rewards = np.vstack([rewards, outcomes[..., REWARD]])
        evidence = len(rewards) + _PRIOR_DEALS
        means = (rewards.sum(0) + _PRIOR_DEALS * prior) / evidence
        leader = means.argmax()
        errors = (rewards[:, leader, None] - rewards).std(0) / np.sqrt(evidence)
        best, close = moves[leader], means[leader] - means <= _SURE * errors
        if close.sum() == 1:
            break
        moves, prior, rewards = moves[close], prior[close], rewards[:, close]
    return best
