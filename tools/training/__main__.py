"""Trains every network, and writes the game's weights. The same command resumes a stopped run."""

import argparse
from pathlib import Path

import numpy as np

from copas.bots.learned.networks import WEIGHTS_FILE, read_weights
from tools.training.belief_trainer import BeliefTrainer
from tools.training.policy_trainer import PolicyTrainer
from tools.training.training_loop import TABLES, run, save_weights


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for checkpoints and snapshots")
    parser.add_argument("--rounds", type=int, default=2_400_000, help="of self-play")
    parser.add_argument("--belief-rounds", type=int, default=128_000, help="for the belief network")
    parser.add_argument("--tables", type=int, default=TABLES, help="played in step")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--start", type=Path, help="weights to start from, in place of random ones")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    weights, start = {}, args.start and read_weights(args.start)
    for trainer, rounds in ((PolicyTrainer, args.rounds), (BeliefTrainer, args.belief_rounds)):
        weights |= run(trainer, args.folder, args.tables, start, rounds=rounds).weights()
    save_weights(args.output, {name: value.astype(np.float16) for name, value in weights.items()})


if __name__ == "__main__":
    main()
