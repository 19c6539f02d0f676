"""Measures hints and reviews, at every table in turn. Run: python -m tools.measure_coach"""

import argparse
import time
from collections import defaultdict
from copy import copy
from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean, median, quantiles, stdev

from copas import Game, Rules
from copas.bots.levels import choose
from copas.coach.hints import hint, warm_up
from copas.coach.reasons import NO_SINGLE_FACT
from copas.coach.review import Decision, review
from copas.table.record import make_move

TABLES = [
    *(Rules(), Rules(3), Rules(jack_of_diamonds=True), Rules(5), Rules()),
    *(Rules(6), Rules(6, deck="no-twos"), Rules(6, deck="jokers")),
]
BLUNDER = 3.0  # Points lost.
TRIES_AT_A_BLUNDER = 10


def play_round(game, own_move):
    """Seat 0 among hard opponents. Returns each of its decisions with the game before it."""
    made = []
    while game.view(0).round_number == 1:
        view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
        move = choose("hard", view, 0) if view.seat else own_move(view)
        if not view.seat:
            made.append((Decision(view, move), copy(game)))
        make_move(game, view.seat, move)
    return made


def timed(times, work, *arguments):
    started = time.perf_counter()
    result = work(*arguments)
    times.append(time.perf_counter() - started)
    return result


def loss(view, good, bad, chance):
    """With the round played out to its end, so that the reviews' value network has no say."""
    from copas.bots.learned.moves import outlooks

    found = outlooks(view, chance, [good, bad], deals=128, tricks=view.rules.hand_size)
    return found[good].reward - found[bad].reward if found else 0


def with_a_blunder(made, chance):
    """The same round but for one random move that loses points, and where that move is."""
    choices = [index for index, ((view, _), _) in enumerate(made) if len(view.legal_cards) != 1]
    for index in chance.choices(choices, k=TRIES_AT_A_BLUNDER):
        (view, good), game = made[index]
        bad = tuple(sorted(chance.sample(view.legal_cards or view.hand, len(good))))
        if bad != good and loss(view, good, bad, chance) >= BLUNDER:
            make_move(game, 0, bad)
            rest = play_round(game, partial(choose, "expert", seed=0))
            return [each for each, _ in (*made[:index], (Decision(view, bad), None), *rest)], index
    return None


def measure(rules, seed, figures):
    def follow(view):
        if len(view.legal_cards) == 1:
            return view.legal_cards
        found = timed(figures["hint"], hint, view)
        figures["specific"].append(found.reason(view) != NO_SINGLE_FACT)
        return found.move

    follower, expert, beginner = (Game(rules, seed) for _ in range(3))
    made = play_round(follower, follow)
    play_round(expert, partial(choose, "expert", seed=1))
    figures["gap"].append(follower.scores[0] - expert.scores[0])
    if planted := with_a_blunder(made, Random(seed)):
        decisions, index = planted
        named = [slip.decision for slip in review(decisions)]
        figures["found"].append(index in named)
        figures["others"].append(len(set(named) - {index}))
    if seed % 3 == 0:  # A beginner's round is the slowest to review.
        decisions = [each for each, _ in play_round(beginner, partial(choose, "easy", seed=0))]
        timed(figures["review"], review, decisions)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=120)
    figures = defaultdict(list)
    warm_up()
    for seed, rules in zip(range(parser.parse_args().rounds), cycle(TABLES)):
        measure(rules, seed, figures)
    gap, hints, reviews = figures["gap"], figures["hint"], figures["review"]
    doubt = 1.96 * stdev(gap) / len(gap) ** 0.5
    print(f"Points a round, hints less expert: {fmean(gap):+.2f}, give or take {doubt:.2f}")
    print(f"Hints with a specific reason: {sum(figures['specific'])} of {len(hints)}")
    slow = quantiles(hints, n=100)[-1]
    print(
        f"A hint: median {median(hints):.3f} s, 99th percentile {slow:.3f}, most {max(hints):.3f}"
    )
    print(f"Planted blunders found: {sum(figures['found'])} of {len(figures['found'])}")
    print(f"Other moves named in those reviews: {sum(figures['others'])}")
    print(f"{len(reviews)} reviews: median {median(reviews):.2f} s, most {max(reviews):.2f}")


if __name__ == "__main__":
    main()
