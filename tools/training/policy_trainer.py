"""Trains the policy and value networks on rounds of self-play."""

from copy import deepcopy

import numpy as np
import torch

from copas.bots.learned.networks import read_weights
from copas.bots.learned.search import POINTS_PER_LOGIT
from tools.training import self_play
from tools.training.models import Policy, ValueNetwork
from tools.training.noise_model import NoiseModel
from tools.training.optimiser import Soap, decayed_rate
from tools.training.training_loop import save_weights

DECISIONS_PER_STEP, POSITIONS_PER_STEP = 3072, 2048
BATCHES_PER_SNAPSHOT = 40
RATE = 1e-3
AVERAGED_BATCHES = 5


def sample_snapshot(random, folder, otherwise):
    """Return the weights of an earlier stage of this run, a later one more often."""
    pool = sorted(folder.glob("past-*.npz"))
    return read_weights(pool[int(len(pool) * random.random() ** 0.5)]) if pool else otherwise


class PolicyTrainer:
    """Trains the policy on the gaps between its cards' rewards, and the value network on outcomes.

    See `training_loop.run` for what a trainer must provide.
    """

    name, seed, generate = "policy", 1, staticmethod(self_play.generate)

    def __init__(self, folder, start=None):
        self.folder = folder
        self.policy, self.value = learners = torch.nn.ModuleList([Policy(), ValueNetwork()])
        if start:
            self.policy.load(start)
            self.value.load(start)
        # A running average of the weights is less noisy, so it is what plays and what is saved.
        self.learners, self.average = learners, deepcopy(learners).requires_grad_(False)
        self.policy_optimiser = Soap(self.policy.parameters())
        self.value_optimiser = Soap(self.value.parameters())
        self.noise = NoiseModel(len(self.policy.deeper.weight))
        self.parts = {  # By their names in a checkpoint.
            "learners": self.learners,
            "average": self.average,
            "policy_optimiser": self.policy_optimiser,
            "value_optimiser": self.value_optimiser,
            "noise": self.noise,
        }

    def weights(self):
        policy, value = self.average
        return policy.weights() | value.weights()

    def players(self, random, batch):
        weights = self.weights()
        if batch % BATCHES_PER_SNAPSHOT == 0:
            save_weights(self.folder / f"past-{batch:06}.npz", weights)
        return weights, sample_snapshot(random, self.folder, weights)

    def learn(self, random, examples, left):
        """Train on one batch, and yield named errors. `left` is the share of the run to come."""
        rate = decayed_rate(RATE, left)
        for squares, summaries, decision in self._policy_errors(random, examples.decisions):
            self.policy_optimiser.descend(
                self.noise.weighted_loss(squares, summaries, decision), rate
            )
            yield "policy error", squares.mean().item() ** 0.5
        for reward, points in self._value_losses(random, list(examples.positions.values())):
            self.value_optimiser.descend(reward + 0.3 * points, rate)
            yield "value error", reward.item() ** 0.5
        for mean, weight in zip(self.average.parameters(), self.learners.parameters(), strict=True):
            mean.lerp_(weight.detach(), 1 / AVERAGED_BATCHES)

    def _policy_errors(self, random, decisions):
        starts = decisions.options.cumsum() - decisions.options
        steps = max(1, round(len(starts) / DECISIONS_PER_STEP))
        for batch in np.array_split(random.permutation(len(starts)), steps):
            options = decisions.options[batch]
            decision = np.repeat(np.arange(len(batch)), options)
            nth = np.arange(len(decision)) - (options.cumsum() - options)[decision]
            cards = starts[batch][decision] + nth
            logits, summaries = self.policy.logits_and_summaries(
                decisions.suit_features[batch],
                decisions.table_features[batch],
                decisions.card_features[cards],
                4 * decision + decisions.suit[cards],
            )
            errors = POINTS_PER_LOGIT * logits - torch.from_numpy(decisions.reward[cards])
            # The deal's own luck is shared by all of a decision's cards: only differences count.
            sums = torch.zeros(len(batch)).index_add(0, torch.from_numpy(decision), errors)
            yield (
                (errors - (sums / torch.from_numpy(options))[decision]).square(),
                summaries,
                decision,
            )

    def _value_losses(self, random, parts):
        steps = max(1, round(sum(len(features) for features, _ in parts) / POSITIONS_PER_STEP))
        shares = [np.array_split(random.permutation(len(features)), steps) for features, _ in parts]
        for rows in zip(*shares, strict=True):
            errors = [
                (self.value(features[some]) - torch.from_numpy(targets[some])).flatten(0, 1)
                for (features, targets), some in zip(parts, rows, strict=True)
            ]
            yield torch.cat(errors).square().mean(0)
