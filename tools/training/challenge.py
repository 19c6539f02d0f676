"""Trains a fresh learner against the frozen hard level, to see if it finds a way to beat it."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from copas.bots.learned.networks import WEIGHTS_FILE, Networks, read_weights, shipped
from copas.bots.learned.rollouts import policy_of
from copas.bots.learned.rounds import Rounds
from copas.rules.variant import Rules
from tools.training.deals import random_hands
from tools.training.matches import margin
from tools.training.policy_course import PolicyCourse
from tools.training.runs import TABLES, run
from tools.training.seats import PAST_SELF, Players
from tools.training.self_play import lessons_from


class Unwavering(Networks):
    """Always its likeliest move, as in the game."""

    def logits(self, features):
        return 1000 * super().logits(features)


def gather(seed, weights, frozen_weights, sizes, tables):
    """The learner has every other seat, in the very rounds that it will be measured in."""
    random, rules = np.random.default_rng(seed), Rules()
    kinds = np.tile(PAST_SELF * (np.arange(4) % 2), (tables, 1))
    players = Players(random, Networks(weights), Unwavering(frozen_weights), kinds)
    hands = [random_hands(random, rules, tables) for _ in sizes]
    return lessons_from(
        (Rounds(rules, int(random.integers(4)), dealt, 0 * kinds), players) for dealt in hands
    )


class Challenge(PolicyCourse):
    name, seed, gather = "challenger", 3, staticmethod(gather)

    def players(self, random, batch):
        return self.weights(), read_weights(WEIGHTS_FILE)


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.training.challenge", description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--deals", type=int, default=10_000, help="of the match at the end")
    parser.add_argument("--tables", type=int, default=TABLES, help="played in step")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        course = run(Challenge, Path(folder), args.tables, seconds=60 * args.minutes)
    policies = policy_of(shipped()), policy_of(Networks(course.weights()))
    lead, doubt = margin(*policies, Rules(), args.deals)
    print(f"hard leads by {lead:.2f} points a round ({lead - doubt:.2f} to {lead + doubt:.2f})")


if __name__ == "__main__":
    main()
