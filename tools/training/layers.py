"""A PyTorch layer whose products NumPy does: on AMD processors that is half as fast again."""

import torch
from torch import nn

from copas.bots.learned.shapes import ONE


def product(left, right):
    return torch.from_numpy(left.detach().numpy() @ right.detach().numpy())


class Affine(torch.autograd.Function):
    @staticmethod
    def forward(context, values, weight, bias):
        context.save_for_backward(values, weight)
        return product(values, weight.T).add_(bias)

    @staticmethod
    def backward(context, gradient):
        values, weight = context.saved_tensors
        gradient = gradient.contiguous()
        to_values = product(gradient, weight) if context.needs_input_grad[0] else None
        return to_values, product(gradient.T, values), gradient  # PyTorch sums it to fit the bias.


class Layer(nn.Module):
    """Without a bias of its own, it is given what to add."""

    def __init__(self, inputs, outputs, gain=1.0, bias=True):
        super().__init__()
        self.weight = nn.Parameter(nn.init.orthogonal_(torch.empty(outputs, inputs), gain))
        self.bias = nn.Parameter(torch.zeros(outputs)) if bias else None

    def forward(self, values, added=None):
        return Affine.apply(values, self.weight, self.bias if added is None else added)


def floats(features):
    return torch.from_numpy(features).float().mul_(1 / ONE)
