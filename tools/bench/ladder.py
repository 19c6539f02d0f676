"""Plays whole games in which one simulated player sits alone against three of the easy level."""

from collections.abc import Iterator
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

import numpy as np

from copas import Game, Rules, View
from copas.bots.heuristic import tuning
from copas.bots.learned.sampled_play import moves_by
from copas.bots.levels import choose
from copas.rules.cards import Move
from copas.rules.scoring import MOON_POINTS
from tools.bench.arena_player import arena_bot
from tools.bench.frozen_players import novice_move
from tools.bench.lockstep import Player, by_view, play_games
from tools.bench.report import Options
from tools.bench.styles import scripted
from tools.training.scripted_players import shooter

COLUMNS = ("Player", "Games", "Lead over easy", "Games won", "Rounds with the player's moon")
SEED = 6_000_000  # Easy was tuned on other deals.
_GAMES, _NOVICE_GAMES = 300, 1500
_Z = 1.96  # Standard errors in a 95% margin.


def plain_shooter() -> Player:
    """Returns a player who passes low and takes every trick it can, until another seat scores."""
    random = np.random.default_rng(SEED)
    return lambda turns: moves_by(scripted(shooter), turns.rounds, turns.seat, random)


def skilled_shooter_move(view: View) -> Move:
    """Returns normal's move if it went for every moon that had any chance."""
    with patch.multiple(
        tuning, MOON_PASS_THRESHOLD=-1, MOON_PLAY_THRESHOLD=0, MOON_GAMBLE_THRESHOLD=0
    ):
        return choose("normal", view, SEED)


def row(name: str, player: Player, count: int) -> tuple[str, ...]:
    games = [Game(Rules(), SEED + number) for number in range(count)]
    rounds, moons, before = [0] * count, 0, [game.scores for game in games]
    for table, _ in play_games(games, player, by_view(lambda view: choose("easy", view, SEED))):
        points = list(map(sub, games[table].scores, before[table]))
        before[table] = games[table].scores
        rounds[table] += 1
        moons += min(points[1:]) - points[0] >= MOON_POINTS
    won = fmean((0 in game.winners) / len(game.winners) for game in games)
    lead, moon_share = _lead(games, rounds), f"{moons / sum(rounds):.1%}"
    return name, f"{count:,}", lead, _share_with_interval(won, count), moon_share


def _lead(games: list[Game], rounds: list[int]) -> str:
    """Formats the lead in a round. A game is one sample, since its points decide its length."""
    leads = [fmean(game.scores[1:]) - game.scores[0] for game in games]
    mean = sum(leads) / sum(rounds)
    errors = [lead - mean * count for lead, count in zip(leads, rounds, strict=True)]
    margin = _Z * stdev(errors) * sqrt(len(games)) / sum(rounds)
    return f"{mean:z.1f} ({mean - margin:z.1f} to {mean + margin:z.1f})"


def _share_with_interval(share: float, count: int) -> str:
    """Formats a share with Wilson's interval, which is also true of a share near 0."""
    pull = _Z**2 / count
    middle = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return f"{share:.0%} ({middle - margin:z.0%} to {middle + margin:.0%})"


def run(options: Options) -> Iterator[tuple[str, ...]]:
    games, novice_games = (2, 2) if options.short else (_GAMES, _NOVICE_GAMES)
    rng = Random(SEED)
    yield row("The novice", by_view(lambda view: novice_move(view, rng)), novice_games)
    yield row("A plain shooter", plain_shooter(), games)
    yield row("A skilled shooter", by_view(skilled_shooter_move), games)
    if options.arena:
        with arena_bot(options.arena, "rule") as rule_move:
            yield row("The arena's rule bot", by_view(rule_move), games)
