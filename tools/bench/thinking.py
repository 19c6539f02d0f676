"""Measures the processor time of a bot's move, of a hint, and of analysing a round."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import median

from copas import Game, Rules
from copas.bots.levels import choose
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.grading import grade_decisions
from copas.coach.hints import Adviser, preload_networks
from copas.coach.review import find_mistakes
from tools.bench.games import play_round, sample_positions
from tools.bench.report import Measurement, Options, latency_rows, milliseconds


def processor_times(work: Callable, cases: Iterable) -> list[float]:
    times = []
    for case in cases:
        started = time.thread_time()
        work(case)
        times.append(time.thread_time() - started)
    return times


def beginners_round(seed: int) -> list[Decision]:
    """Returns an easy bot's decisions among hard ones. Its many mistakes are slowest to analyse."""
    moves = play_round(
        Game(Rules(), seed), lambda view: choose("hard" if view.seat else "easy", view, 0)
    )
    return [Decision(view, move) for view, move in moves if view.seat == 0]


def analyse(decisions: list[Decision]) -> None:
    """Finds both the review's mistakes and the rating's grades, as the game does after a round."""
    analysis = RoundAnalysis(decisions)
    find_mistakes(analysis)
    grade_decisions(analysis.decisions)


def run(options: Options) -> Iterator[Measurement]:
    positions, hints, rounds = (6, 3, 1) if options.short else (400, 100, 12)
    preload_networks()
    views = list(islice(sample_positions(1000), positions))
    for level in ("normal", "hard"):
        times = processor_times(lambda view, level=level: choose(level, view, 0), views)
        yield Measurement(f"A move by {level}, median", milliseconds(median(times)))
    times = processor_times(lambda view: choose("expert", view, 0), views)
    yield from latency_rows("A move by expert", times)
    times = processor_times(lambda view: Adviser(view).hint(), views[:: positions // hints])
    yield Measurement("A hint, median", milliseconds(median(times)))
    times = processor_times(analyse, map(beginners_round, range(rounds)))
    yield Measurement("Analysing a round, median", milliseconds(median(times)))
