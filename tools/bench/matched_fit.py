"""Fits the matched level's temperatures. Run it after a change to the networks or to the rating.

At each temperature, made-up players of about the right strength play whole games against it. A line
through their shares of wins gives the rating that wins one game in three.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from copas import Game, Rules
from copas.coach.rating import rating_at_lead
from tools.bench.lockstep import play_games
from tools.bench.rating_samples import true_lead
from tools.bench.report import Options
from tools.bench.styles import HARD, by_logits, made_up_style

COLUMNS = ("Temperature", "Its own rating", "The rating that wins a third of games against it")
TEMPERATURES = (0.0, 0.2, 0.4, 0.7, 1.0, 1.5, 2.2, 3.5)
_STYLES, _RIVALS, _GAMES = 160, 14, 60
_LIKELY_LEAD = 0.8  # In points a round. About this much wins a third of games.


def lead_of_style(seed: int) -> float:
    return true_lead(made_up_style(seed), 1200, seed).points


def share_of_wins(seed: int, temperature: float, count: int) -> float:
    games = [Game(Rules(), 1_000_000 + seed * count + number) for number in range(count)]
    field = by_logits(HARD, np.random.default_rng(seed), temperature)
    for _ in play_games(games, made_up_style(seed), field):
        pass
    return float(np.mean([0 in game.winners for game in games]))


def trial(leads: np.ndarray, games: int, temperature: float) -> tuple[float, np.ndarray]:
    """Returns the temperature's own lead over hard, and each rival's lead and share of wins."""
    own = true_lead(by_logits(HARD, np.random.default_rng(0), temperature), 4000, 0).points
    rivals = np.argsort(abs(leads - own - _LIKELY_LEAD))[:_RIVALS].tolist()
    return own, np.array([(leads[s], share_of_wins(s, temperature, games)) for s in rivals])


def rows(trials: list[tuple[float, np.ndarray]]) -> Iterator[tuple[str, ...]]:
    # One slope serves all. Each temperature's rivals are too alike to give their own.
    means = [results.mean(0) for _, results in trials]
    centred = np.vstack([results - results.mean(0) for _, results in trials])
    wins_per_point = np.polyfit(*centred.T, 1)[0]
    for temperature, (own, _), (lead, wins) in zip(TEMPERATURES, trials, means, strict=True):
        fitting = lead + (1 / 3 - wins) / wins_per_point
        yield str(temperature), str(rating_at_lead(own)), str(rating_at_lead(fitting))


def run(options: Options) -> Iterator[tuple[str, ...]]:
    with ProcessPoolExecutor() as pool:
        leads = np.array(list(pool.map(lead_of_style, range(8 if options.short else _STYLES))))
        games = 4 if options.short else _GAMES
        return rows(list(pool.map(partial(trial, leads, games), TEMPERATURES)))
