"""Learns how much each decision's lesson is luck, so that the noisy ones count for less."""

import torch
from torch import nn

RATE, LEAST = 3e-3, 0.15  # The least noise, in points.


class NoiseModel(nn.Linear):
    """It sees only what the seat saw. A weight that knew the outcome would bias the lesson."""

    def __init__(self, inputs):
        super().__init__(inputs, 1)
        nn.init.zeros_(self.weight)
        self.optimiser = torch.optim.Adam(self.parameters(), RATE)

    def weighted_loss(self, squared_errors, summaries, decision):
        """Their mean, each over its expected size. `decision` is each one's row of `summaries`."""
        seen = nn.functional.layer_norm(summaries.detach().float(), [self.in_features])
        log_variance = self(seen)[decision, 0].clamp(-8, 6)
        self.optimiser.zero_grad()
        misfit = log_variance + (squared_errors.detach() + LEAST**2) / log_variance.exp()
        misfit.mean().backward()
        self.optimiser.step()
        return (squared_errors * (-log_variance.detach() / 2).exp()).mean()
