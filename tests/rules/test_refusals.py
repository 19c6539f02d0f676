"""Tests that each illegal move is refused with its reason, and changes nothing."""

import pytest

from copas import Card, Game
from tests.rules.positions import A_SUIT_EACH, cards, finish_round, play, position, refused

HANDS = ("2C-8C 2H-7H", "TD-AD TS-AS 8H-TH", "9C-JC 2D-9D JH QH", "QC-AC 2S-9S KH AH")


@pytest.mark.parametrize(
    ("played", "seat", "card", "reason"),
    [
        ("", 1, "TD", "not-your-turn"),
        ("", 0, "AC", "not-in-hand"),
        ("", 0, "3C", "must-open"),
        ("2C", 1, "8H", "no-points-on-first-trick"),
        ("2C", 1, "QS", "no-points-on-first-trick"),
        ("2C TD", 2, "2D", "must-follow"),
        ("2C TD", 2, "JH", "must-follow"),
        ("2C TD 9C QC", 3, "AH", "hearts-not-broken"),
        ("2C TD 9C QC", 3, "QC", "not-in-hand"),
        ("2C TD 9C QC  KC", 0, "2H", "must-follow"),
    ],
)
def test_a_card_that_may_not_be_played_is_refused_with_its_reason(played, seat, card, reason):
    game = position(*HANDS)
    play(game, played)
    with refused(game, reason):
        game.play(seat, Card.parse(card))


@pytest.mark.parametrize("not_a_card", ["2C", None, []])
def test_what_is_no_card_is_not_in_the_hand(not_a_card):
    game = position(*HANDS)
    with refused(game, "not-in-hand"):
        game.play(0, not_a_card)


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ("", "pass-three-cards"),
        ("2C 3C", "pass-three-cards"),
        ("2C 3C 4C 5C", "pass-three-cards"),
        ("2C 3C 3C", "pass-three-cards"),
        ("2C 3C 4C 4C", "pass-three-cards"),
        ("2C 3C AH", "not-in-hand"),
    ],
)
def test_a_pass_is_three_different_cards_from_the_hand(chosen, reason):
    game = position(*A_SUIT_EACH, no_passing=False)
    with refused(game, reason):
        game.pass_cards(0, cards(chosen))


def test_a_seat_passes_once():
    game = position(*A_SUIT_EACH, no_passing=False)
    game.pass_cards(0, cards("2C-4C"))
    with refused(game, "already-passed"):
        game.pass_cards(0, cards("5C-7C"))


def test_nobody_plays_until_all_have_passed():
    game = position(*A_SUIT_EACH, no_passing=False)
    game.pass_cards(0, cards("3C-5C"))
    with refused(game, "still-passing"):
        game.play(0, Card.parse("2C"))


def test_nobody_passes_once_play_has_begun():
    game = position(*A_SUIT_EACH)
    with refused(game, "not-passing"):
        game.pass_cards(0, cards("2C-4C"))


def test_nobody_moves_once_the_game_is_over():
    game = position(*A_SUIT_EACH, limit=1)
    finish_round(game)
    with refused(game, "game-over"):
        game.play(0, Card.parse("2C"))
    with refused(game, "game-over"):
        game.pass_cards(0, cards("2C-4C"))


@pytest.mark.parametrize("seat", [-1, 4, None, "0", 0.0])
def test_a_seat_that_is_not_at_the_table_can_neither_move_nor_look(seat):
    game = Game(seed=1)
    with refused(game, "no-such-seat"):
        game.play(seat, Card.parse("2C"))
    with refused(game, "no-such-seat"):
        game.pass_cards(seat, cards("2C-4C"))
    for look in (game.view, game.hand, game.legal_cards):
        with pytest.raises(ValueError, match="seat must be from 0 to 3"):
            look(seat)
