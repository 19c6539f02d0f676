"""Tests each table's deck and opening card, and which rules are refused."""

import pytest

from copas import Card, Game, Rules
from tests.rules.positions import cards, legal

SWITCHES = [
    *("jack_of_diamonds", "queen_breaks_hearts", "points_on_first_trick", "no_passing"),
    *("moon_subtracts", "no_sun", "play_off_ties", "lowest_club_opens"),
]


def test_the_default_is_four_players_to_100_with_every_option_off():
    assert Game().rules == Rules(
        players=4, limit=100, deck="standard", **dict.fromkeys(SWITCHES, False)
    )


@pytest.mark.parametrize(
    ("players", "deck", "pack", "each", "opens"),
    [
        (3, "standard", "2C-AC 3D-AD 2S-AS 2H-AH", 17, "2C"),
        (4, "standard", "2C-AC 2D-AD 2S-AS 2H-AH", 13, "2C"),
        (5, "standard", "2C-AC 3D-AD 3S-AS 2H-AH", 10, "2C"),
        (6, "standard", "2C 4C-AC 2D 4D-AD 2S 4S-AS 2H 4H-AH", 8, "2C"),
        (6, "no-twos", "3C-AC 3D-AD 3S-AS 3H-AH", 8, "3S"),
        (6, "jokers", "0C 2C-AC 0D 2D-AD 2S-AS 2H-AH", 9, "2C"),
    ],
)
def test_each_table_has_its_deck_and_opening_card(players, deck, pack, each, opens):
    game = Game(Rules(players=players, deck=deck, no_passing=True), seed=1)
    hands = [game.hand(seat) for seat in range(players)]
    assert [len(hand) for hand in hands] == [each] * players
    assert sorted(card for hand in hands for card in hand) == cards(pack)
    assert legal(game) == [Card.parse(opens)]


@pytest.mark.parametrize(
    ("deck", "opens"), [("no-twos", "3C"), ("standard", "2C"), ("jokers", "2C")]
)
def test_lowest_club_opens_changes_only_the_deck_without_twos(deck, opens):
    game = Game(Rules(players=6, deck=deck, no_passing=True, lowest_club_opens=True), seed=1)
    assert legal(game) == cards(opens)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("players", value) for value in (2, 7, 4.0, "4", None)),
        *(("limit", value) for value in (0, -1, 50.5, "100", True)),
        *(("rounds", value) for value in (0, -1, 10_001, 4.0, "4", True)),
        *(("deck", value) for value in ("tarot", "", None, "no-twos", "jokers")),
        *((switch, value) for switch in SWITCHES for value in ("no", 1)),
    ],
)
def test_senseless_rules_are_a_value_error_that_names_the_field(field, value):
    with pytest.raises(ValueError, match=f"^{field} "):
        Rules(**{field: value})


@pytest.mark.parametrize(("limit", "rounds", "played"), [(1000, 1, 1), (1000, 3, 3), (1, 3, 1)])
def test_a_game_ends_at_its_number_of_rounds_or_its_limit_whichever_is_first(limit, rounds, played):
    game = Game(Rules(limit=limit, rounds=rounds, no_passing=True), seed=1)
    while not game.over:
        game.play(game.turn, game.legal_cards(game.turn)[0])
    assert game.view(0).round_number == played
