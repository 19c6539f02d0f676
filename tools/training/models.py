"""Defines the networks of `copas/bots/learned/networks.py` in PyTorch, so that they can learn."""

import torch
from torch import nn

from copas.bots.learned.belief_features import BELIEF_FEATURES, PASSED_OVER
from copas.bots.learned.bits import masks_to_flags
from copas.bots.learned.policy_features import CARD_FEATURES, SLOTS, SUIT_FEATURES, TABLE_FEATURES
from copas.bots.learned.value_features import HAND_FEATURES
from tools.training.layers import Layer, affine, floats, pad_rows


def arrays(module, prefix):
    return {f"{prefix}.{name}": value.numpy().copy() for name, value in module.state_dict().items()}


def tensors(weights, prefix):
    return {
        name.removeprefix(f"{prefix}."): torch.from_numpy(value).float()
        for name, value in weights.items()
        if name.startswith(prefix)
    }


class Policy(nn.Module):
    """The policy network, which scores each card open to a seat from that seat's view."""

    def __init__(self, suit=80, table=288, card=96, mixed=48):
        super().__init__()
        self.suit = Layer(SUIT_FEATURES, suit)
        self.table = Layer(3 * suit + TABLE_FEATURES, table)
        self.deeper = Layer(table, table)
        self.context = Layer(table, card)
        self.card = Layer(suit + CARD_FEATURES, card, bias=False)
        self.mixed = Layer(card, mixed)
        self.merit = Layer(mixed, 1, 0.1)

    def forward(self, *features):
        return self.logits_and_summaries(*features)[0]

    def logits_and_summaries(self, suit_features, table_features, card_features, suit_row):
        """Return each card's logit, and the hidden layer that sums up each decision."""
        suits = self.suit(floats(suit_features).flatten(0, 1)).relu_()
        clubs, diamonds, spades, hearts = suits.view(len(suits) // 4, 4, -1).unbind(1)
        whole = torch.cat([clubs + diamonds, spades, hearts, floats(table_features)], 1)
        table = self.table(whole).relu_()
        table = table + self.deeper(table).relu_()
        rows = pad_rows(suit_row)
        card = torch.cat([suits.index_select(0, rows), floats(card_features)], 1)
        context = self.context(table).index_select(0, rows >> 2)
        mixed = self.card(card, context).relu_()
        return self.merit(self.mixed(mixed).relu_())[: len(suit_row), 0].float(), table

    def weights(self):
        return arrays(self, "policy")

    def load(self, weights):
        self.load_state_dict(tensors(weights, "policy"))


class ValueNetwork(nn.Module):
    """The value network, which estimates each seat's reward and points from all the hands.

    Each of the six seat slots has its own part of `table` and `context`. A table size uses the
    parts of the slots that it fills.
    """

    def __init__(self, hand=128, table=288, seat=64, mixed=32):
        super().__init__()
        self.hand = Layer(HAND_FEATURES, hand)
        self.table = nn.ModuleList(Layer(hand, table, 0.7) for _ in range(6))
        self.deeper = Layer(table, table)
        self.context = nn.ModuleList(Layer(table, seat) for _ in range(6))
        self.seat = Layer(hand, seat, bias=False)
        self.mixed = Layer(seat, mixed)
        self.outcome = Layer(mixed, 2, 0.1)

    def layers_for(self, players):
        table, context = ([part[s] for s in SLOTS[players]] for part in (self.table, self.context))
        return {
            "table": (torch.cat([t.weight for t in table], 1), sum(t.bias for t in table)),
            "context": (
                torch.cat([c.weight for c in context]),
                torch.cat([c.bias for c in context]),
            ),
        }

    def forward(self, features):
        count, players, _ = (inputs := floats(features)).shape
        seated = self.layers_for(players)
        hands = self.hand(inputs.flatten(0, 1)).relu_()
        table = affine(hands.view(count, -1), *seated["table"]).relu_()
        table = table + self.deeper(table).relu_()
        context = affine(table, *seated["context"]).view(count * players, -1)
        mixed = self.seat(hands, context).relu_()
        outcomes = self.outcome(self.mixed(mixed).relu_()).view(count, players, 2)
        return outcomes[: len(features)].float()

    def weights(self):
        weights = {
            name: value
            for name, value in arrays(self, "value").items()
            if name.split(".")[1] not in ("table", "context")
        }
        for players in SLOTS:
            for name, (weight, bias) in self.layers_for(players).items():
                weights[f"value.{name}.{players}.weight"] = weight.detach().numpy()
                weights[f"value.{name}.{players}.bias"] = bias.detach().numpy()
        return weights

    def load(self, weights):
        """Undo `weights`, which saves only sums of the slots' `table` biases."""
        saved = tensors(weights, "value")
        three, four, five = (saved[f"table.{players}.bias"] for players in (3, 4, 5))
        biases = {0: three, 2: five - three, 3: four - three}
        state = {}
        for name in self.state_dict():
            match name.split("."):
                case ["table", slot, "weight"]:
                    state[name] = saved["table.6.weight"].chunk(6, 1)[int(slot)]
                case ["table", slot, "bias"]:
                    state[name] = biases.get(int(slot), 0 * three)
                case ["context", slot, part]:
                    state[name] = saved[f"context.6.{part}"].chunk(6)[int(slot)]
                case _:
                    state[name] = saved[name]
        self.load_state_dict(state)


class BeliefNetwork(nn.Module):
    """The belief network, which estimates the hidden hands from how their seats have played."""

    def __init__(self, features=BELIEF_FEATURES, ends=0, suit=64, seat=80):
        super().__init__()
        self.sizes = [16, 16, 16, PASSED_OVER, *[16] * ends]
        self.suit = Layer(features, suit)
        self.seat = Layer(4 * suit, seat)
        self.context = Layer(2 * seat, 4 * suit)
        self.own = Layer(suit, suit, bias=False)
        self.output = Layer(suit, sum(self.sizes), 0.1)

    def forward(self, features, passed_over):
        count, others = (inputs := floats(features)).shape[:2]
        suits = self.suit(inputs.flatten(0, 2)).relu_()
        seats = self.seat(suits.view(count * others, -1)).relu_().view(count, others, -1)
        table = seats.mean(1, keepdim=True).expand_as(seats)
        context = self.context(torch.cat([seats, table], 2).flatten(0, 1))
        mixed = self.own(suits, context.view_as(suits)).relu_()
        count = len(features)
        beliefs = self.output(mixed)[: count * others * 4].float()
        holds, lengthens, received, trust, *ends = beliefs.split(self.sizes, 1)
        flags = torch.from_numpy(masks_to_flags(passed_over)).float().view(*trust.shape, 16)
        holds = holds + (trust[..., None] * flags).sum(1)
        return [part.reshape(count, others, -1) for part in (holds, lengthens, received, *ends)]

    def weights(self):
        return arrays(self, "belief")

    def load(self, weights):
        self.load_state_dict(tensors(weights, "belief"))
