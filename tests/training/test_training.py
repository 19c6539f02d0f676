"""Runs the training commands small, and compares the PyTorch networks with the game's."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from copas import Rules
from copas.bots.learned.belief_features import PlayHistory
from copas.bots.learned.networks import WEIGHTS_FILE, Networks, read_weights
from copas.bots.learned.opponent_models import OPPONENT_WEIGHTS_FILE, WEAK_BELIEF_WEIGHTS_FILE
from copas.bots.learned.options import play_options
from copas.bots.learned.policy import policy_of
from copas.bots.learned.policy_features import PolicyInput, policy_input
from copas.bots.learned.rollouts import next_cards, step
from copas.bots.learned.value_features import outcome_so_far, value_input
from testkit import ROOT
from tools.training.belief_trainer import BeliefTrainer
from tools.training.deals import random_rounds
from tools.training.layers import Affine
from tools.training.models import BeliefNetwork, Policy, ValueNetwork
from tools.training.policy_trainer import PolicyTrainer
from tools.training.self_play import generate
from tools.training.torch_networks import TorchNetworks


def command(module, *arguments):
    words = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(words, cwd=ROOT, check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_game_runs_the_same_networks_that_training_does(players, monkeypatch):
    monkeypatch.setattr("tools.training.layers.PRECISION", torch.float32)
    torch.manual_seed(players)
    policy, value, belief = models = Policy(), ValueNetwork(), BeliefNetwork(ends=players % 2 * 2)
    with torch.no_grad():
        for weight in (each for model in models for each in model.parameters()):
            weight += 0.05 * torch.randn_like(weight)
        networks = Networks(policy.weights() | value.weights() | belief.weights())
        rounds = random_rounds(np.random.default_rng(0), Rules(players), 6)
        step(rounds, policy_of(networks))
        history = PlayHistory(rounds)
        while rounds.trick < 2:
            history.record(rounds, cards := next_cards(rounds, policy_of(networks)))
            rounds.play(cards)
        features, inputs = (
            policy_input(rounds, play_options(rounds)[1]),
            value_input(rounds, outcome_so_far(rounds)),
        )
        evidence = history.belief_input(rounds, np.arange(6))
        *beliefs, ends = networks.beliefs(evidence)
        change = np.take_along_axis(
            networks.outcomes(inputs) - inputs.so_far, inputs.seats[..., None], 1
        )
        for played, trained in [
            (networks.logits(features), policy(*features)),
            (change, 10 * value(inputs.features)),
            *zip((*beliefs, *ends), belief(evidence.features, evidence.passed_over), strict=True),
        ]:
            assert played == pytest.approx(trained.numpy(), abs=1e-3)


@pytest.mark.parametrize("precision", [torch.float32, torch.bfloat16])
def test_self_play_sees_the_games_own_networks_to_within_rounding(precision, monkeypatch):
    for module in ("layers", "torch_networks"):
        monkeypatch.setattr(f"tools.training.{module}.PRECISION", precision)
    weights = read_weights(WEIGHTS_FILE)
    rounds = random_rounds(np.random.default_rng(0), Rules(), 70)
    while rounds.trick < 2:
        step(rounds, policy_of(Networks(weights)))
    features = policy_input(rounds, play_options(rounds)[1])
    inputs = value_input(rounds, outcome_so_far(rounds))
    own, in_torch = Networks(weights), TorchNetworks(weights)
    assert in_torch.logits(features) == pytest.approx(own.logits(features), rel=0.03, abs=1)
    assert in_torch.outcomes(inputs) == pytest.approx(own.outcomes(inputs), rel=0.03, abs=0.3)


@pytest.mark.parametrize("added", [(3,), (5, 3)])
def test_the_layer_has_the_right_gradients(added):
    torch.manual_seed(0)
    inputs = [
        torch.randn(shape, dtype=float, requires_grad=True) for shape in ((5, 4), (3, 4), added)
    ]
    assert torch.autograd.gradcheck(Affine.apply, inputs)


def test_learning_favours_the_moves_that_went_well_and_corrects_the_value_network(tmp_path):
    torch.manual_seed(0)
    torch.set_num_threads(1)
    trainer, random = PolicyTrainer(tmp_path), np.random.default_rng(0)
    examples = generate(0, trainer.weights(), trainer.weights(), [4], 40)
    figures = [dict(trainer.learn(random, examples, 1)) for _ in range(15)]
    assert figures[-1]["value error"] < 0.98 * figures[0]["value error"]
    made = examples.decisions
    suit_row = 4 * np.repeat(np.arange(len(made.options)), made.options) + made.suit
    features = PolicyInput(made.suit_features, made.table_features, made.card_features, suit_row)
    logits = Networks(trainer.weights()).logits(features)
    favour, gain = (
        each - (np.bincount(suit_row >> 2, each) / made.options)[suit_row >> 2]
        for each in (logits, made.reward)
    )
    assert np.corrcoef(favour, gain)[0, 1] > 0.1


def test_a_run_can_start_from_the_games_own_weights(tmp_path):
    shipped = read_weights(WEIGHTS_FILE)
    for trainer in (PolicyTrainer, BeliefTrainer):
        for name, value in trainer(tmp_path, shipped).weights().items():
            assert value == pytest.approx(shipped[name], abs=0.01), name


def test_a_run_resumes_and_writes_weights_shaped_as_the_games_are(tmp_path):
    flags = ["--tables", 10, "--belief-rounds", 100, "--output", tmp_path / "weights.npz"]
    assert "belief: 100 rounds" in command("tools.training", tmp_path, "--rounds", 50, *flags)
    [resumed] = command("tools.training", tmp_path, "--rounds", 100, *flags).splitlines()
    assert resumed.startswith("policy: 100 rounds")
    made, shipped = (read_weights(path) for path in (tmp_path / "weights.npz", WEIGHTS_FILE))
    assert {k: (v.shape, v.dtype) for k, v in made.items()} == {
        k: (v.shape, v.dtype) for k, v in shipped.items()
    }


def test_the_opponent_models_train_and_write_weights_shaped_as_the_games_are(tmp_path):
    flags = ["--games", 2, "--belief-rounds", 50, "--output", tmp_path]
    lines = command("tools.training.opponent_models", *flags).splitlines()
    losses = [float(line.split()[-1]) for line in lines if line.startswith("imitation")]
    assert losses[-1] < 0.8 * losses[0]
    for file in (OPPONENT_WEIGHTS_FILE, WEAK_BELIEF_WEIGHTS_FILE):
        made, shipped = (read_weights(path) for path in (tmp_path / file.name, file))
        assert {k: v.shape for k, v in made.items()} == {k: v.shape for k, v in shipped.items()}


def test_an_exploiter_of_a_few_seconds_loses_to_hard():
    said = command("tools.training.exploiter", "--minutes", 0.05, "--deals", 100, "--tables", 10)
    assert float(said.split("hard leads by ")[1].split()[0]) > 1


def test_the_games_own_weights_compare_as_level_and_untrained_ones_as_weaker(tmp_path):
    def leads(weights):
        said = command("tools.training.compare_weights", weights, "--deals", 50, "--games", 4)
        return [float(line.split()[-4]) for line in said.splitlines()[:-1]]

    np.savez(tmp_path / "new.npz", **Policy().weights())
    assert leads(WEIGHTS_FILE) == [0] * 5
    assert max(leads(tmp_path / "new.npz")) < -1
