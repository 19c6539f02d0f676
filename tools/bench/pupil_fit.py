"""Fits how much the pupil weighs each idea, and rewrites `pupil_weights.toml`.

Run it after a change to the ideas' tests. The pupil plays itself, and the policy network says what
each of its choices costs. The weights are then set to make the expected cost least. A weight that
ends at the floor marks a form that tells nothing beyond the others.
"""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from copas import Game
from copas.bots.learned.bits import Array
from copas.bots.learned.moves import alternatives
from copas.coach.ideas import ideas_of
from tools.bench.games import TABLES, play_round
from tools.bench.pupil_player import CATALOGUE_WEIGHTS, WEIGHTS_FILE, Weights, pupil_move
from tools.bench.report import Options

COLUMNS = ("Idea", "Form", "Weight")
_FIRST_SEED = 40_000  # The benchmark `pupil` plays other deals.
_FORMS = list(CATALOGUE_WEIGHTS)
_FLOOR = 0.05  # Every idea still settles a tie.
_WORST_COST = 8  # A few disasters must not outweigh the ordinary choices.
_PULL = 2e-4  # How hard each weight is drawn to the catalogue's, which matters for rare forms.


class WeighedChoice(NamedTuple):
    """The moves of one decision, a row each."""

    forms: Array  # How many times each form is true of the move.
    costs: Array  # The move's points behind the best.


def choices_in(game: Game, weights: Weights) -> Iterator[WeighedChoice]:
    """Plays a round with the pupil in every seat."""
    for view, move in play_round(game, partial(pupil_move, weights=weights)):
        if len(view.legal_cards) != 1 and (others := alternatives(view, move)):
            costs = {move: 0.0} | others
            forms = np.zeros((len(costs), len(_FORMS)), np.float32)
            for row, each in enumerate(costs):
                for idea in ideas_of(view, each):
                    forms[row, _FORMS.index((idea.name, idea.form))] += 1
            behind = np.array(list(costs.values())) - min(costs.values())
            yield WeighedChoice(forms, np.minimum(behind, _WORST_COST))


def fit(choices: list[WeighedChoice]) -> Weights:
    """Descends the expected cost of a softmax over each decision's sums, by Adam."""
    forms, costs = (np.concatenate(column) for column in zip(*choices, strict=True))
    sizes = np.array([len(choice.costs) for choice in choices])

    def by_decision(operation: np.ufunc, values: Array) -> Array:
        return operation.reduceat(values, sizes.cumsum() - sizes).repeat(sizes)

    weights = prior = np.array(list(CATALOGUE_WEIGHTS.values()))
    momentum = spread = np.zeros_like(prior)
    for _ in range(300):
        sums = forms @ weights.astype(np.float32)
        chances = np.exp(sums - by_decision(np.maximum, sums))
        chances /= by_decision(np.add, chances)
        excess = chances * (costs - by_decision(np.add, chances * costs))
        slope = excess.astype(np.float32) @ forms / len(choices) + _PULL * (weights - prior)
        momentum, spread = 0.9 * momentum + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights = np.maximum(weights - 0.05 * momentum / (np.sqrt(spread) + 1e-7), _FLOOR)
    return dict(zip(_FORMS, weights.round(2).tolist(), strict=True))


def run(options: Options) -> Iterator[tuple[str, str, str]]:
    weights: Weights = CATALOGUE_WEIGHTS
    choices: list[WeighedChoice] = []
    # Each stage plays by the last one's weights, and so meets the positions that they lead to.
    seeds = iter(range(_FIRST_SEED, _FIRST_SEED + 1000))
    for games in (2, 2) if options.short else (32, 64):
        for _ in range(games):
            game = Game(TABLES[(seed := next(seeds)) % len(TABLES)], seed=seed)
            for _ in range(2):
                choices += choices_in(game, weights)
        weights = fit(choices)
    lines = ["# `python -m tools.bench pupil-fit` writes this file."]
    for name, forms in groupby(weights, key=lambda form: form[0]):
        lines += [f"\n[{name}]", *(f"{form} = {weights[name, form]}" for _, form in forms)]
    if not options.short:
        WEIGHTS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")
    yield from ((name, form, f"{weight:.2f}") for (name, form), weight in weights.items())
