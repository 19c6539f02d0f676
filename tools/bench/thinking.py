"""Measures the processor time of a bot's move, of a hint, and of analysing a round."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from statistics import median

from copas import Game, Rules, View
from copas.bots.levels import LEVELS, PERSON, choose
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.grading import grade_round
from copas.coach.hints import Adviser, preload_networks
from copas.coach.puzzles import costliest_card
from copas.coach.review import find_mistakes
from copas.narration import hints
from copas.narration.language import Language
from copas.narration.words import Words, opponent_names
from tools.bench.games import TABLES, play_round, sample_positions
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
    """Finds the review's mistakes, the puzzle and the grade, as the game does after a round."""
    analysis = RoundAnalysis(decisions)
    find_mistakes(analysis)
    costliest_card(analysis.decisions)
    grade_round(decisions, 0, "game")


def first_choices(seed: int) -> Iterator[View]:
    """Yields a pass and an early lead at each table. Their many moves make hints slowest."""
    for number, rules in enumerate(TABLES):
        moves = play_round(Game(rules, seed + number), lambda view: choose("hard", view, 0))
        views = (view for view, _ in moves)
        yield next(views)
        yield next(view for view in views if view.tricks and not view.trick)


def hint_times(views: Iterable[View]) -> list[float]:
    """Times each hint from the view to its words, against each level in turn."""
    language, levels = Language("en", lambda command: "enter"), cycle(LEVELS)

    def give_hint(view: View) -> None:
        players, level = view.rules.players, next(levels)
        seats = tuple(PERSON if seat == view.seat else level for seat in range(players))
        words = Words(language, False, view.seat, opponent_names(language, players))
        hints.hint(words, Adviser(view, seats).hint())

    return processor_times(give_hint, views)


def run(options: Options) -> Iterator[Measurement]:
    positions, hinted, deals, rounds = (6, 3, 0, 1) if options.short else (400, 100, 3, 12)
    preload_networks()
    views = list(islice(sample_positions(1000), positions))
    for level in ("normal", "hard"):
        times = processor_times(lambda view, level=level: choose(level, view, 0), views)
        yield Measurement(f"A move by {level}, median", milliseconds(median(times)))
    times = processor_times(lambda view: choose("expert", view, 0), views)
    yield from latency_rows("A move by expert", times)
    times = hint_times(views[:: positions // hinted])
    yield Measurement("A hint, median", milliseconds(median(times)))
    times += hint_times(view for seed in range(deals) for view in first_choices(1000 * seed))
    yield Measurement("A hint, slowest", milliseconds(max(times)))
    times = processor_times(analyse, map(beginners_round, range(rounds)))
    yield Measurement("Analysing a round, median", milliseconds(median(times)))
