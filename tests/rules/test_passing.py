"""Tests where each round's pass goes, and when the cards arrive."""

from itertools import permutations

import pytest

from copas import Game, Rules, events
from tests.rules.positions import (
    A_SUIT_EACH,
    cards,
    each_table,
    finish_round,
    legal,
    of_kind,
    pass_first_three,
    position,
)

LEFT, RIGHT, SECOND_LEFT, SECOND_RIGHT, NONE = 1, -1, 2, -2, None
ORDERS = {
    3: [LEFT, RIGHT, NONE],
    4: [LEFT, RIGHT, 2, NONE],
    5: [LEFT, RIGHT, SECOND_LEFT, SECOND_RIGHT, NONE],
    6: [LEFT, RIGHT, SECOND_LEFT, SECOND_RIGHT, 3, NONE],
}


@each_table
def test_the_pass_goes_round_in_its_order_and_starts_again(players, deck):
    game = Game(Rules(players=players, deck=deck, limit=999), seed=1)
    for step in [*ORDERS[players], LEFT]:
        assert (game.turn is None) == (step is not NONE)
        if step is not NONE:
            given = [game.hand(seat)[:3] for seat in range(players)]
            pass_first_three(game)
            for seat in range(players):
                assert set(given[seat]) <= set(game.hand((seat + step) % players))
        finish_round(game)


def test_with_no_passing_every_round_is_played_as_dealt():
    game = Game(Rules(no_passing=True, limit=999), seed=1)
    for _ in range(4):
        assert game.turn is not None
        assert not of_kind(events.PassChosen, finish_round(game))


def test_seats_may_pass_in_any_order():
    outcomes = set()
    for order in permutations(range(4)):
        game = Game(seed=1)
        for seat in order:
            game.pass_cards(seat, game.hand(seat)[:3])
        outcomes.add(tuple(game.view(seat) for seat in range(4)))
    assert len(outcomes) == 1


def test_nobody_receives_until_all_have_chosen():
    game = position(*A_SUIT_EACH, no_passing=False)
    assert game.pass_cards(0, cards("AC 2C 3C")) == [
        events.CardsPassed(0, tuple(cards("2C 3C AC"))),
        events.PassChosen(0),
    ]
    game.pass_cards(1, cards("2D-4D"))
    game.pass_cards(3, cards("2H-4H"))
    assert (game.hand(1), game.view(1).got) == (cards("5D-AD"), ())
    assert (game.turn, game.view(1).yet_to_pass, game.legal_cards(1)) == (None, (2,), [])

    game.pass_cards(2, cards("2S-4S"))
    assert game.hand(1) == cards("2C 3C AC 5D-AD")
    assert list(game.view(1).gave) == cards("2D-4D")
    assert list(game.view(1).got) == cards("2C 3C AC")


@pytest.mark.parametrize(("given", "opener"), [("2C-4C", 1), ("3C-5C", 0)])
def test_whoever_holds_the_opening_card_after_the_pass_leads_it(given, opener):
    game = position(*A_SUIT_EACH, no_passing=False)
    for seat, three in enumerate([given, "2D-4D", "2S-4S", "2H-4H"]):
        game.pass_cards(seat, cards(three))
    assert (game.turn, legal(game)) == (opener, cards("2C"))
