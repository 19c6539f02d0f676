"""Tests what holds for every level, table and option, over seeded rounds."""

import pytest

from copas import Game, Rules
from copas.bots.levels import LEVELS, choose
from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.tricks import winning_play
from copas.rules.variant import SWITCHES
from tests.bots.situations import moves
from tests.rules.positions import each_table

each_level = pytest.mark.parametrize("level", LEVELS)


@pytest.mark.usefixtures("light_search")
@pytest.mark.parametrize(
    "options",
    [
        pytest.param([SWITCHES], id="together"),
        pytest.param([(), *zip(SWITCHES)], id="apart", marks=pytest.mark.slow),
    ],
)
@each_table
def test_every_move_is_legal_under_every_option(players, deck, options):
    for seed, switches in enumerate(options):
        levels = [LEVELS[-1 - seat % len(LEVELS)] for seat in range(players)]
        rules = Rules(players=players, deck=deck, limit=1000, **dict.fromkeys(switches, True))
        game = Game(rules, seed=seed)
        for _ in range(1 if switches else players):  # Without options, every direction of pass.
            assert list(moves(game, levels))  # The game refuses an illegal move.


@each_table
def test_normal_never_blunders_with_the_queen_once_a_moon_is_ruled_out(players, deck):
    checked = 0
    for seed in range(10):
        game = Game(Rules(players=players, deck=deck), seed=seed)
        for view, (card, *_) in moves(game, ["easy"] * (players - 1) + ["normal"]):
            legal = view.legal_cards
            if view.seat != players - 1 or not view.trick or len(legal) < 2:
                continue
            if sum(map(bool, view.points)) < 2:
                continue
            best = winning_play(view.trick).card
            losers = [c for c in legal if c.suit is not best.suit or c.rank < best.rank]
            if QUEEN_OF_SPADES in legal:
                assert (card == QUEEN_OF_SPADES) == (QUEEN_OF_SPADES in losers)
            elif losers and any(play.card.penalty for play in view.trick):
                assert card in losers
            checked += 1
    assert checked


@pytest.mark.parametrize(
    "pair", [("normal", "easy"), pytest.param(("hard", "normal"), marks=pytest.mark.slow)]
)
def test_a_level_takes_fewer_points_than_the_one_below(pair):
    totals = dict.fromkeys(pair, 0)
    for seed in range(30):
        for levels in (pair * 2, pair[::-1] * 2):
            game = Game(seed=seed)
            list(moves(game, levels))
            for level, score in zip(levels, game.scores, strict=True):
                totals[level] += score
    assert totals[pair[0]] < totals[pair[1]]


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="level must be"):
        choose("oracle", Game(seed=0).view(0), seed=0)


@each_level
def test_a_seat_with_no_move_is_refused(level):
    game = Game(Rules(no_passing=True), seed=0)
    with pytest.raises(ValueError, match="no move"):
        choose(level, game.view((game.turn + 1) % 4), seed=0)
