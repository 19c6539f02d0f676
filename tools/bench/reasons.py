"""Counts the hints' reasons that fresh deals confirm. Run: python -m tools.bench.reasons"""

import argparse
import time
from collections import defaultdict
from itertools import count
from statistics import median, quantiles

from copas import Game
from copas.bots.levels import choose
from copas.coach.hints import Adviser, preload_networks
from copas.table.record import make_move
from tools.bench.coach import TABLES

DEALS = 256
EVERY = 7  # Of the choices in a game, since those that follow each other are much alike.


def positions(seed):
    """From whole games among hard players, at each table in turn."""
    turns = count()
    for number in count():
        game = Game(TABLES[number % len(TABLES)], seed=seed + number)
        while not game.over:
            view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
            if len(view.legal_cards) != 1 and next(turns) % EVERY == 0:
                yield view
            make_move(game, view.seat, choose("hard", view, 0))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    preload_networks()  # First, so that NumPy keeps to one thread.
    from numpy.random import default_rng

    from tools.bench.reason_check import is_confirmed

    random, found, times = default_rng(args.seed), defaultdict(list), []
    for view in positions(args.seed):
        started = time.thread_time()
        move, reason, rival, *_ = Adviser(view).hint()
        if rival:
            times.append(time.thread_time() - started)
            found[reason.name].append(is_confirmed(view, move, rival, reason, DEALS, random))
        if len(times) == args.hints:
            break
    found["all"] = [each for some in found.values() for each in some]
    for name, some in sorted(found.items(), key=lambda pair: -len(pair[1])):
        print(f"{name}: {sum(some)} of {len(some)} confirmed, or {sum(some) / len(some):.0%}")
    slow = quantiles(times, n=100)[-1]
    print(
        f"A hint: median {median(times):.2f} s, 99th percentile {slow:.2f}, most {max(times):.2f}"
    )


if __name__ == "__main__":
    main()
