"""Tests the points of a round, with moons, suns and the jack, and when a round is settled."""

import pytest

from copas import Game, Rules, events
from copas.rules.scoring import is_settled
from tests.rules.positions import (
    A_SUIT_EACH,
    each_table,
    finish_round,
    helping,
    of_kind,
    play,
    position,
    shooting_deal,
)

# Each is (hands, first trick); from there on everyone plays their first legal card.
ALL_BUT_TWO_HEARTS = (("3C-AC 2H", "2C 3H-AH", "2D-AD", "2S-AS"), "2C 2D 2S 3C")
MOON_WITH_THE_JACK = (("2C 4C-AC AH", "3C 2H-KH", "2D-AD", "2S-AS"), "2C 3C 2D 2S")
MOON_WITHOUT_THE_JACK = (MOON_WITH_THE_JACK[0], "2C 3C JD 2S")
SUN = (A_SUIT_EACH, "2C 2D 2S 2H")


def scored(hands, first_trick, options):
    game = position(*hands, **dict.fromkeys(options.split(), True))
    play(game, first_trick)
    [score] = of_kind(events.RoundScored, finish_round(game))
    assert list(score.points) == list(score.scores) == game.scores
    return score


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("", (24, 2, 0, 0)),
        ("moon_subtracts no_sun", (24, 2, 0, 0)),
        ("jack_of_diamonds", (14, 2, 0, 0)),
    ],
)
def test_an_ordinary_round_scores_the_cards_taken(options, points):
    score = scored(*ALL_BUT_TWO_HEARTS, options)
    assert (score.points, score.shooter, score.sun) == (points, None, False)


@pytest.mark.parametrize(
    ("moon", "options", "points"),
    [
        (MOON_WITH_THE_JACK, "", (0, 26, 26, 26)),
        (MOON_WITH_THE_JACK, "no_sun", (0, 26, 26, 26)),
        (MOON_WITH_THE_JACK, "moon_subtracts", (-26, 0, 0, 0)),
        (MOON_WITH_THE_JACK, "jack_of_diamonds", (-10, 26, 26, 26)),
        (MOON_WITH_THE_JACK, "jack_of_diamonds moon_subtracts", (-36, 0, 0, 0)),
        (MOON_WITHOUT_THE_JACK, "", (0, 26, 26, 26)),
        (MOON_WITHOUT_THE_JACK, "jack_of_diamonds", (0, 16, 26, 26)),
        (MOON_WITHOUT_THE_JACK, "jack_of_diamonds moon_subtracts", (-26, -10, 0, 0)),
    ],
)
def test_taking_every_penalty_card_is_a_moon(moon, options, points):
    score = scored(*moon, options)
    assert (score.points, score.shooter, score.sun) == (points, 0, False)


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("", (-26, 26, 26, 26)),
        ("jack_of_diamonds", (-36, 26, 26, 26)),
        ("moon_subtracts", (-52, 0, 0, 0)),
        ("moon_subtracts jack_of_diamonds", (-62, 0, 0, 0)),
        ("no_sun", (0, 26, 26, 26)),
        ("no_sun jack_of_diamonds", (-10, 26, 26, 26)),
        ("no_sun moon_subtracts", (-26, 0, 0, 0)),
        ("no_sun moon_subtracts jack_of_diamonds", (-36, 0, 0, 0)),
    ],
)
def test_taking_every_trick_is_a_sun_unless_the_house_has_none(options, points):
    score = scored(*SUN, options)
    assert (score.points, score.shooter, score.sun) == (points, 0, "no_sun" not in options)


@each_table
@pytest.mark.parametrize(("loses_a_trick", "shooter_scores"), [(True, 0), (False, -26)])
def test_a_moon_or_sun_costs_the_others_26_even_where_the_deck_holds_25(
    players, deck, loses_a_trick, shooter_scores
):
    rules = Rules(players=players, deck=deck, no_passing=True)
    game = Game(rules, seed=0, deals=[shooting_deal(rules, 1, loses_first_trick=loses_a_trick)])
    finish_round(game, helping(1))
    assert game.scores == [26, shooter_scores] + [26] * (players - 2)


@pytest.mark.parametrize(("deck", "total"), [("standard", 25), ("no-twos", 25), ("jokers", 26)])
def test_two_six_player_decks_hold_25_points(deck, total):
    game = Game(Rules(players=6, deck=deck), seed=2)
    finish_round(game)
    assert sum(game.scores) == total


def test_25_points_are_no_moon_where_the_deck_holds_26():
    hands = ("2C 4C-AC AD", "3C 2D-KD", "2H-AH", "2S-AS")
    assert scored(hands, "2C 3C 2H 2S", "").points == (25, 1, 0, 0)


def test_a_trick_and_a_view_count_the_jack_as_it_falls():
    game = position(*A_SUIT_EACH, jack_of_diamonds=True)
    [taken] = of_kind(events.TrickTaken, play(game, "2C JD 2S 2H"))
    assert (taken.points, game.view(2).points, game.scores) == (-9, (-9, 0, 0, 0), [0] * 4)


# Seat 0 leads clubs, and by the sixth trick the others have thrown every penalty card on them.
SIX_TRICKS_WITH_EVERY_PENALTY = (
    "2C 2D 9D 2S  3C 2H 7H JH  4C 3H 8H QH  5C 4H 9H KH  6C 5H TH AH  7C 6H TD QS"
)
CLUBS_AGAINST_THE_REST = ("2C-AC", "2D-8D 3S 2H-6H", "9D-AD 4S-6S 7H-TH", "2S 7S-AS JH-AH")


def settled(game):
    return is_settled(game.rules, game.view(0).tricks)


def test_a_round_is_settled_by_the_trick_that_takes_its_last_penalty_card():
    game = position(*CLUBS_AGAINST_THE_REST, no_sun=True)
    for card in SIX_TRICKS_WITH_EVERY_PENALTY.split():
        assert not settled(game)
        play(game, card)
    assert settled(game)


def test_a_round_is_not_settled_while_the_jack_counts_and_is_out():
    game = position(*CLUBS_AGAINST_THE_REST, no_sun=True, jack_of_diamonds=True)
    play(game, SIX_TRICKS_WITH_EVERY_PENALTY)
    assert not settled(game)
    play(game, "8C 3D JD 7S")
    assert settled(game)


def test_a_round_is_not_settled_until_the_sun_is_out_of_reach():
    game = position("3C-AC 3S", "2C 2D-8D 2H-6H", *CLUBS_AGAINST_THE_REST[2:])
    play(game, "2C 9D 2S 8C  3C 2H 7H JH  4C 3H 8H QH  5C 4H 9H KH  6C 5H TH AH  7C 6H TD QS")
    assert not settled(game)
    play(game, "3S 2D 4S 7S")
    assert settled(game)
