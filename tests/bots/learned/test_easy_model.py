"""Checks that the coach's model of easy is the level itself, move for move."""

from dataclasses import replace
from operator import attrgetter
from random import Random

import numpy as np
import pytest

from copas import Game
from copas.bots.learned.bits import card_of, masks_of, numbers_of
from copas.bots.learned.easy_model import easy_logits
from copas.bots.learned.options import options_among
from copas.bots.learned.rollouts import apply_moves
from copas.bots.levels import choose
from tools.bench.games import TABLES, play_round
from tools.bench.lockstep import rounds_of


def best_cards(rounds, view, count):
    """Return the cards with the `count` highest logits, and any that tie with those."""
    masks = masks_of(view.hand if view.must_pass else view.legal_cards)[None]
    options = options_among(np.array([0]), np.array([view.seat]), masks)
    logits = easy_logits(rounds, options)
    return set(map(card_of, options.cards[logits >= np.sort(logits)[-count]]))


@pytest.mark.parametrize("rules", dict.fromkeys(replace(t, jack_of_diamonds=True) for t in TABLES))
def test_the_model_has_the_levels_moves_and_no_others(rules):
    for seed in range(16):
        game, random = Game(replace(rules, jack_of_diamonds=seed > 1), seed), Random(seed)
        rounds = rounds_of([game])

        def move_for(view, random=random):
            """Let seat 0 play its highest cards, so that it often looks to be going for a moon."""
            if view.seat or view.must_pass:
                return choose("easy", view, random.random())
            return (max(view.legal_cards, key=attrgetter("rank")),)

        for view, move in play_round(game, move_for):
            modelled = best_cards(rounds, view, len(move))
            seeds = range(1 if len(modelled) == len(move) else 40)
            assert {card for each in seeds for card in choose("easy", view, each)} == modelled
            if view.must_pass and len(view.yet_to_pass) > 1:
                for card in numbers_of([move]).T:
                    rounds.pick(np.array([0]), np.array([view.seat]), card)
            else:
                apply_moves(rounds, view.seat, numbers_of([move]))
