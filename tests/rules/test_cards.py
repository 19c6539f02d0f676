"""Tests how cards are written, sorted and valued."""

import pytest

from copas import Card, Rules, Suit
from tests.rules.positions import cards


@pytest.mark.parametrize(
    ("text", "suit", "rank"),
    [
        ("2C", Suit.CLUBS, 2),
        ("TD", Suit.DIAMONDS, 10),
        ("JD", Suit.DIAMONDS, 11),
        ("QS", Suit.SPADES, 12),
        ("KS", Suit.SPADES, 13),
        ("AH", Suit.HEARTS, 14),
        ("0C", Suit.CLUBS, 0),
        ("0D", Suit.DIAMONDS, 0),
    ],
)
def test_a_card_is_written_rank_then_suit(text, suit, rank):
    assert Card.parse(text) == Card(suit, rank)
    assert str(Card(suit, rank)) == text


@pytest.mark.parametrize("text", ["td", " TD ", "10D"])
def test_parsing_forgives_case_spaces_and_a_written_ten(text):
    assert Card.parse(text) == Card(Suit.DIAMONDS, 10)


@pytest.mark.parametrize(
    "text", ["", "Q", "S", "SQ", "1C", "11C", "QX", "QSS", "0H", "0S", None, 7]
)
def test_text_that_names_no_card_is_a_value_error(text):
    with pytest.raises(ValueError, match=r"not a card|jokers"):
        Card.parse(text)


@pytest.mark.parametrize(
    ("suit", "rank"), [(Suit.CLUBS, 1), (Suit.CLUBS, 15), (Suit.CLUBS, "Q"), ("C", 2), (1, 2)]
)
def test_a_card_that_does_not_exist_cannot_be_made(suit, rank):
    with pytest.raises(ValueError, match="no card"):
        Card(suit, rank)


def test_cards_sort_by_suit_then_rank_with_jokers_lowest():
    assert sorted(cards("2H AS 2S 2D 0D AC 2C 0C")) == cards("0C 2C AC 0D 2D 2S AS 2H")


def test_hearts_cost_one_the_queen_of_spades_thirteen_and_nothing_else_counts():
    costs = {card: card.penalty for card in Rules(players=6, deck="jokers").cards if card.penalty}
    assert costs == dict.fromkeys(cards("2H-AH"), 1) | {Card.parse("QS"): 13}
