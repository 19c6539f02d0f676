"""Tests the grading of moves, and the rating that comes from the grades."""

from dataclasses import replace

import pytest

from copas import Game, Rules
from copas.coach.analysis import Decision
from copas.coach.grade_book import GradedRound
from copas.coach.grading import grade_round, real_choices, terms_of
from copas.coach.rating import LEVEL_RATINGS, nearest_level, rating_history, rating_of
from tests.bots.situations import moves
from tests.rules.positions import cards
from tests.ui.menus.test_review import BLUNDER, QUEEN_DOWN

HARD = LEVEL_RATINGS["hard"]


def rounds_at(lead, count, stake=1):
    return [GradedRound(when, lead * stake, stake, "game") for when in range(count)]


def choices_in_a_round(level, seed, players=4):
    made = moves(Game(Rules(players), seed), [level, *["normal"] * (players - 1)])
    return real_choices(Decision(view, move) for view, move in made if view.seat == 0)


def test_a_blunder_loses_about_what_it_costs_and_the_right_card_loses_nothing():
    right = terms_of([Decision(QUEEN_DOWN, tuple(cards("7S")))]).lead()
    assert right == 0
    assert -25 < terms_of(BLUNDER).lead() < -8


@pytest.mark.parametrize(("scores", "limit"), [((70, 25, 30, 35), 100), ((0, 19, 4, 3), 20)])
def test_the_same_moves_get_the_same_grade_at_any_score(scores, limit):
    choices = choices_in_a_round("normal", 1)[:6]
    later = [
        Decision(replace(view, scores=scores, rules=Rules(limit=limit)), move)
        for view, move in choices
    ]
    assert terms_of(later) == terms_of(choices)
    assert terms_of(choices).card_cost > 0


@pytest.mark.slow
def test_twenty_rounds_put_each_level_near_its_own_rating():
    for level in ("easy", "normal", "hard"):
        rounds = [grade_round(choices_in_a_round(level, seed), 0, "game") for seed in range(20)]
        rating = rating_of(rounds)
        assert nearest_level(rating.value) == level


def test_a_point_a_round_is_worth_100_and_the_range_narrows_with_the_rounds():
    few, many = (rating_of(rounds_at(-3, count)) for count in (5, 40))
    assert few.value == many.value == HARD - 300
    assert few.low < many.low < many.value < many.high < few.high
    assert many.high - many.low <= 300


def test_help_with_most_moves_neither_raises_the_rating_nor_makes_it_surer():
    helped, unhelped = (rating_of(rounds_at(-3, 40, stake)) for stake in (0.25, 1))
    assert helped.value == unhelped.value and helped.low < unhelped.low
    assert rating_of(rounds_at(-3, 4)) is rating_of(rounds_at(-3, 9, 0.25)) is None


def test_only_the_latest_100_rounds_count_and_no_rating_is_negative():
    assert rating_of(rounds_at(-9, 100) + rounds_at(0, 100)).value == HARD
    assert rating_of(rounds_at(-40, 10))[:3] == (0, 0, 0)


@pytest.mark.parametrize(
    ("leads", "each", "trend"),
    [
        ((-8, -3), 9, "unknown"),
        ((-8, -3), 20, "rising"),
        ((-3, -8), 20, "falling"),
        ((-4, -3), 20, "steady"),
    ],
)
def test_a_trend_is_told_only_if_luck_would_not_explain_it(leads, each, trend):
    assert rating_of([one for lead in leads for one in rounds_at(lead, each)]).trend == trend


@pytest.mark.parametrize("count", [4, 5, 12, 101, 200])
def test_the_history_is_short_and_ends_with_the_present_rating(count):
    rounds = [GradedRound(when, -9 + when / 25, 1) for when in range(count)]
    history = rating_history(rounds)
    assert history == sorted(history) and len(history) <= 20
    assert history[-1:] == ([(count - 1, rating_of(rounds).value)] if count >= 5 else [])
