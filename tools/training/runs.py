"""A run that can stop at any time and resume. One process plays while another learns."""

import multiprocessing
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import torch

TABLES = 320
BATCHES_PER_CHECKPOINT = 20


def sizes_of(batch):
    """Four players most of all, and the other tables in turn."""
    return (4, 4, 4, (3, 5, 6, 6, 4, 3, 5, 6)[batch % 8], (5, 6, 3, 4)[batch % 4])


def save(path, write):
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)


def save_weights(path, weights):
    save(path, lambda file: np.savez_compressed(file, **weights))


def run(kind, folder, tables, *, rounds=None, seconds=None):
    """A course has `parts` to keep, says who plays, and learns from what it `gather`s."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    course, done, checkpoint = kind(folder), 0, folder / f"{kind.name}.pt"
    if checkpoint.exists():
        state = torch.load(checkpoint)
        done = state["batches"]
        for name, part in course.parts.items():
            part.load_state_dict(state[name])
    batch_rounds, started = tables * len(sizes_of(0)), time.monotonic()
    random, figures = np.random.default_rng([0, done]), defaultdict(list)

    def share_left():
        return 1 - (
            (time.monotonic() - started) / seconds if seconds else done * batch_rounds / rounds
        )

    def order():
        if share_left() <= 0:
            return None
        players = course.players(random, done)
        return player.submit(course.gather, [course.seed, done], *players, sizes_of(done), tables)

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as player:
        coming = order()
        while coming:
            lessons, left = coming.result(), max(0, share_left())
            done += 1
            coming = order()
            for name, figure in course.learn(random, lessons, left):
                figures[name].append(figure)
            if done % BATCHES_PER_CHECKPOINT == 0 or not coming:
                state = {name: part.state_dict() for name, part in course.parts.items()}
                save_weights(folder / f"{course.name}.npz", course.weights())
                save(checkpoint, partial(torch.save, state | {"batches": done}))
                means = (f"{name} {np.mean(each):.4f}" for name, each in figures.items())
                progress = f"{course.name}: {done * batch_rounds} rounds"
                print(progress, f"{time.monotonic() - started:.0f} s", *means, sep=", ", flush=True)
                figures.clear()
    return course
