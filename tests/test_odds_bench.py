"""Checks how the benchmark of the coach's odds deals its rounds and sums up its cases."""

from random import Random

from copas import Rules
from copas.coach.outlook import LOSS, WIN
from tools.bench.odds import error
from tools.bench.odds_cases import Case, new_round, play_on
from tools.bench.true_deals import amount_of


def test_a_round_near_the_limit_can_end_the_game_and_its_result_is_read_from_the_game():
    endings = set()
    for seed in range(12):
        game = new_round(Rules(), Random(seed), is_near_limit=True, has_high_hand=False)
        view, turns = game.view(0), play_on(game, ("easy",) * 4)
        assert 87 <= max(view.scores) < 100
        assert sum(len(move) == 1 for _, _, move in turns) == 52
        won, lost = (amount_of(each, view, turns[-1][1], game) for each in (WIN, LOSS))
        assert won + lost == (max(game.scores) >= 100)
        assert not won or game.scores[0] == min(game.scores)
        endings.add((won, lost))
    assert len(endings) == 3


def test_repeating_the_cases_of_a_round_does_not_narrow_the_margin():
    rounds = [[Case("win", 0.4, number % 2 == 0)] for number in range(100)]
    assert error(rounds, lambda case: True) == "+10.0 ±9.8, 100 cases"
    assert error([10 * each for each in rounds], lambda case: True) == "+10.0 ±9.8"
