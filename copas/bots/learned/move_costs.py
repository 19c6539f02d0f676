"""Estimates how much worse each of many moves is than a given one, for the coach."""

from collections.abc import Sequence
from random import Random

import numpy as np

from copas.bots.learned.bits import numbers_of
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import roll_out, sample_deals
from copas.bots.learned.search import budget_for
from copas.bots.learned.value_features import REWARD
from copas.rules.cards import Card
from copas.rules.view import View

# Larger tables and wider choices get fewer deals, so that no hint is slow. A pass gets the fewest.
_MOST_DEALS, _FEWEST_DEALS, _STAGES = 192, 96, 4
_CARDS_WITH_MOST_DEALS = 8
_MAX_CARDS_TO_PLAY_OUT = 6  # With so few in hand, the true outcome beats the value network.
# A move is tried no further once its cost is this many standard errors under `small`, or over zero.
_SMALL_AT_ERRORS, _LARGE_AT_ERRORS = 3, 5


def costs_against(
    view: View, base: Sequence[Card], moves: Sequence[Sequence[Card]], rng: Random, small: float
) -> list[float]:
    """Returns the reward that each move loses against `base`, or zeros if no deal fits the view.

    The deals are played in stages, and only the moves in doubt meet them all. `small` is the cost
    under which its size does not matter. No move's result depends on which others are asked about.
    """
    position, networks = position_of(view), shipped_networks()
    budget, random = budget_for(position), np.random.default_rng(rng.getrandbits(64))
    deals = sample_deals(position, networks, _deal_count(view), random)
    tricks = len(view.hand) if len(view.hand) <= _MAX_CARDS_TO_PLAY_OUT else budget.tricks
    numbers, costs = numbers_of([base, *moves]), np.zeros(len(moves))
    in_doubt, gaps = np.arange(len(moves)), np.zeros((0, len(moves)))
    for stage in np.array_split(np.arange(len(deals)), _STAGES):
        if not len(stage) or not len(in_doubt):
            break
        tried = numbers[[0, *(in_doubt + 1)]]
        rewards = roll_out(deals.take(stage), view.seat, tried, networks, tricks)[..., REWARD]
        gaps = np.vstack([gaps, rewards[:, :1] - rewards[:, 1:]])
        means, errors = gaps.mean(0), gaps.std(0) / np.sqrt(len(gaps))
        costs[in_doubt] = means
        # One stage can miss a rare disaster altogether, so it never proves that a cost is small.
        is_small = (means + _SMALL_AT_ERRORS * errors < small) & (len(gaps) > len(stage))
        goes_on = ~is_small & (means < np.maximum(small, _LARGE_AT_ERRORS * errors))
        in_doubt, gaps = in_doubt[goes_on], gaps[:, goes_on]
    return list(costs.round(2).tolist())  # A network's last digits vary with the size of a batch.


def _deal_count(view: View) -> int:
    if view.must_pass:
        return _FEWEST_DEALS
    share = min(1, 4 / view.rules.players) * min(1, _CARDS_WITH_MOST_DEALS / len(view.legal_cards))
    return max(_FEWEST_DEALS, round(_MOST_DEALS * share))
