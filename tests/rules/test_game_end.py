"""Tests when a game ends, and who wins it."""

import pytest

from copas import Game, Rules, events
from tests.rules.positions import deal, finish_round, of_kind

# Deals named for what they score when everyone plays their first legal card.
MOON_FOR_0 = deal("2C 4C-AC AH", "3C 2H-KH", "2D-AD", "2S-AS")
MOON_FOR_1 = deal("3C 2H-KH", "2C 4C-AC AH", "2D-AD", "2S-AS")
SCORES_24_2_0_0 = deal("3C-AC 2H", "2C 3H-AH", "2D-AD", "2S-AS")


def after(*deals, **options):
    game = Game(Rules(no_passing=True, **options), seed=0, deals=deals)
    for _ in deals:
        assert not game.over
        finish_round(game)
    return game


def test_one_point_under_the_limit_the_next_round_is_dealt_afresh():
    game = after(MOON_FOR_0, limit=27)
    assert (game.scores, game.over, game.winners) == ([0, 26, 26, 26], False, [])
    view = game.view(0)
    assert (view.round_number, len(view.hand), view.hearts_broken) == (2, 13, False)
    assert (view.tricks, view.points, view.last_trick.winner) == ((), (0, 0, 0, 0), 0)


@pytest.mark.parametrize("limit", [1, 26])
def test_the_round_that_reaches_the_limit_is_played_out_and_the_lowest_score_wins(limit):
    game = after(MOON_FOR_1, limit=limit)
    assert (game.scores, game.over, game.winners, game.turn) == ([26, 0, 26, 26], True, [1], None)


def test_the_last_card_of_a_game_takes_scores_and_ends_it_without_dealing():
    happened = finish_round(Game(Rules(no_passing=True, limit=1), deals=[MOON_FOR_0]))
    ending = [events.CardPlayed, events.TrickTaken, events.RoundScored, events.GameOver]
    assert [type(event) for event in happened[-4:]] == ending
    assert not of_kind(events.RoundStarted, happened)


def test_scores_add_up_and_equal_lowest_scores_share_the_win():
    game = after(MOON_FOR_0, MOON_FOR_1, limit=50)
    assert (game.scores, game.winners) == ([26, 26, 52, 52], [0, 1])


def test_a_negative_score_does_not_reach_the_limit():
    game = after(MOON_FOR_0, limit=20, moon_subtracts=True)
    assert (game.scores, game.over) == ([-26, 0, 0, 0], False)


def test_a_play_off_goes_on_while_the_lowest_score_is_shared():
    game = after(SCORES_24_2_0_0, SCORES_24_2_0_0, MOON_FOR_1, limit=24, play_off_ties=True)
    assert (game.scores, game.winners) == ([74, 4, 26, 26], [1])


def test_a_tie_for_a_higher_place_needs_no_play_off():
    assert after(MOON_FOR_0, limit=26, play_off_ties=True).winners == [0]


def test_a_play_off_decides_the_game_even_if_it_pulls_every_score_back_under_the_limit():
    game = after(SCORES_24_2_0_0, MOON_FOR_0, limit=24, play_off_ties=True, moon_subtracts=True)
    assert (game.scores, game.winners) == ([-2, 2, 0, 0], [0])
