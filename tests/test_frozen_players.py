"""Checks that each frozen player's two forms agree, and that the players never change."""

from collections import Counter
from random import Random
from zlib import crc32

import numpy as np
import pytest

from copas import Game, Rules
from copas.bots.learned.bits import card_of
from copas.bots.learned.position import position_of
from tools.bench.frozen_players import first_easy, first_easy_move, novice, novice_move
from tools.bench.games import play_round
from tools.bench.lockstep import Turns

TRIES = 300


def novice_turns(rules):
    rng = Random(0)
    return list(play_round(Game(rules, seed=1), lambda view: novice_move(view, rng)))


@pytest.mark.parametrize(
    ("by_view", "quick"), [(first_easy_move, first_easy), (novice_move, novice)]
)
@pytest.mark.parametrize("rules", [Rules(), Rules(6, deck="jokers")])
def test_both_forms_choose_each_card_equally_often(by_view, quick, rules):
    rng, player = Random(0), quick(np.random.default_rng(0))
    for view, _ in novice_turns(rules):
        rounds = position_of(view).rounds.take(np.zeros(TRIES, int))
        moves = player(Turns(rounds, view.seat, np.arange(TRIES), list))
        together = Counter(map(card_of, moves.flat))
        singly = Counter(card for _ in range(TRIES) for card in by_view(view, rng))
        assert set(together) == set(singly)
        assert together == pytest.approx(singly, abs=0.16 * TRIES)


def test_the_novice_plays_the_round_that_it_always_has():
    played = " ".join(str(card) for _, move in novice_turns(Rules()) for card in move)
    assert crc32(played.encode()) == 3_027_803_260
