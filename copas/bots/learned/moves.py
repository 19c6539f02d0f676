"""What the rest of the game asks of the networks. A seat's view is all that goes in."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from copas.bots.learned.bits import Array, card_of, number_of
from copas.bots.learned.networks import shipped
from copas.bots.learned.options import any_card_like
from copas.bots.learned.policy import policy_of, ranked_moves
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import after, determinized, rolled_out, step
from copas.bots.learned.search import effort_for, searched_move
from copas.rules.cards import Card
from copas.rules.view import View

Move = tuple[Card, ...]

_MOON_DEALS = 32


class Outlook(NamedTuple):
    """What a seat can expect of a move, by the round's end."""

    reward: float  # Towards winning the game, on the scale of points. More is better.
    points: float  # Added to its own score, with those that it has taken already.


def learned_move(view: View, chance: Random, *, search: bool) -> Move:
    position, networks = position_of(view), shipped()
    ties, deals = _generator(chance), _generator(chance)
    ranking = ranked_moves(position, policy_of(networks))
    move = searched_move(position, ranking, networks, deals) if search else ranking.moves[0]
    if not view.must_pass:
        move = any_card_like(position.rounds, move, ties)
    return tuple(map(card_of, move))


def outlooks(
    view: View, chance: Random, moves: Sequence[Move], *, deals: int, tricks: int = 0
) -> dict[Move, Outlook]:
    """Empty if no deal agrees with the view."""
    position, networks = position_of(view), shipped()
    tricks = tricks or effort_for(position).tricks
    if not len(rounds := determinized(position, networks, deals, _generator(chance))):
        return {}
    outcomes = rolled_out(rounds, view.seat, _numbers(moves), networks, tricks)
    return dict(zip(moves, map(Outlook._make, outcomes.mean(0).tolist()), strict=True))


def moon_chance(view: View, move: Move, chance: Random) -> float:
    """The share of sampled deals in which the seat goes on from this move to take every point."""
    networks = shipped()
    rounds = determinized(position_of(view), networks, _MOON_DEALS, _generator(chance))
    if not (count := len(rounds)):
        return 0.0
    rounds = after(rounds, view.seat, _numbers([move] * count))
    while len(rounds) > count // 8 and not rounds.over:
        step(rounds, policy_of(networks))
        if not rounds.on_table:
            alone = rounds.penalties[:, view.seat] == rounds.penalties.sum(1)
            rounds = rounds.take(np.flatnonzero(alone))
    return len(rounds) / count if rounds.over else 0.0


def _generator(chance: Random) -> np.random.Generator:
    return np.random.default_rng(chance.getrandbits(64))


def _numbers(moves: Sequence[Move]) -> Array:
    return np.array([[number_of(card) for card in move] for move in moves])
