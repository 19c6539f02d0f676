"""Provides a PyTorch layer that multiplies in the quickest way that the processor has."""

import numpy as np
import torch
from torch import nn

from copas.bots.learned.suit_shapes import ONE

# 16-bit products are at least twice as quick where a processor has them. Weights learn in 32.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def product(left, right):
    """Multiply by NumPy, which on AMD processors is about 1.5 times as fast as PyTorch."""
    return torch.from_numpy(left.detach().numpy() @ right.detach().numpy())


class Affine(torch.autograd.Function):
    """Computes `values @ weight.T + bias` and its gradients, by `product`."""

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


def affine(values, weight, bias):
    if values.dtype == torch.float32:
        return Affine.apply(values, weight, bias)
    return torch.addmm(bias.to(PRECISION), values, weight.to(PRECISION).T)


class Layer(nn.Module):
    """A dense layer. One made without a bias is given the term to add at each call."""

    def __init__(self, inputs, outputs, gain=1.0, bias=True):
        super().__init__()
        self.weight = nn.Parameter(nn.init.orthogonal_(torch.empty(outputs, inputs), gain))
        self.bias = nn.Parameter(torch.zeros(outputs)) if bias else None

    def forward(self, values, added=None):
        return affine(values, self.weight, self.bias if added is None else added)


def pad_rows(rows):
    """Pad to one of a few lengths, since PyTorch compiles a 16-bit product anew for each."""
    step = max(64, 1 << len(rows).bit_length() >> 3)
    more = np.zeros((-len(rows) % step, *rows.shape[1:]), rows.dtype)
    return torch.from_numpy(np.concatenate([rows, more]))


def floats(features):
    return pad_rows(features).to(PRECISION).mul_(1 / ONE)
