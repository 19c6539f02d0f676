"""Checks the rating against the real results of players that it was not fitted on.

Each trial rates a player from 40 of its rounds, with the code that rates a person.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from copas.coach.grade_book import GradedRound
from copas.coach.grading import grade_round
from copas.coach.rating import PER_POINT, Rating, rating_at_lead, rating_of
from tools.bench.arena_player import arena_bot
from tools.bench.frozen_players import first_easy, novice
from tools.bench.lockstep import Player, by_view
from tools.bench.rating_samples import ROUNDS, level_player, sample_rounds, true_lead
from tools.bench.report import Options
from tools.bench.styles import (
    HARD,
    at_random,
    by_logits,
    by_part,
    made_up_style,
    moon_happy,
    with_lapses,
)

COLUMNS = ("Player or measure", "Real result, as a rating", "Rating, or the measure's result")
_SEED = 5000  # The fit uses seeds below 1000.
_MADE_UP, _AT_EACH_OTHER_SIZE = 16, 12
_SAMPLES, _TRUE_ROUNDS, _TRIALS = 3, 3200, 1000
_A_POINT_APART = (0.75, 1.25)
_WEAKEST = -10  # In points a round behind hard. The novice is 8 behind.


class Basics(NamedTuple):
    """Holds the players from which the named ones are put together."""

    rule: Player
    net: Player
    hard: Player
    random: np.random.Generator

    def lapsing(self, player: Player, share: float) -> Player:
        return with_lapses(player, at_random(self.random), share, self.random)


def _with_pass(passer: Player, player: Player) -> Player:
    return by_part(passer, player, player, player)


NAMED: dict[str, Callable[[Basics], Player]] = {
    "Hard": lambda basics: basics.hard,
    "Hard, passing its three highest cards": lambda b: _with_pass(first_easy(b.random), b.hard),
    "The arena's network": lambda basics: basics.net,
    "The network, with a tenth of its moves at random": lambda b: b.lapsing(b.net, 0.1),
    "The network, with a third at random": lambda b: b.lapsing(b.net, 1 / 3),
    "The arena's rule bot": lambda basics: basics.rule,
    "The rule bot, with a fifth at random": lambda b: b.lapsing(b.rule, 0.2),
    "The rule bot, shooting with six high cards": lambda b: moon_happy(b.rule, 6, b.random),
    "First easy, with hard's pass": lambda b: _with_pass(b.hard, first_easy(b.random)),
    "The novice": lambda basics: novice(basics.random),
    "Easy": lambda _: level_player("easy"),
    "Always going for the moon": lambda b: moon_happy(b.hard, 0, b.random),
}


class CheckedPlayer(NamedTuple):
    """Holds a player's true lead over hard, and its graded rounds."""

    name: str
    lead: float
    error: float
    rounds: list[GradedRound]


def _graded(player: Player, seeds: range, players: int = 4) -> list[GradedRound]:
    rounds = (each for seed in seeds for each in sample_rounds(player, seed, players))
    return [graded for each in rounds if (graded := grade_round(each, 0, "game"))]


def named_player(arena: Path, name: str) -> CheckedPlayer:
    seed = _SEED + _SAMPLES * list(NAMED).index(name)
    random = np.random.default_rng(seed)
    with arena_bot(arena, "rule") as rule, arena_bot(arena, "net") as net:
        player = NAMED[name](Basics(by_view(rule), by_view(net), by_logits(HARD, random), random))
        truth = true_lead(player, _TRUE_ROUNDS, seed, needs_views=True)
        return CheckedPlayer(name, *truth, _graded(player, range(seed, seed + _SAMPLES)))


def made_up_player(number: int, players: int = 4) -> CheckedPlayer:
    seed = 2 * _SEED + _SAMPLES * number
    player, samples = made_up_style(seed), _SAMPLES if players == 4 else 1
    truth = true_lead(player, _TRUE_ROUNDS, seed)
    return CheckedPlayer("", *truth, _graded(player, range(seed, seed + samples), players))


def _trials(player: CheckedPlayer, random: Random) -> list[Rating]:
    count = min(ROUNDS, len(player.rounds))
    return [rating_of(random.sample(player.rounds, count)) for _ in range(_TRIALS)]


def measures(players: Sequence[CheckedPlayer]) -> Iterator[tuple[str, str]]:
    random = Random(0)
    rated = sorted((each.lead, _trials(each, random)) for each in players if each.lead > _WEAKEST)
    orders = [
        (high - low, fmean((b.value > a.value) + (b.value == a.value) / 2 for a, b in trials))
        for (low, worse), (high, better) in combinations(rated, 2)
        for trials in [zip(worse, better, strict=True)]
    ]
    near = [right for gap, right in orders if _A_POINT_APART[0] <= gap <= _A_POINT_APART[1]]
    apart = [right for gap, right in orders if gap >= 1]
    yield f"The {len(near)} pairs about a point apart, rightly ordered", f"{fmean(near):.0%}"
    yield f"The {len(apart)} pairs a point or more apart, rightly ordered", f"{fmean(apart):.0%}"
    holds = fmean(r.low <= rating_at_lead(lead) <= r.high for lead, each in rated for r in each)
    yield f"Ranges of the {len(rated)} players that hold the truth", f"{holds:.0%}"
    widths = [fmean(r.high - r.low for r in each) / 2 / PER_POINT for _, each in rated]
    yield "The range, in points each way", f"{min(widths):.1f} to {max(widths):.1f}"


def rows(by_size: dict[int, list[CheckedPlayer]]) -> Iterator[tuple[str, str, str]]:
    for each in by_size[4]:
        if each.name:
            real = f"{rating_at_lead(each.lead)} ±{round(1.96 * PER_POINT * each.error, -1):.0f}"
            yield each.name, real, str(_rating_from_all(each))
    for measure, result in measures(by_size[4]):
        yield measure, "", result
    for size, players in sorted(by_size.items()):
        gaps = [_rating_from_all(p) - rating_at_lead(p.lead) for p in players if p.lead > _WEAKEST]
        result = f"{fmean(gaps):+.0f} ±{1.96 * np.std(gaps, ddof=1) / len(gaps) ** 0.5:.0f}"
        yield f"Mean error of a rating from games with {size} players", "", result


def _rating_from_all(player: CheckedPlayer) -> int:
    rounds = player.rounds
    return rating_at_lead(sum(each.lead for each in rounds) / sum(each.stake for each in rounds))


def run(options: Options) -> Iterator[tuple[str, str, str]]:
    with ProcessPoolExecutor() as pool:
        by_size = {4: list(pool.map(made_up_player, range(_MADE_UP)))}
        if not options.short:
            by_size[4] += pool.map(partial(named_player, options.arena), NAMED)
            for size in (3, 5, 6):
                at_size = partial(made_up_player, players=size)
                by_size[size] = list(pool.map(at_size, range(_AT_EACH_OTHER_SIZE)))
    return rows(by_size)
