"""Tests how the matched level's strength follows a rating."""

from itertools import pairwise

import pytest

from copas import Game, Rules
from copas.bots.matched import matched_to, temperature_for
from copas.coach.analysis import Decision
from copas.coach.grading import grade_round, real_choices, terms_of
from copas.coach.rating import LEVEL_RATINGS, rating_of
from tests.bots.situations import moves


def test_a_higher_rating_never_gets_weaker_opponents():
    temperatures = [temperature_for(rating) for rating in range(0, 10_000, 10)]
    assert all(a >= b for a, b in pairwise(temperatures))
    assert temperatures[-1] == 0 < temperature_for(LEVEL_RATINGS["hard"])


def test_a_player_with_no_rating_gets_opponents_as_gentle_as_easy_would():
    assert temperature_for(None) >= temperature_for(LEVEL_RATINGS["easy"])


def test_at_its_strongest_it_plays_the_cards_that_hard_does():
    made = moves(Game(Rules(), 1), [matched_to(3000)] * 4)
    cards = [Decision(view, move) for view, move in made if not view.must_pass]
    assert terms_of(real_choices(cards)).card_cost == 0


@pytest.mark.slow
@pytest.mark.parametrize("rating", [900, 1500])
def test_its_own_play_is_rated_a_little_below_the_player_it_is_matched_to(rating):
    rounds = []
    for seed in range(8):
        made = list(moves(Game(Rules(), seed), [matched_to(rating)] * 4))
        for seat in range(4):
            own = (Decision(view, move) for view, move in made if view.seat == seat)
            rounds.append(grade_round(own, 0, "game"))
    assert rating - 300 < rating_of(rounds).value < rating + 100
