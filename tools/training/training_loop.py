"""Runs a trainer, with checkpoints. Worker processes play rounds while this process learns."""

import multiprocessing
import time
from collections import defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import torch

TABLES = 1000
BATCHES_PER_CHECKPOINT = 10
PLAYING_PROCESSES = 2


def sizes_of(batch):
    """Return the table sizes of a batch: mostly four players, and the other sizes in turn."""
    return (4, 4, 4, (3, 5, 6, 6, 4, 3, 5, 6)[batch % 8], (5, 6, 3, 4)[batch % 4])


def save(path, write):
    """Write a file under another name and then rename it, so that a stopped run leaves it whole."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)


def save_weights(path, weights):
    save(path, lambda file: np.savez_compressed(file, **weights))


def use_one_core():
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def run(trainer_class, folder, tables, start=None, *, rounds=None, seconds=None):
    """Train for so many rounds or seconds, resuming from the folder's checkpoint if it has one.

    `trainer_class(folder, start)` must have a `name`, a `seed`, and these:

    - `players(random, batch)` returns the learner's weights and its opponents'.
    - `generate(seed, weights, opponent_weights, sizes, tables)` plays a batch in a worker.
    - `learn(random, examples, left)` trains on that batch, and yields named figures to print.
    - `parts` holds what a checkpoint saves, and `weights()` returns the result.
    """
    use_one_core()
    torch.manual_seed(0)
    trainer, done, checkpoint = trainer_class(folder, start), 0, folder / f"{trainer_class.name}.pt"
    if checkpoint.exists():
        state = torch.load(checkpoint)
        done = state["batches"]
        for name, part in trainer.parts.items():
            part.load_state_dict(state[name])
    batch_rounds, started = tables * len(sizes_of(0)), time.monotonic()
    random, figures = np.random.default_rng([0, done]), defaultdict(list)

    def share_left(batches):
        if seconds:
            return 1 - (time.monotonic() - started) / seconds
        return 1 - batches * batch_rounds / rounds

    def order_more():
        while len(coming) <= PLAYING_PROCESSES and share_left(batch := done + len(coming)) > 0:
            order = [trainer.seed, batch], *trainer.players(random, batch), sizes_of(batch), tables
            coming.append(pool.submit(trainer.generate, *order))

    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(PLAYING_PROCESSES, spawn, use_one_core) as pool:
        coming = deque()
        order_more()
        while coming:
            examples, left = coming.popleft().result(), max(0, share_left(done))
            done += 1
            order_more()
            for name, figure in trainer.learn(random, examples, left):
                figures[name].append(figure)
            if done % BATCHES_PER_CHECKPOINT == 0 or not coming:
                state = {name: part.state_dict() for name, part in trainer.parts.items()}
                save_weights(folder / f"{trainer.name}.npz", trainer.weights())
                save(checkpoint, partial(torch.save, state | {"batches": done}))
                means = (f"{name} {np.mean(each):.4f}" for name, each in figures.items())
                progress = f"{trainer.name}: {done * batch_rounds} rounds"
                print(progress, f"{time.monotonic() - started:.0f} s", *means, sep=", ", flush=True)
                figures.clear()
    return trainer
