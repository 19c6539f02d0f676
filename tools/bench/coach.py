"""Measures reviews, at every table in turn. Run: python -m tools.bench.coach"""

import argparse
import time
from collections import defaultdict
from copy import copy
from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean, median

from copas import Game, Rules
from copas.bots.levels import choose
from copas.coach.analysis import Decision, find_mistakes
from copas.coach.hints import Adviser, preload_networks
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
    started = time.thread_time()
    result = work(*arguments)
    times.append(time.thread_time() - started)
    return result


def loss(view, good, bad, chance):
    """With the round played out to its end, so that the reviews' value network has no say."""
    from copas.bots.learned.full_rollouts import roll_out_to_end

    def behind(future):
        """The seat's points, less the table's mean. A moon moves that mean."""
        players, has_jack = view.rules.players, view.rules.jack_of_diamonds
        total = 26 * (1 if future.shooter is None else players - 1) - 10 * has_jack
        return future.points - total / players

    better, worse = roll_out_to_end(view, [good, bad], chance, 128)
    return fmean(map(behind, worse)) - fmean(map(behind, better)) if better else 0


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
        return Adviser(view).best

    made = play_round(Game(rules, seed), follow)
    if planted := with_a_blunder(made, Random(seed)):
        decisions, index = planted
        named = [slip.decision for slip in find_mistakes(decisions)]
        figures["found"].append(index in named)
        figures["others"].append(len(set(named) - {index}))
    if seed % 3 == 0:  # A beginner's round is the slowest to review.
        made = play_round(Game(rules, seed), partial(choose, "easy", seed=0))
        timed(figures["review"], find_mistakes, [each for each, _ in made])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=120)
    figures = defaultdict(list)
    preload_networks()
    for seed, rules in zip(range(parser.parse_args().rounds), cycle(TABLES)):
        measure(rules, seed, figures)
    reviews = figures["review"]
    print(f"Planted blunders found: {sum(figures['found'])} of {len(figures['found'])}")
    print(f"Other moves named in those reviews: {sum(figures['others'])}")
    print(f"{len(reviews)} reviews: median {median(reviews):.2f} s, most {max(reviews):.2f}")


if __name__ == "__main__":
    main()
