"""Tests seeded and preset deals."""

import pytest

from copas import Game, Rules
from tests.rules.positions import A_SUIT_EACH, deal, finish_round


def hands(game):
    return [game.hand(seat) for seat in range(game.rules.players)]


def test_seed_7_deals_these_cards_for_ever():
    # Players share seeds. If this fails, mend the shuffle; never these cards.
    game = Game(seed=7)
    assert hands(game) == deal(
        "3C 4C QC KC 7D 4S 8S JS 5H 6H 7H 8H KH",
        "2C 5C 6C AC 9D TD 3S 9S TS KS 3H JH QH",
        "7C 8C TC 2D 4D 5D 6D 8D JD KD 5S QS 9H",
        "9C JC 3D QD AD 2S 6S 7S AS 2H 4H TH AH",
    )
    finish_round(game)
    assert hands(game) == deal(
        "2C 5C JC KC AC KD AD 2S 3S TS KS 9H AH",
        "4C 7C 9C 5D 8D 9D 5S 8S JS 2H 7H 8H KH",
        "3C 8C 3D 6D 7D TD JD 4S 6S 3H 6H TH QH",
        "6C TC QC 2D 4D QD 7S 9S QS AS 4H 5H JH",
    )


def test_other_seeds_deal_other_cards():
    assert len({Game(seed=seed).view(0).hand for seed in (0, 1, -1, 2**200)}) == 4


def test_seed_0_is_a_seed_like_any_other():
    assert hands(Game(seed=0)) == hands(Game(seed=0))


def test_games_without_a_seed_differ():
    assert hands(Game()) != hands(Game())


@pytest.mark.parametrize("seed", ["7", 7.0, True])
def test_a_seed_must_be_a_whole_number(seed):
    with pytest.raises(ValueError, match="seed"):
        Game(seed=seed)


def test_set_deals_come_in_order_and_then_the_seed_takes_over():
    deals = [deal(*A_SUIT_EACH), deal(*reversed(A_SUIT_EACH))]
    game, shuffled = Game(Rules(limit=999), seed=7, deals=deals), Game(Rules(limit=999), seed=7)
    for expected in deals:
        assert hands(game) == expected
        finish_round(game)
        finish_round(shuffled)
    assert hands(game) == hands(shuffled)


def test_a_set_deal_is_sorted_and_copied():
    backwards = [hand[::-1] for hand in deal(*A_SUIT_EACH)]
    game = Game(deals=[backwards, backwards])
    backwards[0].clear()
    finish_round(game)
    assert hands(game) == deal(*A_SUIT_EACH)


@pytest.mark.parametrize(
    "senseless",
    [
        pytest.param([], id="no hands"),
        pytest.param(deal("2C-AC", "2D-AD", "2S-AS"), id="a hand missing"),
        pytest.param(deal("2C-AC 2D", "3D-AD", "2S-AS", "2H-AH"), id="uneven hands"),
        pytest.param(deal("2C-AC", "2C 3D-AD", "2S-AS", "2H-AH"), id="a card twice"),
        pytest.param(deal("2C-AC", "0D 3D-AD", "2S-AS", "2H-AH"), id="a card of another deck"),
        pytest.param([list(map(str, hand)) for hand in deal(*A_SUIT_EACH)], id="text for cards"),
    ],
)
def test_a_senseless_deal_for_any_round_is_a_value_error_at_once(senseless):
    with pytest.raises(ValueError, match="a deal needs"):
        Game(deals=[deal(*A_SUIT_EACH), senseless])


def test_one_deal_given_in_place_of_a_list_of_deals_is_a_value_error():
    with pytest.raises(ValueError, match="list of deals"):
        Game(deals=deal(*A_SUIT_EACH))
