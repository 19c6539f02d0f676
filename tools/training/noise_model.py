"""Learns how noisy each decision's target is, so that the noisy ones count for less."""

import torch
from torch import nn

RATE, LEAST = 3e-3, 0.15  # The least noise, in points.


class NoiseModel(nn.Linear):
    """Predicts the variance of a decision's error.

    It sees only what the seat saw, because a weight that knew the outcome would bias the policy.
    """

    def __init__(self, inputs):
        super().__init__(inputs, 1)
        nn.init.zeros_(self.weight)
        self.optimiser = torch.optim.Adam(self.parameters(), RATE)

    def weighted_loss(self, squared_errors, summaries, decision):
        """Take a training step, and return the mean of the errors divided by their predicted size.

        The divisor is the standard deviation; the variance did no better. `decision` gives each
        error's row of `summaries`.
        """
        seen = nn.functional.layer_norm(summaries.detach().float(), [self.in_features])
        log_variance = self(seen)[decision, 0].clamp(-8, 6)
        self.optimiser.zero_grad()
        misfit = log_variance + (squared_errors.detach() + LEAST**2) / log_variance.exp()
        misfit.mean().backward()
        self.optimiser.step()
        return (squared_errors * (-log_variance.detach() / 2).exp()).mean()
