"""Tests which cards are legal, who takes a trick, and when hearts are broken."""

import pytest

from copas import events
from tests.rules.positions import A_SUIT_EACH, cards, legal, of_kind, play, position

EVERYONE_FOLLOWS = (
    "2C-4C 2D-4D 2S-4S 2H-5H",
    "5C-7C 5D-7D 5S-8S 6H-8H",
    "8C-TC 8D-JD 9S-JS 9H-JH",
    "JC-AC QD-AD QS-AS QH-AH",
)
SEAT_1_HAS_NO_CLUBS = ("2C-8C 2H-7H", "TD-AD TS-AS 8H-TH", "9C-JC 2D-9D JH QH", "QC-AC 2S-9S KH AH")
WITH_JOKERS = (
    "2C 2D-4D 2S-6S",
    "0C 5D-7D 7S-JS",
    "3C-5C 0D QS-AS 2H 3H",
    "6C-8C 8D-TD 4H-6H",
    "9C-JC JD QD 7H-TH",
    "QC-AC KD AD JH-AH",
)


def test_play_goes_to_the_left_and_only_that_seat_has_legal_cards():
    game = position(*EVERYONE_FOLLOWS)
    for seat, card in enumerate(["2C", "5C", "8C", "JC"]):
        assert [other for other in range(4) if game.legal_cards(other)] == [seat] == [game.turn]
        play(game, card)


def test_a_player_who_can_follow_suit_must():
    game = position(*EVERYONE_FOLLOWS)
    play(game, "2C")
    assert legal(game) == cards("5C-7C")


def test_the_highest_card_takes_the_trick_and_leads_next():
    game = position(*EVERYONE_FOLLOWS)
    play(game, "2C 5C 8C JC")
    assert game.turn == 3


def test_the_ace_is_high():
    game = position(*SEAT_1_HAS_NO_CLUBS)
    play(game, "2C TD 9C QC  2S 2H AS 2D")
    assert game.turn == 1


def test_there_are_no_trumps():
    game = position(*A_SUIT_EACH)
    play(game, "2C AD AS AH")
    assert game.turn == 0


def test_after_the_first_trick_a_player_who_cannot_follow_may_play_anything():
    game = position(*SEAT_1_HAS_NO_CLUBS)
    play(game, "2C TD 9C QC  KC 3C")
    assert legal(game) == game.hand(1)


def test_no_penalty_card_may_be_thrown_on_the_first_trick_but_the_jack_may():
    game = position(*SEAT_1_HAS_NO_CLUBS, jack_of_diamonds=True)
    play(game, "2C")
    assert legal(game) == cards("TD-AD TS JS KS AS")


def test_a_hand_of_penalty_cards_may_throw_any_of_them_on_the_first_trick():
    game = position("2C-AC", "QS 3H-AH", "2S-JS KS AS 2H", "2D-AD")
    play(game, "2C")
    assert legal(game) == cards("QS 3H-AH")


def test_points_on_the_first_trick_frees_discards_but_not_those_who_can_follow():
    game = position(*SEAT_1_HAS_NO_CLUBS, points_on_first_trick=True)
    play(game, "2C")
    assert legal(game) == game.hand(1)
    play(game, "QS")
    assert legal(game) == cards("9C-JC")


@pytest.mark.parametrize(
    ("second", "third", "points_allowed", "may_play"),
    [
        ("QS KS 3H-8H", "AS 9H-AH 3C", False, "KS"),
        ("QS KS 3H-8H", "AS 9H-AH 3C", True, "QS KS"),
        ("QS 3C 3H-8H", "KS AS 9H-AH", False, "QS"),
    ],
)
def test_when_spades_open_the_queen_follows_only_if_she_must(
    second, third, points_allowed, may_play
):
    hands = ("3S-TS", second, third, "4C-JC", "QC-AC 3D-7D", "8D-AD JS")
    game = position(*hands, deck="no-twos", points_on_first_trick=points_allowed)
    play(game, "3S")
    assert legal(game) == cards(may_play)


def test_a_heart_may_not_be_led_until_one_is_played():
    game = position(*EVERYONE_FOLLOWS)
    play(game, "2C 5C 8C JC")
    assert legal(game) == cards("QC-AC QD-AD QS-AS")


def test_the_first_heart_breaks_hearts_and_is_announced_once():
    game = position(*SEAT_1_HAS_NO_CLUBS)
    play(game, "2C TD 9C QC  KC 3C")
    assert of_kind(events.HeartsBroken, play(game, "8H"))
    play(game, "TC")
    assert legal(game) == game.hand(3)
    assert not of_kind(events.HeartsBroken, play(game, "AH 2H 9H JH"))


def test_a_heart_on_the_first_trick_breaks_hearts():
    game = position(*SEAT_1_HAS_NO_CLUBS, points_on_first_trick=True)
    play(game, "2C 8H 9C QC")
    assert legal(game) == game.hand(3)


@pytest.mark.parametrize(
    ("queen_breaks_hearts", "may_lead"), [(False, "AC 2S-9S"), (True, "AC 2S-9S KH AH")]
)
def test_the_queen_breaks_hearts_only_by_house_rule(queen_breaks_hearts, may_lead):
    game = position(*SEAT_1_HAS_NO_CLUBS, queen_breaks_hearts=queen_breaks_hearts)
    play(game, "2C TD 9C QC  KC 3C QS TC")
    assert legal(game) == cards(may_lead)


def test_with_both_house_rules_the_queen_breaks_hearts_on_the_first_trick():
    game = position(*SEAT_1_HAS_NO_CLUBS, queen_breaks_hearts=True, points_on_first_trick=True)
    play(game, "2C QS 9C QC")
    assert legal(game) == game.hand(3)


def test_a_hand_of_only_hearts_may_lead_one_and_that_breaks_them():
    game = position("2C-KC 2H", "AC 3H-AH", "2D-AD", "2S-AS")
    play(game, "2C AC 2D 2S")
    assert legal(game) == cards("3H-AH")
    assert of_kind(events.HeartsBroken, play(game, "3H"))


@pytest.mark.parametrize("queen_breaks_hearts", [False, True])
def test_a_hand_of_hearts_and_the_queen_must_lead_the_queen(queen_breaks_hearts):
    hands = ("2C-KC 2H", "AC QS 4H-AH", "2D-AD", "2S-JS KS AS 3H")
    game = position(*hands, queen_breaks_hearts=queen_breaks_hearts)
    play(game, "2C AC 2D 2S")
    assert legal(game) == cards("QS")


def test_the_black_joker_must_follow_clubs():
    game = position(*WITH_JOKERS, deck="jokers")
    play(game, "2C")
    assert legal(game) == cards("0C")


def test_the_red_joker_follows_diamonds_and_is_worth_nothing():
    game = position(*WITH_JOKERS, deck="jokers")
    play(game, "2C 0C 3C 6C 9C QC  KD 2D 5D")
    assert legal(game) == cards("0D")
    play(game, "0D 8D JD")
    assert game.view(0).points == (0,) * 6


def test_a_joker_led_asks_for_its_suit_and_loses_to_it():
    hands = ("2C-TC", "AC 0D 2S-8S", "2D 9S-AS 2H 3H", "0C 4H-JH", "3D-JD", "JC-KC QD-AD QH-AH")
    game = position(*hands, deck="jokers")
    play(game, "2C AC 9S 0C 3D JC  0D")
    assert legal(game) == cards("2D")
    play(game, "2D 4H 4D QD 3C")
    assert game.turn == 5
