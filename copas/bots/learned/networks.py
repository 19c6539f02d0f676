"""Runs the trained networks in NumPy.

`tools/training/models.py` defines the same networks in PyTorch, and a test keeps the two equal.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from copas.bots.learned.belief_features import PASSED_OVER, BeliefInput
from copas.bots.learned.bits import Array, masks_to_flags
from copas.bots.learned.policy_features import PolicyInput
from copas.bots.learned.suit_shapes import ONE
from copas.bots.learned.value_features import ValueInput
from copas.ui_priority import yield_to_ui

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
POINTS_PER_UNIT = 10.0  # The scale of the value network's output.


class Beliefs(NamedTuple):
    """The belief network's output, as log odds by table, other seat and card number."""

    holds: Array  # That the seat holds the card.
    lengthens: Array  # Indexed by 16 * suit + n: that it holds n + 1 cards of the suit and not n.
    received: Array  # That a card which the seat held was passed to it.
    # Only the coach's network has these two. Indexed by 16 * suit + n: that `bits.LOWEST` of the
    # seat's cards in the suit is n, and that `bits.HIGHEST` is.
    ends: tuple[Array, ...] = ()


class Networks:
    """Holds the weights of the policy, value and belief networks, and runs each of them."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = {name: np.ascontiguousarray(w.T, np.float32) for name, w in weights.items()}

    def logits(self, features: PolicyInput) -> Array:
        """Runs the policy network, and returns for each card the logit of choosing it."""
        count = len(features.table)
        suits = self._hidden("policy.suit", _floats(features.suits).reshape(4 * count, -1))
        each = suits.reshape(count, 4, -1)
        # Clubs and diamonds are added up, because little tells them apart.
        whole = np.hstack(
            [each[:, 0] + each[:, 1], each[:, 2], each[:, 3], _floats(features.table)]
        )
        table = self._hidden("policy.table", whole)
        table += self._hidden("policy.deeper", table)
        card = np.hstack([suits.take(features.suit_row, axis=0), _floats(features.cards)])
        mixed = card @ self._weights["policy.card.weight"]
        mixed += self._layer("policy.context", table).take(features.suit_row >> 2, axis=0)
        return self._layer("policy.merit", self._hidden("policy.mixed", _relu(mixed)))[:, 0]

    def outcomes(self, inputs: ValueInput) -> Array:
        """Runs the value network, and returns the expected reward and points by table and seat."""
        outcomes = inputs.so_far.copy()
        by_seat = np.arange(len(outcomes))[:, None], inputs.seats
        outcomes[by_seat] += POINTS_PER_UNIT * self._value_corrections(inputs.features)
        return outcomes

    def _value_corrections(self, features: Array) -> Array:
        count, players, _ = features.shape
        hands = self._hidden("value.hand", _floats(features).reshape(count * players, -1))
        table = _relu(self._layer(f"value.table.{players}", hands.reshape(count, -1)))
        table += self._hidden("value.deeper", table)
        mixed = self._layer(f"value.context.{players}", table).reshape(count * players, -1)
        mixed += hands @ self._weights["value.seat.weight"]
        correction = self._layer("value.outcome", self._hidden("value.mixed", _relu(mixed)))
        return correction.reshape(count, players, -1)

    def beliefs(self, inputs: BeliefInput) -> Beliefs:
        """Runs the belief network, which says what the other seats are likely to hold."""
        count, others = inputs.possible.shape[:2]
        suits = self._hidden("belief.suit", _floats(inputs.features))
        seats = self._hidden("belief.seat", suits.reshape(count, others, -1))
        table = np.broadcast_to(seats.mean(1, keepdims=True), seats.shape)
        context = self._layer("belief.context", np.concatenate([seats, table], axis=-1))
        mixed = _relu(context.reshape(suits.shape) + suits @ self._weights["belief.own.weight"])
        output, sizes = self._layer("belief.output", mixed), [16, 16, 16, PASSED_OVER, 16, 16]
        holds, lengthens, received, trust, *ends = np.split(output, np.cumsum(sizes[:-1]), axis=-1)
        passed_over = masks_to_flags(inputs.passed_over).reshape(*trust.shape, 16)
        holds = holds + (trust[..., None] * passed_over).sum(-2)
        parts = [part.reshape(count, others, -1) for part in (holds, lengthens, received)]
        ends = [part.reshape(count, others, -1) for part in ends if part.size]
        return Beliefs(parts[0], parts[1], parts[2], tuple(ends))

    def _layer(self, name: str, values: Array) -> Array:
        yield_to_ui()
        result = values @ self._weights[f"{name}.weight"]
        result += self._weights[f"{name}.bias"]
        return result

    def _hidden(self, name: str, values: Array) -> Array:
        return _relu(self._layer(name, values))


def _floats(features: Array) -> Array:
    floats = features.astype(np.float32)
    floats *= 1 / ONE
    return floats


def _relu(values: Array) -> Array:
    return np.maximum(values, np.zeros(values.shape[-1], np.float32), out=values)


def read_weights(path: Path) -> dict[str, Array]:
    with np.load(path, allow_pickle=False) as file:
        return dict(file)


@cache
def shipped_networks() -> Networks:
    """Returns the networks with the game's own weights, which are loaded once."""
    return Networks(read_weights(WEIGHTS_FILE))
