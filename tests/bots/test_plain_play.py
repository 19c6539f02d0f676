"""Tests the plain move, one position at a time. The last trick given is the one on the table."""

from dataclasses import replace

from copas import Game
from copas.bots.plain_play import plain_move
from tests.bots.situations import facing
from tests.rules.positions import cards

OPENING = "2C 3C 4C AC"


def plays(hand, *tricks):
    [card] = plain_move(facing(hand, *tricks), 0)
    return str(card)


def test_passes_its_highest_cards():
    view = replace(Game(seed=0).view(0), hand=tuple(cards("2C-4C AC 2D-4D KD QS 2H-4H AH")))
    assert list(map(str, plain_move(view, 0))) == ["AC", "KD", "AH"]


def test_leads_its_lowest_card():
    assert plays("5C-7C 2D 9D KD 4S 8S 2H-5H", OPENING) == "2D"


def test_ducks_when_it_can():
    assert plays("3D 9D KD 5C-7C 2S-4S 2H-4H", OPENING, "TD") == "9D"


def test_drops_the_queen_under_the_ace():
    assert plays("5C-7C 2D-4D 2S QS KS 2H-4H", OPENING, "AS") == "QS"


def test_discards_the_queen_first_and_then_hearts():
    assert plays("5C-9C 2S-5S QS 2H AH", OPENING, "5D") == "QS"
    assert plays("5C-9C 2S-5S AS 2H 3H", OPENING, "5D") == "3H"
