"""Checks that the benchmarks' pupil plays by the ideas, and by nothing else."""

import json
import subprocess
import sys
from collections import defaultdict

import numpy as np

from copas import Game, Rules
from copas.coach.ideas import ideas_of
from testkit import ROOT
from tools.bench.games import play_round
from tools.bench.pupil_fit import WeighedChoice, fit
from tools.bench.pupil_player import CATALOGUE_WEIGHTS, fitted_weights, pupil_move


def test_it_makes_a_move_of_which_its_one_weighted_idea_is_true_whenever_there_is_one():
    weights, followed = defaultdict(float, {("lose-lead", "sure"): 1}), 0

    def loses_lead(view, move):
        return any(idea[:2] == ("lose-lead", "sure") for idea in ideas_of(view, move))

    game = Game(Rules(no_passing=True), seed=3)
    for view, move in play_round(game, lambda view: pupil_move(view, weights)):
        if any(loses_lead(view, (card,)) for card in view.legal_cards):
            assert loses_lead(view, move)
            followed += 1
    assert followed


def test_no_weight_makes_it_shun_an_idea():
    assert min(fitted_weights().values()) > 0


def test_the_fit_raises_a_form_that_saves_points_and_floors_one_that_costs_them():
    forms = np.eye(3, len(CATALOGUE_WEIGHTS), dtype=np.float32)
    good, _, bad, *_ = fit([WeighedChoice(forms, np.array([0.0, 2, 6]))]).values()
    assert good > next(iter(CATALOGUE_WEIGHTS.values()))
    assert 0 < bad < 0.1


def test_it_answers_the_referee_without_loading_any_bot_or_network():
    hand = ["9C", "QC", "2D", "3D", "5D", "8D", "9D", "TS", "AS", "2H", "3H", "4H", "5H"]
    request = {"rules": {}, "seat": 0, "scores": [0] * 4, "pass_offset": 1, "hand": hand}
    play = {"ask": "play", "plays": [[3, "2C"]], "legal": ["9C", "QC"]}
    lines = [json.dumps(request | more) for more in ({"ask": "pass"}, play)]
    script = "import sys, tools.bench.pupil_player as p; p.main(); print(*sys.modules)"
    output = subprocess.check_output(
        [sys.executable, "-c", script], input="\n".join(lines), text=True, cwd=ROOT
    )
    passed, played, modules = output.splitlines()
    assert json.loads(passed) == {"cards": ["9C", "QC", "AS"]}
    assert json.loads(played) == {"card": "QC"}
    thinkers = ("numpy", "copas.bots.easy", "copas.bots.heuristic", "copas.bots.learned")
    assert not set(modules.split()) & {*thinkers, "copas.bots.plain_play", "copas.bots.prover"}
