"""Plays moves out to the end of the round in sampled deals, so that the coach can explain them."""

from collections.abc import Sequence
from operator import add
from random import Random

import numpy as np

from copas.bots.learned.bits import PENALTY, QUEEN, Array, numbers_of
from copas.bots.learned.networks import shipped_networks
from copas.bots.learned.opponent_models import (
    ModelledPlayers,
    modelled_deals,
    models_of,
    opponent_networks,
)
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import apply_moves, expected_outcomes
from copas.bots.learned.search import budget_for
from copas.bots.learned.simulator import NOBODY
from copas.bots.learned.value_features import REWARD
from copas.bots.rollout_result import RolloutResult
from copas.rules.cards import Card
from copas.rules.scoring import winners_after_round
from copas.rules.view import View

# With at most this many cards in hand, the reward comes from the round's true outcome and not from
# the value network. By then the outcome's noise is smaller than the network's error.
_MAX_CARDS_FOR_TRUE_REWARD = 6


def roll_out_to_end(
    view: View, moves: Sequence[Sequence[Card]], rng: Random, deals: int, levels: Sequence[str] = ()
) -> list[list[RolloutResult]]:
    """Returns the results by move and deal.

    The other seats play as `levels` says, or as hard does if it is empty. The seat itself plays on
    as hard does. The same `rng` gives a move the same results, whichever moves are tried with it.
    The lists are empty if no deal agrees with the view.
    """
    position, networks, seat = position_of(view), shipped_networks(), view.seat
    seats = range(view.rules.players)
    models = models_of([levels[each] if levels and each != seat else "hard" for each in seats])
    random = np.random.default_rng(rng.getrandbits(64))
    dealt = modelled_deals(position, models, deals, random)
    if not (count := len(dealt)):
        return [[] for _ in moves]
    rows = np.arange(count * len(moves))
    rounds = dealt.take(rows % count)
    players = ModelledPlayers(np.tile(models, (count, 1)), opponent_networks(), random)
    takers, trick_penalties, before = [], [], rounds.penalties.sum(1)
    apply_moves(rounds, seat, numbers_of(moves)[rows // count])
    is_late = len(view.hand) <= _MAX_CARDS_FOR_TRUE_REWARD
    reward_trick = view.rules.hand_size if is_late else dealt.trick + budget_for(position).tricks
    for trick in range(dealt.trick + 1, view.rules.hand_size + 1):
        while rounds.trick < trick:
            rounds.play(players.next_cards(rounds))
        takers.append(rounds.winner)
        trick_penalties.append(rounds.penalties.sum(1) - before)
        before = before + trick_penalties[-1]
        if trick == reward_trick:
            rewards = expected_outcomes(rounds, networks)[:, seat, REWARD]

    has_queen, shooters = np.array(trick_penalties) >= PENALTY[QUEEN], rounds.shooters()
    queen_trick, queen_is_taken = (has_queen.argmax(0), rows), has_queen.any(0)
    points = rounds.points()
    winners = [
        winners_after_round(view.rules, view.scores, list(map(add, view.scores, row)))
        for row in points.tolist()
    ]
    columns = (
        rewards.tolist(),
        points[:, seat].tolist(),
        (np.array(trick_penalties) % PENALTY[QUEEN] * (np.array(takers) == seat)).sum(0).tolist(),
        takers[0].tolist(),
        _seats(np.where(queen_is_taken, np.array(takers)[queen_trick], NOBODY)),
        _seats(np.where(dealt.jack_taker[0] == NOBODY, rounds.jack_taker, NOBODY)),
        _seats(np.where(shooters.any(1), shooters.argmax(1), NOBODY)),
        [seat in each for each in winners],
        [bool(each) and seat not in each for each in winners],
    )
    found = list(map(RolloutResult._make, zip(*columns, strict=True)))
    return [found[start : start + count] for start in range(0, len(found), count)]


def _seats(seats: Array) -> list[int | None]:
    return [None if seat == NOBODY else seat for seat in seats.tolist()]
