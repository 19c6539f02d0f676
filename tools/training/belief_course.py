"""Teaches the belief network to tell the true hidden hands from others, in the policy's rounds."""

import numpy as np
import torch

from copas.bots.learned.bits import flags_of
from copas.bots.learned.networks import read_weights
from tools.training import belief_examples
from tools.training.models import BeliefNetwork
from tools.training.optimiser import Soap, falling
from tools.training.policy_course import past_self

RATE, STEPS_PER_BATCH = 3e-3, 60
SIGNS = np.repeat(np.float32([1, -1]), 4)


class BeliefCourse:
    name, seed, gather = "reader", 2, staticmethod(belief_examples.gather)

    def __init__(self, folder, start=None):
        self.folder = folder
        self.belief = BeliefNetwork()
        if start:
            self.belief.load(start)
        self.optimiser = Soap(self.belief.parameters())
        self.parts = {"reader": self.belief, "optimiser": self.optimiser}

    def weights(self):
        return self.belief.weights()

    def players(self, random, batch):
        weights = read_weights(self.folder / "policy.npz")
        return weights, past_self(random, self.folder, weights)

    def learn(self, random, lessons, left):
        orders = [random.permutation(len(lesson.features)) for lesson in lessons]
        steps = min(STEPS_PER_BATCH, *map(len, orders))
        for rows in zip(*(np.array_split(order, steps) for order in orders), strict=True):
            losses = [
                self._losses(belief_examples.BeliefExamples(*(column[some] for column in lesson)))
                for lesson, some in zip(lessons, rows, strict=True)
            ]
            swaps, passes = (torch.cat(each) for each in zip(*losses, strict=True))
            passes = passes.sum() / max(1, len(passes))
            self.optimiser.descend(swaps.mean() + 0.05 * passes, falling(RATE, left))
            yield from {"swaps": swaps.mean().item(), "passes": passes.item()}.items()

    def _losses(self, lesson):
        holds, lengthens, received = self.belief(lesson.features, lesson.passed_over)
        cells = torch.from_numpy(lesson.cells).flatten(1).long()
        terms = torch.cat([holds, lengthens], 1).flatten(1).gather(1, cells)
        gains = (terms.view(lesson.cells.shape) * torch.from_numpy(lesson.counts * SIGNS)).sum(2)
        swaps = torch.nn.functional.softplus(gains[torch.from_numpy(lesson.counts[..., 0])])
        held, was_passed = (torch.from_numpy(flags_of(m)) for m in (lesson.held, lesson.received))
        return swaps, -received.masked_fill(~held, -60).log_softmax(2)[was_passed]
