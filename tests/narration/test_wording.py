"""Tests the wording of sentences that could be misheard."""

import pytest

from copas.narration.card_names import card_name
from copas.narration.game_events import cursor_position
from copas.narration.words import Words
from copas.rules.cards import QUEEN_OF_SPADES, Card
from testkit.player import language


@pytest.mark.parametrize("tag", ["en", "es", "fr", "pt-BR"])
@pytest.mark.parametrize(
    "message",
    [
        *("outcome-queen", "outcome-no-queen", "outcome-their-queen", "outcome-their-queen-brief"),
        *("warning-queen", "warning-queen-brief"),
    ],
)
def test_the_queen_of_spades_is_named_in_full_where_another_queen_may_be_named(tag, message):
    say = language(tag)
    text = say(message, name="Bob", odds="")
    assert card_name(say, QUEEN_OF_SPADES) in text


@pytest.mark.parametrize(
    ("tag", "card", "told"),
    [
        ("pt-BR", "4C", "Cursor no 4 de paus."),
        ("pt-BR", "QH", "Cursor na dama de copas."),
        ("es", "AC", "Cursor en el as de tréboles."),
        ("es", "JD", "Cursor en la jota de diamantes."),
    ],
)
@pytest.mark.parametrize("message", ["choose-pass", "choose-pass-first"])
def test_the_card_under_the_cursor_has_its_article(tag, card, told, message):
    words = Words(language(tag), brief=False, seat=0, others=())
    assert cursor_position(words, Card.parse(card), message).endswith(told)
