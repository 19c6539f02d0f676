"""Implements the optimiser SOAP (Vyas and others, 2024)."""

import torch

from tools.training.layers import product

MOMENTUM, MEMORY, STEPS_PER_TURN = 0.9, 0.99, 40


def decayed_rate(rate, left):
    """Return the learning rate when that share of the run is left. It falls in a straight line."""
    return rate * (0.02 + 0.98 * left)


class Soap(torch.optim.Optimizer):
    """Runs Adam in the eigenbasis of each weight matrix's gradients."""

    def __init__(self, parameters, decay=0.01):
        super().__init__(parameters, {"lr": 0.0, "decay": decay})

    @torch.no_grad()
    def descend(self, loss, rate):
        self.zero_grad()
        loss.backward()
        group = self.param_groups[0]
        learning = [weight for weight in group["params"] if weight.grad is not None]
        for weight in learning:
            gradient = weight.grad.view(len(weight), -1)
            weight.mul_(1 - rate * group["decay"])
            weight.sub_(self._direction(gradient, self.state[weight]).view_as(weight), alpha=rate)

    def _direction(self, gradient, state):
        sides = [gradient, gradient.T]
        if not state:
            state.update(
                steps=0, mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient)
            )
            state["spread"] = [side @ side.T for side in sides]
            state["axes"] = [_axes(spread) for spread in state["spread"]]
            return torch.zeros_like(gradient)
        steps = state["steps"] = state["steps"] + 1
        left, right = state["axes"]
        turned = product(product(left.T, gradient), right)
        state["mean"].lerp_(turned, 1 - MOMENTUM)
        state["square"].lerp_(turned.square(), 1 - MEMORY)
        size = (state["square"] / (1 - MEMORY**steps)).sqrt_().add_(1e-8)
        direction = product(product(left, state["mean"] / size), right.T) / (1 - MOMENTUM**steps)
        if steps % 2:
            for spread, side in zip(state["spread"], sides, strict=True):
                spread.lerp_(product(side, side.T), 1 - MEMORY)
        if steps % STEPS_PER_TURN == 0 or steps in (2, 5, 10, 20):
            state["axes"] = [_axes(spread) for spread in state["spread"]]
            left, right = state["axes"][0].T @ left, right.T @ state["axes"][1]
            state["mean"] = left @ state["mean"] @ right
            state["square"] = left.square() @ state["square"] @ right.square()
        return direction


def _axes(spread):
    scaled = spread.double() / (spread.trace() + 1e-30) + 1e-9 * torch.eye(len(spread))
    return torch.linalg.eigh(scaled).eigenvectors.float()
