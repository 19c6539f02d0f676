"""Measures whether a review finds a blunder that is planted in a round of expert play."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean

from copas import Game, View
from copas.bots.learned.full_rollouts import roll_out_to_end
from copas.bots.levels import choose
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.hints import Adviser
from copas.coach.review import find_mistakes
from copas.rules.cards import Move
from copas.table.moves import make_move
from tools.bench.games import TABLES, play_round
from tools.bench.report import Options

COLUMNS = ("Measure", "Result")
_DEALS_FOR_A_BLUNDER = 128
_BLUNDER_POINTS = 3.0
_TRIES_AT_A_BLUNDER = 10


def play_first_round(game: Game, own_move: Callable[[View], Move]) -> list[tuple[Decision, Game]]:
    """Plays seat 0 among hard bots. Returns each of its decisions, with the game just before it."""
    if game.view(0).round_number > 1:
        return []
    moves = play_round(game, lambda view: choose("hard", view, 0) if view.seat else own_move(view))
    return [(Decision(view, move), copy(game)) for view, move in moves if view.seat == 0]


def points_lost(view: View, good: Move, bad: Move, random: Random) -> float:
    """Plays the round out to its end, so that the review's value network has no say."""

    def points_above_mean(rollout) -> float:
        players, has_jack = view.rules.players, view.rules.jack_of_diamonds
        table_total = 26 * (1 if rollout.shooter is None else players - 1) - 10 * has_jack
        return rollout.points - table_total / players

    better, worse = roll_out_to_end(view, [good, bad], random, _DEALS_FOR_A_BLUNDER)
    if not better:
        return 0
    return fmean(map(points_above_mean, worse)) - fmean(map(points_above_mean, better))


def plant_blunder(game: Game, random: Random) -> tuple[list[Decision], int] | None:
    """Plays an expert's round but for one random move that loses points, if it finds one.

    Returns the round's decisions, and the index of the blunder among them.
    """
    played = play_first_round(game, lambda view: Adviser(view).best)
    decisions = [decision for decision, _ in played]
    choices = [index for index, each in enumerate(decisions) if len(each.view.legal_cards) != 1]
    for index in random.choices(choices, k=_TRIES_AT_A_BLUNDER):
        (view, good), before = played[index]
        bad = tuple(sorted(random.sample(view.legal_cards or view.hand, len(good))))
        if bad != good and points_lost(view, good, bad, random) >= _BLUNDER_POINTS:
            make_move(before, 0, bad)
            rest = play_first_round(before, partial(choose, "expert", seed=0))
            return [*decisions[:index], Decision(view, bad), *(each for each, _ in rest)], index
    return None


def run(options: Options) -> Iterator[tuple[str, str]]:
    rounds = 2 if options.short else 48
    planted = found = others = 0
    for seed, rules in zip(range(rounds), cycle(TABLES)):
        if blunder := plant_blunder(Game(rules, seed), Random(seed)):
            decisions, index = blunder
            named = {mistake.decision for mistake in find_mistakes(RoundAnalysis(decisions))}
            planted += 1
            found += index in named
            others += len(named - {index})
    yield "Planted blunders that the review names", f"{found} of {planted}"
    yield "Other moves that those reviews name", str(others)
