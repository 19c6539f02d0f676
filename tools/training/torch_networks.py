"""Plays by the PyTorch networks, which in large batches can be quicker than the game's own."""

import torch

from copas.bots.learned.networks import Networks
from tools.training.layers import PRECISION
from tools.training.models import Policy, ValueNetwork


class TorchNetworks(Networks):
    """Stands in for `Networks` in self-play. It has the policy and value networks only."""

    def __init__(self, weights):
        with torch.device("meta"):  # Skips initialising weights that are about to be replaced.
            models = torch.nn.ModuleList([Policy(), ValueNetwork()])
        self._policy, self._value = models.to_empty(device="cpu").to(PRECISION)
        for model in models.requires_grad_(False):
            model.load(weights)

    def logits(self, features):
        return self._policy(*features).numpy()

    def _value_corrections(self, features):
        return self._value(features).numpy()
