"""Gathers what the rating's benchmarks compare: a player's real results, and its graded rounds.

The results are against three hard opponents. The graded rounds come from whole games against
opponents of any strength, at whatever scores arise, as a person's would.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from copas import Game, Rules
from copas.bots.levels import choose
from copas.coach.analysis import Decision
from copas.coach.grading import real_choices
from tools.bench.lockstep import Player, by_view, leads, play_games
from tools.bench.styles import HARD, LIKE_NORMAL, by_logits

ROUNDS = 40  # A sample has so many rounds, from one batch of games against one field.
_GAMES = 10
_FIELD_TEMPERATURES = (0, 0.3, 0.6, 1.2, 2)


class TrueLead(NamedTuple):
    """Holds how many points a round a player really gains on three hard opponents."""

    points: float
    error: float  # The standard error.


def true_lead(player: Player, rounds: int, seed: int, *, needs_views: bool = False) -> TrueLead:
    field = by_logits(HARD, np.random.default_rng(seed))
    found = leads(player, field, rounds, seed * 100_000, needs_views=needs_views)
    return TrueLead(float(found.mean()), float(found.std() / len(found) ** 0.5))


def sample_rounds(player: Player, seed: int, players: int = 4) -> Iterator[list[Decision]]:
    """Yields the player's real choices in each of `ROUNDS` rounds. The seed picks the field."""
    random = np.random.default_rng([seed, players])
    temperature = _FIELD_TEMPERATURES[seed % len(_FIELD_TEMPERATURES)]
    field = (
        by_logits(HARD, random, temperature) if seed % 7 else by_logits(LIKE_NORMAL, random, 0.2)
    )
    games = [Game(Rules(players), seed * 1000 + number) for number in range(_GAMES)]
    for _, decisions in islice(play_games(games, player, field), ROUNDS):
        yield real_choices(decisions)


def level_player(level: str) -> Player:
    """Returns the real level, which needs views."""
    return by_view(lambda view: choose(level, view, 0))
