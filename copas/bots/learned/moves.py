"""What the rest of the game asks of the networks. A seat's view is all that goes in."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from copas.bots.learned.bits import Array, card_of, number_of
from copas.bots.learned.networks import shipped
from copas.bots.learned.options import any_card_like
from copas.bots.learned.playing import policy_of, step
from copas.bots.learned.policy import liked_moves
from copas.bots.learned.position import position_of
from copas.bots.learned.rollouts import after, imagined, tried
from copas.bots.learned.search import effort_for, searched_move
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View

Move = tuple[Card, ...]

_PLAY_TRIALS, _PASS_TRIALS, _FEWEST_DEALS = 1024, 8192, 16
_MOON_DEALS = 32


class Outlook(NamedTuple):
    """What a seat can expect of a move, by the round's end."""

    points: float  # Added to its own score, with those that it has taken already.
    worth: float  # Towards winning the game, on the scale of points. More is better.


def learned_move(view: View, chance: Random, *, search: bool) -> Move:
    if len(view.legal_cards) == 1:
        return view.legal_cards
    position, networks = position_of(view), shipped()
    ties, deals = _generator(chance), _generator(chance)
    liked = liked_moves(position, networks)
    move = searched_move(position, liked, networks, deals) if search else liked.moves[0]
    if not view.must_pass:
        move = any_card_like(position.rounds, move, ties)
    return tuple(map(card_of, move))


def outlooks(
    view: View, chance: Random, moves: Sequence[Move] = (), *, deals: int = 0, tricks: int = 0
) -> dict[Move, Outlook]:
    """For those moves, or every allowed one. Empty if no deal agrees with the view."""
    position, networks = position_of(view), shipped()
    allowed = combinations(view.hand, CARDS_PASSED) if view.must_pass else zip(view.legal_cards)
    moves, effort = moves or list(allowed), effort_for(position)
    trials = _PASS_TRIALS if view.must_pass else _PLAY_TRIALS
    count = deals or min(effort.deals, max(_FEWEST_DEALS, trials // len(moves)))
    if not len(rounds := imagined(position, networks, count, _generator(chance))):
        return {}
    outcomes = tried(rounds, view.seat, _numbers(moves), networks, tricks or effort.tricks)
    return {
        move: Outlook(points, worth)
        for move, (worth, points) in zip(moves, outcomes.mean(0).tolist(), strict=True)
    }


def moon_chance(view: View, move: Move, chance: Random) -> float:
    """The share of imagined deals in which the seat goes on from this move to take every point."""
    networks = shipped()
    if not len(rounds := imagined(position_of(view), networks, _MOON_DEALS, _generator(chance))):
        return 0.0
    count = len(rounds)
    rounds = after(rounds, view.seat, _numbers([move] * count))
    while len(rounds) > count // 8 and not rounds.over:
        step(rounds, policy_of(networks))
        if not rounds.place:
            alone = rounds.penalties[:, view.seat] == rounds.penalties.sum(1)
            rounds = rounds.take(np.flatnonzero(alone))
    return len(rounds) / count if rounds.over else 0.0


def _generator(chance: Random) -> np.random.Generator:
    return np.random.default_rng(chance.getrandbits(64))


def _numbers(moves: Sequence[Move]) -> Array:
    return np.array([[number_of(card) for card in move] for move in moves])
