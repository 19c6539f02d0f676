"""Tests the easy level, one position at a time. The last trick given is the one on the table."""

from functools import partial

import pytest

from copas import Game
from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.tricks import Play, winning_play
from tests.bots.situations import card_played, cards_passed, moves
from tools.bench.games import TABLES

plays = partial(card_played, "easy")

OPENING = "2C 3C 4C AC"
# Seat 3 takes four hearts, or only three, and nobody else has a point.
THREE_HEARTS = (OPENING, "AD 2D 3D 4D", "KD 5D 2H 6D", "KH 3H 9C TC")
FOUR_HEARTS = (*THREE_HEARTS[:-1], "KH 3H 9C 4H")


def test_passes_the_queen_and_her_guards_and_keeps_its_aces():
    assert cards_passed("easy", "2C-4C AC 2D KD 3S 9S QS 2H-4H AH") == {"QS", "9S", "KD"}


def test_passes_the_jack_of_diamonds_only_if_it_does_not_count():
    hand = "2C-7C 2D JD 2H-6H"
    assert "JD" in cards_passed("easy", hand)
    assert "JD" not in cards_passed("easy", hand, jack_of_diamonds=True)


def test_leads_an_ace_of_a_harmless_suit_or_else_its_lowest_card():
    assert plays("5C-7C 2D 9D AD 4S AS 2H-5H", OPENING) == "AD"
    assert plays("5C-7C 2D 9D KD 4S AS 2H-5H", OPENING) == "2D"


def test_hangs_on_to_its_high_cards():
    assert plays("3D 9D QD 5C-7C 2S-4S 2H-4H", OPENING, "TD") == "3D"
    assert plays("5C-9C KC 2S-5S KS AS", OPENING, "5D") == "2S"


def test_takes_a_clean_trick_with_a_king_even_while_the_queen_is_out():
    assert plays("5C-7C 2D-5D 2S KS 2H-4H", OPENING, "5S") == "KS"


def test_ducks_a_trick_with_points():
    assert plays("5C-7C 2D-5D 2S KS 2H-4H", OPENING, "5S 5H") == "2S"


def test_drops_the_queen_under_the_ace():
    assert plays("5C-7C 2D-4D 2S QS KS 2H-4H", OPENING, "AS") == "QS"


def test_discards_the_queen_first_and_then_hearts():
    assert plays("5C-9C 2S-5S QS 2H AH", OPENING, "5D") == "QS"
    assert plays("5C-9C 2S-5S 2H 3H KH", OPENING, "5D") == "3H"


def test_takes_the_jack_of_diamonds_when_it_counts():
    with_jack = partial(plays, jack_of_diamonds=True)
    assert with_jack("3D QD 5C-8C 2S-4S 2H-4H", OPENING, "JD") == "QD"
    assert with_jack("3D JD KD 5C-7C 2S-4S 2H-4H", OPENING, "4D 5D 6D") == "JD"


def test_takes_a_heart_from_a_seat_that_has_every_point_once_it_has_four_hearts():
    assert plays("5H QH 5C-8C 7D-9D", *THREE_HEARTS, "9H") == "5H"
    assert plays("5H QH 5C-8C 7D-9D", *FOUR_HEARTS, "9H") == "QH"


def test_keeps_its_hearts_from_that_seat():
    assert plays("5H QH 5C-8C 7D-9D", *THREE_HEARTS, "AS") == "QH"
    assert plays("5H QH 5C-8C 7D-9D", *FOUR_HEARTS, "AS") == "5C"


@pytest.mark.parametrize("rules", dict.fromkeys(TABLES))
def test_never_goes_ahead_in_a_trick_with_the_queen_if_it_has_a_safe_card(rules):
    def takes_queen(view, card):
        trick = (*view.trick, Play(view.seat, card))
        has_queen = any(play.card == QUEEN_OF_SPADES for play in trick)
        return has_queen and winning_play(trick).seat == view.seat

    for seed in range(10):
        for view, (card, *_) in moves(Game(rules, seed), ["easy"] * rules.players):
            if not view.must_pass and takes_queen(view, card):
                assert all(takes_queen(view, other) for other in view.legal_cards)
