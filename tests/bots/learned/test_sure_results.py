"""Checks the rollouts' quick proofs at the end of a game against the levels' own prover."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from copas import Game, Rules
from copas.bots.learned.bits import card_of
from copas.bots.learned.opponent_models import ModelledPlayers, models_of, opponent_networks
from copas.bots.learned.options import options_among
from copas.bots.learned.position import position_of
from copas.bots.learned.sure_results import sure_results
from copas.bots.prover import Prover
from copas.bots.result_bounds import LOST, WON
from tests.bots.situations import facing, moves


def results_in(view):
    rounds = position_of(view).rounds
    options = options_among(np.zeros(1, int), rounds.turn, rounds.legal())
    return dict(zip(map(card_of, options.cards), sure_results(rounds, options), strict=True))


@pytest.mark.parametrize("rules", [Rules(), Rules(3, jack_of_diamonds=True), Rules(5)])
def test_each_sure_result_is_one_that_the_prover_proves(rules):
    random, found = Random(0), set()
    for seed in range(2):
        for played, _ in moves(Game(rules, seed), ["easy"] * rules.players):
            if played.legal_cards:
                view = replace(played, scores=tuple(random.sample(range(70, 100), rules.players)))
                for card, result in results_in(view).items():
                    found.add(result)
                    assert not result or Prover(view).is_certain(card, WON if result > 0 else LOST)
    assert found == {-1, 0, 1}


@pytest.mark.parametrize(("level", "spares"), [("easy", False), ("normal", True), ("hard", True)])
def test_a_model_above_easy_keeps_the_queen_when_she_would_end_a_game_that_it_loses(level, spares):
    tricks = "2C 3C 4C AC", "AD 2D 3D 4D", "KD 5D 2H 6D", "5C 6C 3H 7C", "8C 9C TC"
    view = replace(facing("QS 2S 3S 4S 5S 4H 5H 6H 7H", *tricks), scores=(90, 70, 10, 10))
    rounds = position_of(view).rounds
    players = ModelledPlayers(
        models_of([level] * 4)[None], opponent_networks(), np.random.default_rng(0)
    )
    assert (str(card_of(players.next_cards(rounds)[0])) != "QS") == spares


def test_the_card_that_stops_a_moon_is_not_ruled_out_when_the_moon_would_lose_the_game_too():
    tricks = "2C 3C 4C AC", "AD 2D 3D 3H", "KD 4D 5D 4H", "KH 5H 6H"
    view = facing("2H AH 2S 3S 4S 5S 6S 7S 8S 9S", *tricks)
    results = results_in(replace(view, scores=(10, 10, 97, 10)))
    assert list(results.values()) == [0, 0]
