"""Plays games among mixed levels, and tries a move on the deal that was really dealt.

Everything here runs in the real `Game`, with each seat's real level. It shares no sampler and no
simulator with the coach, so a fault in those cannot confirm itself.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import count
from random import Random
from statistics import fmean
from typing import NamedTuple

from copas import Game, Rules, View
from copas.bots.levels import choose
from copas.rules.cards import Move
from copas.table.moves import make_move
from tools.bench.games import play_round

_LEVELS = ("easy", "normal", "hard")
_PLAYS_ON_AS = "hard"  # The advised seat's own level, after the move that is tried.


class TruePosition(NamedTuple):
    """A seat's turn, with the whole game behind its view."""

    view: View
    played: Move  # The move that the seat's own level went on to make.
    game: Game
    levels: tuple[str, ...]  # By seat.


def true_rounds(
    seed: int, tables: Sequence[Rules], among: Sequence[str] = _LEVELS
) -> Iterator[list[TruePosition]]:
    """Yields the turns of round after round, from whole games at each of the tables in turn."""
    for number in count():
        rules = tables[number % len(tables)]
        levels = tuple(Random(seed + number).choices(among, k=rules.players))
        game = Game(rules, seed=seed + number)
        while not game.over:
            moves = play_round(game, _choices_of(levels))
            yield [TruePosition(view, move, copy(game), levels) for view, move in moves]


def points_below_table(position: TruePosition, move: Move) -> float:
    """Plays the round on, and returns how far under the table's mean the seat's points were."""
    points = _round_points(position, move)
    return fmean(points) - points[position.view.seat]


def points_below_leader(position: TruePosition, move: Move, leader: int) -> float:
    points = _round_points(position, move)
    return points[leader] - points[position.view.seat]


def wins_game(position: TruePosition, move: Move) -> bool:
    return position.view.seat in _play_on(position, move, to_the_end=True).winners


def _round_points(position: TruePosition, move: Move) -> list[int]:
    after = _play_on(position, move, to_the_end=False)
    return [now - before for now, before in zip(after.scores, position.view.scores, strict=True)]


def _play_on(position: TruePosition, move: Move, *, to_the_end: bool) -> View:
    """Makes the move, and returns the seat's view after the round or after the game."""
    game, seat, levels = copy(position.game), position.view.seat, list(position.levels)
    levels[seat] = _PLAYS_ON_AS
    make_move(game, seat, move)
    while not game.over and (
        to_the_end or game.view(seat).round_number == position.view.round_number
    ):
        list(play_round(game, _choices_of(levels)))
    return game.view(seat)


def _choices_of(levels: Sequence[str]):
    return lambda view: tuple(sorted(choose(levels[view.seat], view, 0)))
