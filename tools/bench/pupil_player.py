"""Plays Hearts by the catalogue's ideas alone, to test whether they are worth learning.

The pupil adds up the weights of the ideas that are true of each legal move, and makes the move with
the highest sum. It knows nothing else about the game, and settles a tie by lot. No weight is below
zero, so it never acts against an idea except for the sake of others.

Run as a module, it speaks the protocol of `copas bot`.
"""

import json
import sys
import tomllib
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from random import Random

from copas import View
from copas.bots.protocol import read_view
from copas.coach.ideas import IDEAS, ideas_of
from copas.rules.cards import Move
from copas.rules.variant import CARDS_PASSED

Weights = Mapping[tuple[str, str], float]  # By an idea's name and form.

WEIGHTS_FILE = Path(__file__).with_name("pupil_weights.toml")
# The catalogue's order of telling, on the scale of the fitted weights.
CATALOGUE_WEIGHTS = {
    (idea.name, name): form.weight / 25 for idea in IDEAS for name, form in idea.forms.items()
}


def fitted_weights() -> Weights:
    """Returns the weights that `pupil-fit` wrote. A newer form has the catalogue's weight."""
    stored = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return {
        (name, form): stored.get(name, {}).get(form, weight)
        for (name, form), weight in CATALOGUE_WEIGHTS.items()
    }


def pupil_move(view: View, weights: Weights) -> Move:
    if view.must_pass:
        moves = list(combinations(view.hand, CARDS_PASSED))
    else:
        moves = [(card,) for card in view.legal_cards]
    Random(" ".join(map(str, view.hand))).shuffle(moves)
    return max(
        moves, key=lambda move: sum(weights[each.name, each.form] for each in ideas_of(view, move))
    )


def main() -> None:
    weights = fitted_weights()
    for line in sys.stdin.buffer:
        # Replaying the round is the slowest step, and a forced card does not need it.
        if len(codes := json.loads(line).get("legal", ())) != 1:
            codes = [str(card) for card in pupil_move(read_view(line), weights)]
        print(json.dumps({"card": codes[0]} if len(codes) == 1 else {"cards": codes}), flush=True)


if __name__ == "__main__":
    main()
