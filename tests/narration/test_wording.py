"""Sentences that must not be misheard."""

import pytest

from copas.narration.card_names import card_name
from copas.rules.cards import QUEEN_OF_SPADES
from tests.player import language


@pytest.mark.parametrize("tag", ["en", "es", "fr", "pt-BR"])
@pytest.mark.parametrize(
    "message",
    [
        *("outcome-queen", "outcome-no-queen", "outcome-their-queen", "outcome-their-queen-brief"),
        *("queen-catcher", "warning-queen", "warning-queen-brief"),
        *("guide-drop-queen-short", "guide-drop-queen-missed"),
    ],
)
def test_the_queen_of_spades_is_named_in_full_where_another_queen_may_be_named(tag, message):
    say = language(tag)
    text = say(message, name="Bob", odds="", card="", rank="queen")
    assert card_name(say, QUEEN_OF_SPADES) in text
