"""What the rest of the game asks of the networks. A seat's view is all that goes in."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from copas.bots.learned.bits import card_of, number_of
from copas.bots.learned.instinct import liked_moves
from copas.bots.learned.networks import shipped
from copas.bots.learned.options import any_card_like, cards_like
from copas.bots.learned.position import position_of
from copas.bots.learned.search import effort_for, searched_move
from copas.bots.learned.trials import imagined, tried
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View

Move = tuple[Card, ...]

_PLAY_TRIALS, _PASS_TRIALS, _FEWEST_DEALS = 1024, 8192, 16


class Outlook(NamedTuple):
    """What a seat can expect of a move, by the round's end."""

    points: float  # Added to its own score, with those that it has taken already.
    worth: float  # Towards winning the game, on the scale of points. More is better.


def learned_move(view: View, chance: Random, *, search: bool) -> Move:
    if len(view.legal_cards) == 1:
        return view.legal_cards
    position, networks = position_of(view), shipped()
    ties, deals = (np.random.default_rng(chance.getrandbits(64)) for _ in range(2))
    liked = liked_moves(position, networks)
    move = searched_move(position, liked, networks, deals) if search else liked.moves[0]
    if not view.must_pass:
        move = any_card_like(position.rounds, move, ties)
    return tuple(map(card_of, move))


def outlooks(view: View, chance: Random, passes: Sequence[Move] = ()) -> dict[Move, Outlook]:
    """For every allowed move, or for those passes only. Empty if no deal agrees with the view."""
    position, networks = position_of(view), shipped()
    if view.must_pass:
        alike = [[move] for move in passes or combinations(view.hand, CARDS_PASSED)]
        trials = _PASS_TRIALS
    else:
        cards = liked_moves(position, networks).moves[:, 0]
        flags = cards_like(position.rounds.take(np.zeros_like(cards)), cards)
        alike = [[(card_of(card),) for card in np.flatnonzero(row)] for row in flags]
        trials = _PLAY_TRIALS
    effort = effort_for(position)
    count = min(effort.deals, max(_FEWEST_DEALS, trials // len(alike)))
    deals = imagined(position, networks, count, np.random.default_rng(chance.getrandbits(64)))
    if not len(deals):
        return {}
    moves = np.array([[number_of(card) for card in same[0]] for same in alike])
    means = tried(deals, position.seat, moves, networks, effort.tricks).mean(0).tolist()
    return {
        move: Outlook(points, worth)
        for same, (worth, points) in zip(alike, means, strict=True)
        for move in same
    }
