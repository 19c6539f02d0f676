"""Measures how well the rating tells the bots' levels apart, and whether its puzzles are sound."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from copas import Game, Rules
from copas.bots.learned.moves import estimate_card_costs
from copas.bots.levels import LEVELS, choose
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.grading import Grade, grade_decisions
from copas.coach.puzzles import MIN_PUZZLE_COST, find_puzzle_answers
from copas.coach.rating import GradedRound, estimate_skill
from tools.bench.games import play_round
from tools.bench.report import Options

COLUMNS = ("Measure", "Result")
RATED_LEVELS = LEVELS[:3]  # The expert is the standard, so its own moves cost nothing.
_ROUNDS_IN_A_TRIAL = 20
_DEALS_TO_CONFIRM_A_PUZZLE = 2000


class LevelRounds(NamedTuple):
    """Holds the rounds that one level played: their grades, and the points that it took."""

    graded: list[GradedRound]
    points: list[int]


def play_rounds(players: int, seed: int) -> Iterator[tuple[str, list[Decision], int]]:
    """Plays a game among the rated levels. Yields each one's decisions and points, by round."""
    game = Game(Rules(players), seed)
    levels = [RATED_LEVELS[(seed + seat) % 3] for seat in range(players)]
    while not game.over:
        before = game.view(0).scores
        moves = list(play_round(game, lambda view: choose(levels[view.seat], view, seed)))
        for seat in range(3):
            decisions = [Decision(view, move) for view, move in moves if view.seat == seat]
            yield levels[seat], decisions, game.scores[seat] - before[seat]


def grade(decisions: list[Decision]) -> list[Grade]:
    return grade_decisions(RoundAnalysis(decisions).decisions)


def grade_game(players: int, seed: int) -> list[tuple[str, GradedRound, int]]:
    return [
        (level, GradedRound.from_grades(0, players, grade(decisions)), points)
        for level, decisions, points in play_rounds(players, seed)
    ]


def rounds_by_level(pool: Executor, players: int, seeds: range) -> dict[str, LevelRounds]:
    rounds = {level: LevelRounds([], []) for level in RATED_LEVELS}
    for game in pool.map(partial(grade_game, players), seeds):
        for level, graded, points in game:
            rounds[level].graded.append(graded)
            rounds[level].points.append(points)
    return rounds


def rank_levels(rounds: dict[str, LevelRounds], trials: int) -> Iterator[tuple[str, str]]:
    """Draws a few of each level's rounds, again and again, and ranks the levels by them."""
    random = Random(0)
    by_rating = by_score = in_range = 0
    for _ in range(trials):
        skills, scores = [], []
        for graded, points in rounds.values():
            skills.append(estimate_skill(random.choices(graded, k=_ROUNDS_IN_A_TRIAL)))
            scores.append(sum(random.choices(points, k=_ROUNDS_IN_A_TRIAL)))
        by_rating += all(a.level < b.level for a, b in pairwise(skills))
        by_score += all(a > b for a, b in pairwise(scores))
        in_range += fmean(skill.low <= level <= skill.high for level, skill in enumerate(skills))
    yield "Easy, normal and hard in order, by rating", f"{by_rating / trials:.1%}"
    yield "Easy, normal and hard in order, by score", f"{by_score / trials:.1%}"
    yield "Ranges that hold the level's true rating", f"{in_range / trials:.1%}"


def check_puzzle(decisions: list[Decision]) -> bool | None:
    """Returns whether a deeper search confirms the round's puzzle, or None if it gives none."""
    grades = grade([each for each in decisions if not each.view.must_pass])
    worst = max(grades, key=lambda each: each.cost, default=None)
    answers = worst and worst.cost >= MIN_PUZZLE_COST and find_puzzle_answers(worst.decision)
    if not answers:
        return None
    view = worst.decision.view
    costs = estimate_card_costs(
        view, view.legal_cards, Random(3), _DEALS_TO_CONFIRM_A_PUZZLE, view.rules.hand_size
    )
    wrong_costs = [cost for card, (cost, _) in costs.items() if card not in answers]
    return min(wrong_costs) > max(costs[card][0] for card in answers)


def check_puzzles(seed: int) -> list[bool | None]:
    """Checks each round that easy or normal played in one game."""
    rounds = play_rounds(4, seed)
    return [check_puzzle(decisions) for level, decisions, _ in rounds if level != "hard"]


def run(options: Options) -> Iterator[tuple[str, str]]:
    games, trials, puzzle_games = (1, 100, 1) if options.short else (20, 20_000, 8)
    with ProcessPoolExecutor() as pool:
        yield from rank_levels(rounds_by_level(pool, 4, range(games)), trials)
        rounds = [each for game in pool.map(check_puzzles, range(puzzle_games)) for each in game]
    puzzles = [each for each in rounds if each is not None]
    yield "Rounds that give a puzzle", f"{len(puzzles)} of {len(rounds)}"
    yield "Puzzles that a deeper search confirms", f"{sum(puzzles)} of {len(puzzles)}"
