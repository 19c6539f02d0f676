"""Measures the rating and the puzzles on the levels' own games."""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from random import Random
from statistics import fmean

from copas import Game, Rules
from copas.bots.levels import LEVELS, choose
from copas.coach import rating
from copas.coach.analysis import Decision
from copas.coach.grading import PARTS_OF_PLAY, grade_decisions
from copas.coach.puzzles import MIN_PUZZLE_COST, find_puzzle_answers
from copas.table.record import make_move

RATED = LEVELS[:3]
ROUNDS, TRIALS = 20, 20_000


def played_rounds(players, seed):
    """A game among the three levels. Yields a seat's level, decisions and points for each round."""
    game, levels = Game(Rules(players), seed), [RATED[(seed + at) % 3] for at in range(players)]
    while not game.over:
        start, made = game.view(0), defaultdict(list)
        while not game.over and game.view(0).round_number == start.round_number:
            view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
            made[view.seat].append(Decision(view, choose(levels[view.seat], view, seed)))
            make_move(game, view.seat, made[view.seat][-1].move)
        for seat in range(3):
            yield levels[seat], made[seat], game.scores[seat] - start.scores[seat]


def graded_game(players, seed):
    return [
        (level, rating.GradedRound.from_grades(0, players, grade_decisions(made)), points)
        for level, made, points in played_rounds(players, seed)
    ]


def by_level(pool, players, seeds):
    found = {level: [] for level in RATED}
    for game in pool.map(graded_game, [players] * len(seeds), seeds):
        for level, graded, points in game:
            found[level].append((graded, points))
    return {level: tuple(zip(*pairs, strict=True)) for level, pairs in found.items()}


def fit(pool, games):
    """Prints the constants for copas/coach/rating.py."""
    tables = {
        n: by_level(pool, n, range(1000, 1000 + games // (1 if n == 4 else 5)))
        for n in rating.TABLE_SIZE_FACTORS
    }
    middling = {n: table["easy"][0] + table["normal"][0] for n, table in tables.items()}
    for part in PARTS_OF_PLAY:
        met = [each.costs[part] for each in middling[4] if part in each.costs]
        total = sum(rating.error_weight(part, cost) for cost, _ in met)
        rating.TYPICAL_ERROR_WEIGHTS[part] = round(total / sum(count for _, count in met), 2)
    for players, rounds in middling.items():
        rating.TABLE_SIZE_FACTORS[players] *= rating.estimate_skill(rounds).weight
    ladder = [
        rating.estimate_skill([r for t in tables.values() for r in t[level][0]]) for level in RATED
    ]
    print("USUAL =", rating.TYPICAL_ERROR_WEIGHTS)
    print(
        "BY_TABLE =",
        {players: round(scale, 2) for players, scale in rating.TABLE_SIZE_FACTORS.items()},
    )
    print("LADDER =", (*(round(each.weight, 2) for each in ladder), 0.0))


def check(pool, games, players):
    """Each trial draws 20 of each level's rounds afresh."""
    found, chance = by_level(pool, players, range(games)), Random(0)
    by_rating = by_score = covered = 0
    for _ in range(TRIALS):
        drawn = [[chance.choices(each, k=ROUNDS) for each in found[level]] for level in RATED]
        standings = [rating.estimate_skill(rounds) for rounds, _ in drawn]
        by_rating += all(a.level < b.level for a, b in pairwise(standings))
        by_score += all(sum(a[1]) > sum(b[1]) for a, b in pairwise(drawn))
        covered += fmean(each.low <= rung <= each.high for rung, each in enumerate(standings))
    for level, (rounds, points) in found.items():
        rung = rating.estimate_skill(rounds).level
        print(f"{level}: {len(rounds)} rounds, rung {rung:.2f}, {fmean(points):.1f} points a round")
    print(f"In order: by rating {by_rating / TRIALS:.1%}, by score {by_score / TRIALS:.1%}")
    print(f"The range holds the level's own rung in {covered / TRIALS:.1%}")


def puzzles_of(seed):
    """For each round of easy and normal: whether it gave a puzzle, and a second search agrees."""
    from copas.bots.learned.moves import estimate_card_costs

    found = []
    for level, made, _ in played_rounds(4, seed):
        if level == "hard":
            continue
        cards = grade_decisions(each for each in made if not each.view.must_pass)
        worst = max(cards, key=lambda each: each.cost, default=None)
        right = worst and worst.cost >= MIN_PUZZLE_COST and find_puzzle_answers(worst.decision)
        if not right:
            found.append(None)
            continue
        view = worst.decision.view
        costs = estimate_card_costs(view, view.legal_cards, Random(3), 2000, view.rules.hand_size)
        wrong = [cost for card, (cost, _) in costs.items() if card not in right]
        found.append(min(wrong) > max(costs[card][0] for card in right))
    return found


def main():
    parser = argparse.ArgumentParser("python -m tools.bench.rating", description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--fit", action="store_true", help="find the ladder, on other seeds")
    parser.add_argument("--puzzles", action="store_true", help="search each puzzle again")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        if args.fit:
            fit(pool, args.games)
        elif args.puzzles:
            rounds = [each for game in pool.map(puzzles_of, range(args.games)) for each in game]
            made = [each for each in rounds if each is not None]
            print(f"{len(rounds)} rounds gave {len(made)} puzzles, and {sum(made)} were confirmed")
        else:
            check(pool, args.games, args.players)


if __name__ == "__main__":
    main()
