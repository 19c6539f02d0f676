"""Trains the belief network to prefer the true hidden hands to hands that are one swap away."""

import numpy as np
import torch

from copas.bots.learned.bits import masks_to_flags
from copas.bots.learned.networks import read_weights
from tools.training import belief_examples
from tools.training.models import BeliefNetwork
from tools.training.optimiser import Soap, decayed_rate
from tools.training.policy_trainer import sample_snapshot

RATE, STEPS_PER_BATCH = 3e-3, 60


class BeliefTrainer:
    """Trains the belief network on rounds played by the finished policy."""

    name, seed, generate = "belief", 2, staticmethod(belief_examples.generate)

    def __init__(self, folder, start=None, network=None):
        self.folder = folder
        self.belief = network or BeliefNetwork()
        if start:
            self.belief.load(start)
        self.optimiser = Soap(self.belief.parameters())
        self.parts = {"belief": self.belief, "optimiser": self.optimiser}

    def weights(self):
        return self.belief.weights()

    def players(self, random, batch):
        weights = read_weights(self.folder / "policy.npz")
        return weights, sample_snapshot(random, self.folder, weights)

    def learn(self, random, examples, left):
        orders = [random.permutation(len(batch.features)) for batch in examples]
        steps = min(STEPS_PER_BATCH, *map(len, orders))
        for rows in zip(*(np.array_split(order, steps) for order in orders), strict=True):
            losses = [
                self._losses(belief_examples.BeliefExamples(*(column[some] for column in batch)))
                for batch, some in zip(examples, rows, strict=True)
            ]
            swaps, passes = (torch.cat(each) for each in zip(*losses, strict=True))
            passes = passes.sum() / max(1, len(passes))
            self.optimiser.descend(swaps.mean() + 0.05 * passes, decayed_rate(RATE, left))
            yield from {"swaps": swaps.mean().item(), "passes": passes.item()}.items()

    def _losses(self, batch):
        """Return the losses for ranking the true deal over each swap, and for guessing the pass."""
        holds, lengthens, received, *ends = self.belief(batch.features, batch.passed_over)
        cells = torch.from_numpy(batch.cells).flatten(1).long()
        terms = torch.cat([holds, lengthens, *ends], 1).flatten(1).gather(1, cells)
        signs = np.repeat(np.float32([1, -1]), batch.cells.shape[-1] // 2)
        gains = (terms.view(batch.cells.shape) * torch.from_numpy(batch.counts * signs)).sum(2)
        swaps = torch.nn.functional.softplus(gains[torch.from_numpy(batch.counts[..., 0])])
        held, was_passed = (
            torch.from_numpy(masks_to_flags(m)) for m in (batch.held, batch.received)
        )
        return swaps, -received.masked_fill(~held, -60).log_softmax(2)[was_passed]
