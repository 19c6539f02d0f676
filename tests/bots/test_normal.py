"""Tests the normal level, one position at a time. The last trick given is the one on the table."""

from functools import partial

from copas import Card, Suit
from copas.bots.heuristic.card_odds import CardOdds
from tests.bots.situations import card_played, cards_passed, facing, moves
from tests.rules.positions import position

plays = partial(card_played, "normal")
passes = partial(cards_passed, "normal")

SEAT_3_WINS = "2C 3C 4C AC"
SEAT_3_TAKES_SEVEN_HEARTS = (
    SEAT_3_WINS,
    "KC 5C 6C 2H",
    "AH 3H 4H 5H",
    "QC 7C 8C 6H",
    "JC 9C TC 7H",
)


def test_passes_spade_honours_that_have_no_guards():
    assert passes("2C 5C 7C 9C 3D 6D 8D QS KS AS 2H 4H 7H") == {"QS", "KS", "AS"}


def test_keeps_a_well_guarded_queen_and_her_guards():
    assert not any("S" in card for card in passes("9C KC TD AD 2S-6S QS 3H 9H QH"))


def test_passes_a_short_suit_to_make_a_void():
    assert passes("2C-5C 9D JD KD 2S-4S 2H-4H") == {"9D", "JD", "KD"}


def test_keeps_a_guarded_jack_only_when_it_counts():
    hand = "2C-4C JD QD AD 2S-4S 2H 3H 9H TH"
    assert "JD" in passes(hand)
    assert "JD" not in passes(hand, jack_of_diamonds=True)


def test_passes_its_losers_from_a_moon_hand():
    assert passes("3C KC AC 4D AD 2S KS AS TH-AH") == {"3C", "4D", "2S"}


def test_ducks_with_the_highest_card_that_loses():
    assert plays("3D 9D KD 5C-7C 2S-4S 2H-4H", SEAT_3_WINS, "TD 8H") == "9D"


def test_sheds_a_high_card_on_a_clean_trick_when_last():
    assert plays("3D 4D AD 5C-7C 2S-4S 2H-4H", SEAT_3_WINS, "5D 6D 7D") == "AD"


def test_ducks_ahead_of_a_seat_known_to_be_void():
    assert plays("5C KC 2D-5D 2S-4S 2H-4H", "2C 3C AD AC", "7C 6C") == "5C"


def test_counts_the_cards_still_out_and_the_voids_shown():
    count = CardOdds(facing("5C KC 2D-5D 2S-4S 2H-4H", "2C 3C AD AC", "7C 6C"))
    assert count.out[Suit.CLUBS] == (4, 8, 9, 10, 11, 12)
    assert count.holds(2, Card.parse("QC")) == 0
    assert count.holds(2, Card.parse("QS")) > count.holds(3, Card.parse("QS"))


def test_does_not_lead_a_suit_that_nobody_else_holds():
    assert plays("5C-KC 3D QS 2H", SEAT_3_WINS) == "3D"


def test_stays_under_the_queen():
    assert plays("5C-7C 2D-5D 3S KS 2H-4H", SEAT_3_WINS, "5S QS") == "3S"


def test_does_not_play_the_ace_of_spades_ahead_of_the_queen():
    assert plays("5C-7C 2D-5D JS AS 2H-4H", SEAT_3_WINS, "5S 6S") == "JS"


def test_sheds_the_ace_of_spades_when_the_queen_cannot_follow():
    assert plays("5C-7C 2D-5D 3S AS 2H-4H", SEAT_3_WINS, "5S 6S 7S") == "AS"


def test_does_not_risk_its_own_queen_on_a_low_spade():
    assert plays("5C-7C 2D-5D 2S QS 2H-4H", SEAT_3_WINS, "3S") == "2S"


def test_wins_with_the_king_rather_than_its_own_queen():
    assert plays("5C-7C 2D-5D QS KS 2H-4H", SEAT_3_WINS, "3S 4S 5S") == "KS"


