"""Trains the networks behind the coach's odds, and writes their two files of weights.

A small policy network first learns to imitate the normal level. The game's belief network then
learns what each kind of player's cards say about its hand, and a copy of it learns on at
tables with weak players. Run this after a change to any level.
"""

import argparse
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch

from copas.bots.learned.belief_features import BELIEF_FEATURES
from copas.bots.learned.networks import WEIGHTS_FILE, Networks, read_weights
from copas.bots.learned.opponent_models import (
    KINDS,
    OPPONENT_WEIGHTS_FILE,
    WEAK_BELIEF_WEIGHTS_FILE,
    ModelledPlayers,
    models_of,
)
from copas.bots.learned.policy_features import PolicyInput
from copas.bots.matched import MATCHED, matched_to
from tools.training import normal_examples
from tools.training.belief_examples import BeliefExamples, examples_from
from tools.training.belief_trainer import BeliefTrainer
from tools.training.deals import random_rounds, random_rules
from tools.training.models import BeliefNetwork, Policy
from tools.training.optimiser import Soap, decayed_rate
from tools.training.self_play import concatenate_columns
from tools.training.training_loop import save_weights, sizes_of, use_one_core

SIZES, GAMES_IN_STEP, TABLES_IN_STEP = (4, 3, 4, 5, 4, 6), 50, 400
RATE, EPOCHS, PARTS_PER_STEP = 5e-3, 8, 24
# How often each of `KINDS` has a seat, for each of the two belief networks.
STRONG_SHARES, WEAK_SHARES = (0, 0.4, 0.3, 0.15, 0.15, 0), (0.4, 0.08, 0.06, 0.02, 0.09, 0.35)
MATCHED_RATINGS = range(500, 1900, 50)
ONE_LEVEL_SHARE = 0.6  # The chance that a seat has its table's usual model, and not one of its own.


def watch_normal(random, games):
    tables = min(games, GAMES_IN_STEP)
    sizes = islice(cycle(SIZES), games // tables)
    return [each for size in sizes for each in normal_examples.generate(random, size, tables)]


def imitate(random, examples, epochs=EPOCHS):
    """Return the weights of a policy network that was fitted to `NormalExamples`."""
    policy = Policy(suit=48, table=96, card=64, mixed=32)
    optimiser, steps = Soap(policy.parameters()), max(1, len(examples) // PARTS_PER_STEP)
    for epoch in range(epochs):
        losses = []
        for step, parts in enumerate(np.array_split(random.permutation(len(examples)), steps)):
            loss = imitation_loss(policy, joined([examples[part] for part in parts]))
            optimiser.descend(loss, decayed_rate(RATE, 1 - (epoch + step / steps) / epochs))
            losses.append(loss.item())
        print(f"imitation: epoch {epoch + 1}, loss {np.mean(losses):.4f}", flush=True)
    return policy.weights()


def joined(examples):
    rows, parts = 0, []
    for features, chosen in examples:
        parts.append((*features._replace(suit_row=features.suit_row + rows), chosen))
        rows += 4 * len(features.table)
    *features, chosen = concatenate_columns(parts)
    return normal_examples.NormalExamples(PolicyInput(*features), chosen)


def imitation_loss(policy, batch):
    """Return the mean of minus the log chance that the network picks a card that normal chose."""
    decision = torch.from_numpy(batch.features.suit_row >> 2)
    odds = policy(*batch.features).double().exp()
    zeros = odds.new_zeros(len(batch.features.table))
    chosen = zeros.index_add(0, decision, odds * torch.from_numpy(batch.chosen))
    return (zeros.index_add(0, decision, odds) / chosen).log().mean()


def first_beliefs():
    """Return the weights of the game's belief network, with room for the kinds and for `ends`."""
    start = read_weights(WEIGHTS_FILE)
    start["belief.suit.weight"] = np.pad(start["belief.suit.weight"], [(0, 0), (0, len(KINDS))])
    start["belief.output.weight"] = np.pad(start["belief.output.weight"], [(0, 32), (0, 0)])
    start["belief.output.bias"] = np.pad(start["belief.output.bias"], (0, 32))
    return start


def learn_beliefs(random, start, imitation, rounds, shares):
    """Return the weights of a belief network that was trained on from `start`."""
    trainer = BeliefTrainer(None, start, BeliefNetwork(BELIEF_FEATURES + len(KINDS), ends=2))
    tables = min(TABLES_IN_STEP, rounds // len(sizes_of(0)))
    batches = rounds // (tables * len(sizes_of(0)))
    for batch in range(batches):
        examples = [
            modelled_examples(random, size, tables, imitation, shares) for size in sizes_of(batch)
        ]
        figures = trainer.learn(random, examples, 1 - batch / batches)
        loss = np.mean([figure for name, figure in figures if name == "swaps"])
        print(f"belief: batch {batch + 1} of {batches}, loss {loss:.4f}", flush=True)
    return trainer.weights()


def modelled_examples(random, size, tables, imitation, shares):
    rounds = random_rounds(random, random_rules(random, size), tables)
    usual, own = (random_models(random, (len(rounds), seats), shares) for seats in (1, size))
    models = np.where(random.random(own.shape) < ONE_LEVEL_SHARE, usual, own)
    players = ModelledPlayers(models, imitation, random)
    return BeliefExamples(*concatenate_columns(examples_from(rounds, players, models)))


def random_models(random, shape, shares):
    kinds = random.choice(len(KINDS), shape, p=shares)
    matched = random.choice(models_of(list(map(matched_to, MATCHED_RATINGS))), shape)
    return np.where(kinds == KINDS.index(MATCHED), matched, models_of(KINDS)[kinds])


def save_in_16_bits(path, weights):
    save_weights(path, {name: value.astype(np.float16) for name, value in weights.items()})


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tools.training.opponent_models", description=__doc__
    )
    parser.add_argument("--games", type=int, default=1200, help="in which normal is watched")
    parser.add_argument("--belief-rounds", type=int, default=80_000, help="for each belief network")
    parser.add_argument(
        "--only-weak", action="store_true", help="after a change to easy or matched"
    )
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE.parent, help="a folder")
    args = parser.parse_args()
    use_one_core()
    torch.manual_seed(0)
    random, rounds = np.random.default_rng(0), args.belief_rounds
    if args.only_weak:
        weights = read_weights(OPPONENT_WEIGHTS_FILE)
    else:
        weights = imitate(random, watch_normal(random, args.games))
        weights |= learn_beliefs(random, first_beliefs(), Networks(weights), rounds, STRONG_SHARES)
        save_in_16_bits(args.output / OPPONENT_WEIGHTS_FILE.name, weights)
    weak = learn_beliefs(random, weights, Networks(weights), rounds, WEAK_SHARES)
    save_in_16_bits(args.output / WEAK_BELIEF_WEIGHTS_FILE.name, weak)


if __name__ == "__main__":
    main()
