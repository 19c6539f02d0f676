"""Self-play: PPO for the policy, and least squares for the value network, in one pass."""

import numpy as np
import torch

from copas.bots.learned.networks import read_weights
from tools.training import self_play
from tools.training.models import Policy, ValueNetwork
from tools.training.optimiser import Soap, falling
from tools.training.runs import save_weights

DECISIONS_PER_STEP, POSITIONS_PER_STEP = 3072, 2048
BATCHES_PER_PAST_SELF = 100
RATE, CURIOSITY, CLIP = 2e-3, 0.04, 0.2
TYPICAL_SURPRISE = 0.3
MOST_OPTIONS = 17


def past_self(random, folder, otherwise):
    """Later ones more often."""
    pool = sorted(folder.glob("past-*.npz"))
    return read_weights(pool[int(len(pool) * random.random() ** 0.5)]) if pool else otherwise


class PolicyCourse:
    name, seed, gather = "policy", 1, staticmethod(self_play.gather)

    def __init__(self, folder):
        self.folder = folder
        self.policy = Policy()
        self.value = ValueNetwork()
        self.policy_optimiser = Soap(self.policy.parameters())
        self.value_optimiser = Soap(self.value.parameters())
        self.parts = {  # By their names in a checkpoint.
            "policy": self.policy,
            "judge": self.value,
            "policy_optimiser": self.policy_optimiser,
            "judge_optimiser": self.value_optimiser,
        }

    def weights(self):
        return self.policy.weights() | self.value.weights()

    def players(self, random, batch):
        weights = self.weights()
        if batch and batch % BATCHES_PER_PAST_SELF == 0:
            save_weights(self.folder / f"past-{batch:06}.npz", weights)
        return weights, past_self(random, self.folder, weights)

    def learn(self, random, lessons, left):
        """Yields figures to watch. `left` is the share of the run still to come."""
        decisions, rate = lessons.decisions, falling(RATE, left)
        starts = decisions.options.cumsum() - decisions.options
        steps = max(1, round(len(starts) / DECISIONS_PER_STEP))
        for batch in np.array_split(random.permutation(len(starts)), steps):
            loss, entropy, drift = self._policy_loss(decisions, starts, batch)
            self.policy_optimiser.descend(loss - CURIOSITY * (0.2 + left) * entropy, rate)
            yield from {"entropy": entropy.item(), "drift": drift.item()}.items()
        parts = list(lessons.positions.values())
        steps = max(1, round(sum(len(features) for features, _ in parts) / POSITIONS_PER_STEP))
        shares = [np.array_split(random.permutation(len(features)), steps) for features, _ in parts]
        for rows in zip(*shares, strict=True):
            errors = [
                (self.value(features[some]) - torch.from_numpy(targets[some])).flatten(0, 1)
                for (features, targets), some in zip(parts, rows, strict=True)
            ]
            reward, points = torch.cat(errors).square().mean(0)
            self.value_optimiser.descend(reward + 0.5 * points, rate)
            yield "value error", reward.item() ** 0.5

    def _policy_loss(self, decisions, starts, batch):
        options = decisions.options[batch]
        decision = np.repeat(np.arange(len(batch)), options)
        nth = np.arange(len(decision)) - (options.cumsum() - options)[decision]
        cards = starts[batch][decision] + nth
        logits, baseline = self.policy(
            decisions.suit_features[batch],
            decisions.table_features[batch],
            decisions.card_features[cards],
            torch.from_numpy(4 * decision + decisions.suit[cards]),
        )
        cells = torch.from_numpy(nth * len(batch) + decision)
        grid = torch.full((MOST_OPTIONS * len(batch),), -60.0).index_copy(0, cells, logits)
        log_chance = grid.view(MOST_OPTIONS, -1).log_softmax(0).flatten().index_select(0, cells)
        chosen = np.flatnonzero(decisions.chosen[cards])
        weight, surprise, expected, before = (
            torch.from_numpy(values).float()
            for values in (
                decisions.weight[batch] / decisions.weight[batch].sum(),
                decisions.surprise[batch],
                decisions.expected[batch],
                decisions.log_chance[cards[chosen]],
            )
        )
        surprise = (surprise - baseline[:, 0] - baseline[:, 1] * expected) / TYPICAL_SURPRISE
        advantage, drift = surprise.detach(), log_chance[chosen] - before
        ratio = drift.exp()
        clipped = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        # A rare move that has since become likely must not swamp the batch.
        gain = torch.where(advantage < 0, torch.max(clipped, 3 * advantage), clipped)
        entropy = -(log_chance.exp() * log_chance) @ weight[decision]
        return 0.1 * surprise.square().mean() - gain @ weight, entropy, (ratio - 1 - drift) @ weight