def test_does_not_lead_a_bare_queen():
    assert plays("5C-8C 9D-KD QS 2H 3H", SEAT_3_WINS) != "QS"


def test_plays_low_and_hopes_when_it_cannot_get_under_the_queen():
    assert plays("5C-7C 4D AD 2S-5S 2H-4H", SEAT_3_WINS, "3D QS") == "4D"


def test_drops_the_queen_under_the_king_or_the_ace():
    for honour in ("KS", "AS"):
        assert plays("5C-7C 2D-4D 2S 3S QS 2H-4H", SEAT_3_WINS, f"5S {honour}") == "QS"


def test_discards_even_a_well_guarded_queen():
    assert plays("5C-7C 2S-7S QS KH AH", SEAT_3_WINS, "5D") == "QS"


def test_flushes_the_queen_with_low_spades():
    assert plays("5C-7C 2D 9D KD 4S 8S 2H-5H", SEAT_3_WINS) in {"4S", "8S"}


def test_does_not_flush_with_a_thinly_guarded_king():
    assert "S" not in plays("5C-7C 2D 9D KD 4S KS 2H-5H", SEAT_3_WINS)


def test_captures_the_jack_when_it_counts():
    situation = ("5C-7C 2D AD 2S-5S 2H-4H", SEAT_3_WINS, "5D JD 9H")
    assert plays(*situation, jack_of_diamonds=True) == "AD"
    assert plays(*situation) == "2D"


def test_cashes_the_jack_when_last():
    hand = "5C-7C 7D JD QD 2S-4S 2H-4H"
    assert plays(hand, SEAT_3_WINS, "2D 4D 8D", jack_of_diamonds=True) == "JD"


def test_does_not_give_the_jack_away():
    situation = ("5C-7C 2D JD 2S-5S 2H-4H", SEAT_3_WINS, "AD")
    assert plays(*situation, jack_of_diamonds=True) == "2D"
    assert plays(*situation) == "JD"


def test_leaves_the_jack_when_the_queen_comes_with_it():
    hand = "5C-7C 2D AD 2S-5S 2H-4H"
    assert plays(hand, SEAT_3_WINS, "5D JD QS", jack_of_diamonds=True) == "2D"


def test_runs_some_risk_of_the_queen_to_capture_the_jack():
    hand = "5C-7C 2D AD 2S-4S 2H-4H"
    tricks = (SEAT_3_WINS, "KD 3D 4D 8C", "JD")
    assert plays(hand, *tricks, jack_of_diamonds=True) == "AD"


def test_takes_hearts_to_break_up_a_moon():
    assert plays("2D-4D 2S-4S 8H KH", *SEAT_3_TAKES_SEVEN_HEARTS, "QH") == "KH"


def test_keeps_its_stopper_when_discarding_to_a_moon():
    assert plays("2S-7S 8H KH", *SEAT_3_TAKES_SEVEN_HEARTS, "AD") != "KH"


def test_keeps_the_queen_from_a_seat_that_has_every_heart():
    every_heart = ("KC 5C 6C JH", "AH 2H 3H 4H", "KH 5H 6H 7H", "QH 8H 9H TH")
    assert plays("7C-9C 2S-5S QS", SEAT_3_WINS, *every_heart, "AD") != "QS"


def test_takes_the_queen_only_for_a_moon_that_is_there():
    assert plays("QC KC AD JS KS AS 9H-AH", SEAT_3_WINS, "5S 6S QS") in {"KS", "AS"}
    assert plays("QC KC AD JS KS AS 2H-7H", SEAT_3_WINS, "5S 6S QS") == "JS"


def test_runs_a_hand_of_winners_for_every_trick():
    game = position(
        "2C-5C 2D-4D 2S-4S 2H-4H",
        "6C-8C 5D-8D 5S-7S 5H-7H",
        "9C-JC 9D-JD 8S-JS 8H-TH",
        "QC-AC QD-AD QS-AS JH-AH",
    )
    list(moves(game, ["normal"] * 4))
    assert game.scores == [26, 26, 26, -26]
