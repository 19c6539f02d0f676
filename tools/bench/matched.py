"""Measures how often players from the novice to hard win against the matched level.

Each player has several careers, which start with no rating. Every round is graded, and each game's
opponents are set from the rating so far, by the code that does this for a person. The careers are
played side by side in `lockstep`, where the opponents draw from the same policy as the real level.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from copas import Game, Rules
from copas.bots.learned.bits import Array
from copas.bots.learned.options import CardOptions
from copas.bots.learned.sampled_play import moves_by, with_noise
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.matched import temperature_for
from copas.coach.grading import grade_round
from copas.coach.rating import rating_of
from tools.bench.arena_player import arena_bot
from tools.bench.frozen_players import first_easy, novice
from tools.bench.lockstep import Player, Turns, by_view, play_games
from tools.bench.rating_samples import level_player
from tools.bench.report import Options
from tools.bench.styles import HARD

COLUMNS = ("Player", "Median rating", "Games won, of the first five", "From the sixth game on")
PLAYERS = ("The novice", "First easy", "The arena's rule bot", "Normal", "Hard")
_CAREERS, _FIRST_GAMES, _LATER_GAMES = 25, 5, 16
_SEED = 20_000_000  # The temperatures were fitted on other deals, and other players.


class GameResult(NamedTuple):
    """Holds whether a game was won, and the rating that its opponents were matched to."""

    is_won: bool
    rating: int | None


def matched_field(ratings: list[int | None], random: np.random.Generator) -> Player:
    """Returns opponents who are matched, at each table, to that table's rating."""
    temperatures = np.array([temperature_for(rating) for rating in ratings]).clip(1e-6)

    def play(turns: Turns) -> Array:
        def scaled(rounds: SimulatedRounds, options: CardOptions) -> Array:
            tables = turns.tables[options.tables[options.decision]]
            return HARD(rounds, options) / temperatures[tables]

        return moves_by(with_noise(scaled, 1, random), turns.rounds, turns.seat, random)

    return play


def careers(arena: Path, name: str) -> Iterator[list[GameResult]]:
    """Yields the results of the player's first game in each career, then its second, and so on."""
    seed = _SEED + 10_000 * PLAYERS.index(name)
    random, grades = np.random.default_rng(seed), [[] for _ in range(_CAREERS)]
    with arena_bot(arena, "rule") as rule:
        levels = map(level_player, ("normal", "hard"))
        player = (novice(random), first_easy(random), by_view(rule), *levels)[PLAYERS.index(name)]
        for number in range(_FIRST_GAMES + _LATER_GAMES):
            ratings = [(rating := rating_of(each)) and rating.value for each in grades]
            games = [Game(Rules(), seed + number * _CAREERS + n) for n in range(_CAREERS)]
            for career, decisions in play_games(games, player, matched_field(ratings, random)):
                grades[career] += filter(None, [grade_round(decisions, number, "game")])
            yield [GameResult(0 in g.winners, r) for g, r in zip(games, ratings, strict=True)]


def row(name: str, results: list[list[GameResult]]) -> tuple[str, ...]:
    def wins(games: list[GameResult]) -> str:
        share = fmean(each.is_won for each in games)
        margin = 1.96 * (share * (1 - share) / len(games)) ** 0.5
        return f"{share:.0%} ±{100 * margin:.0f} of {len(games)}"

    first, later = (
        [each for games in part for each in games]
        for part in (results[:_FIRST_GAMES], results[_FIRST_GAMES:])
    )
    return name, f"{median(each.rating for each in later):.0f}", wins(first), wins(later)


def measure(options: Options, name: str) -> tuple[str, ...]:
    count = _FIRST_GAMES + (1 if options.short else _LATER_GAMES)
    return row(name, list(islice(careers(options.arena, name), count)))


def run(options: Options) -> Iterator[tuple[str, ...]]:
    with ProcessPoolExecutor() as pool:
        yield from pool.map(partial(measure, options), PLAYERS)
