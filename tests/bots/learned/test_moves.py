"""Tests how hard and expert play, in positions where the right card is plain."""

import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from copas import Game, Rules
from copas.bots.learned.bits import QUEEN, SPADES, masks_to_flags
from copas.bots.learned.full_rollouts import roll_out_to_end
from copas.bots.learned.moves import estimate_rewards
from copas.bots.learned.networks import WEIGHTS_FILE, read_weights, shipped_networks
from copas.bots.learned.policy import policy_of
from copas.bots.learned.rollouts import next_cards
from copas.bots.learned.simulator import SimulatedRounds
from copas.bots.levels import choose
from tests.bots.situations import card_played, cards_passed, facing
from tests.rules.positions import cards
from tools.training.deals import random_hands

each_level = pytest.mark.parametrize("level", ["hard", "expert"])
OPENING = "2C 9C TC AC"
WITH_THE_QUEEN = "3C 4C 5D 8D KD 2S 7S QS 3H 6H 9H QH"


@each_level
def test_it_passes_a_bare_queen(level):
    assert "QS" in cards_passed(level, "2C 3C 5C 9C 2D 4D 7D 9D QS 2H 4H 6H 8H")


@each_level
def test_it_keeps_the_jack_from_a_trick_that_another_takes_only_when_it_counts(level):
    position = "3C 4C 5C 2D JD 2S 3S 4S 2H 3H 5H 6H", OPENING, "AD 4D 9D"
    assert card_played(level, *position, jack_of_diamonds=True) == "2D"
    assert card_played(level, *position) == "JD"


@each_level
def test_it_takes_a_heart_trick_to_stop_a_moon(level):
    tricks = OPENING, "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D", "QH 6H 7H"
    assert card_played(level, "3C 4C 5C 2D 2S 5S 3H KH", *tricks) == "KH"


def test_expert_keeps_the_queen_only_when_she_would_end_a_game_that_it_is_losing():
    view = facing("3C 4C 5C 2S 3S 6S 7S QS 2H 3H 4H 6H", OPENING, "4S AS 5S")

    def drops_the_queen(*scores):
        return choose("expert", replace(view, scores=scores), 0) == tuple(cards("QS"))

    assert view.seat == 2
    assert drops_the_queen(87, 70, 38, 42)
    assert not drops_the_queen(87, 70, 50, 42)


def queens_given_to_seat_0(scores):
    """Return how often seats 2 and 3 drop the queen when they play last to seat 0's trick."""
    hands = random_hands(np.random.default_rng(0), Rules(), 3000)
    rounds, policy, given = (
        SimulatedRounds(Rules(), 0, hands, np.tile(scores, (3000, 1))),
        policy_of(shipped_networks()),
        [],
    )
    while rounds.trick < 8:
        chosen = next_cards(rounds, policy)
        if rounds.on_table == 3:
            loses = (rounds.led != SPADES) | (rounds.best > QUEEN & 15)
            can = masks_to_flags(rounds.legal())[:, QUEEN] & loses & (rounds.winner == 0)
            given += list(chosen[can & (rounds.turn > 1)] == QUEEN)
        rounds.play(chosen)
    assert len(given) > 40
    return np.mean(given)


def test_hard_gives_the_queen_to_the_leader_more_readily_than_to_one_who_would_end_the_game():
    assert (
        queens_given_to_seat_0((30, 55, 55, 55))
        > 0.8
        > 0.5
        > queens_given_to_seat_0((88, 42, 52, 54))
    )


def test_the_rollouts_of_a_card_tell_who_took_what():
    view = facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", OPENING, "KS QS 5S")
    ducked, taken = roll_out_to_end(view, [cards("7S"), cards("AS")], Random(0), 64)
    assert {(f.trick_taker, f.queen_taker) for f in ducked} == {(3, 3)}
    assert {(f.trick_taker, f.queen_taker) for f in taken} == {(2, 2)}
    assert all(f.points == 13 + f.hearts for f in taken if f.shooter is None)
    assert np.mean([f.reward for f in taken]) < np.mean([f.reward for f in ducked]) - 8


def test_every_allowed_pass_has_its_reward():
    view = Game(Rules(players=6), seed=1).view(0)
    passes = [*combinations(view.hand, 3)]
    found = estimate_rewards(view, passes, Random(0), 32)
    assert found[passes.index(choose("hard", view, 0))] > np.median(found)


def test_a_seed_replays_the_same_moves_in_another_process():
    code = "from copas import Game; from copas.bots.levels import choose; "
    code += "print([choose('expert', Game(seed=s).view(0), 5) for s in range(6)])"
    elsewhere = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert elsewhere.strip() == str([choose("expert", Game(seed=s).view(0), 5) for s in range(6)])


@each_level
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scores", [(10**30, 0, -(10**30), 5), (120, 99, 99, 130), (-60, -5, 0, 0)])
@pytest.mark.parametrize("limit", [1, 100, 10**40])
def test_any_scores_and_limit_get_a_legal_card(level, scores, limit):
    view = replace(facing(WITH_THE_QUEEN, OPENING, "4S", limit=limit), scores=scores)
    assert choose(level, view, 0)[0] in view.legal_cards


def test_the_weights_are_small_and_a_file_with_code_in_it_is_refused(tmp_path):
    assert WEIGHTS_FILE.stat().st_size < 5e6
    np.savez(tmp_path / "weights.npz", code=np.array([print], dtype=object))
    with pytest.raises(ValueError, match="pickle"):
        read_weights(tmp_path / "weights.npz")


def test_starting_the_game_loads_neither_numpy_nor_the_later_screens():
    later = "{'numpy', 'markdown', *copas.cli.app_setup.LATER_MODULES}"
    modules = "sys, copas.cli.play, copas.ui.desktop_app"
    code = f"import {modules}; sys.exit(len({later} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
