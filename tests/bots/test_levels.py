"""What holds for every level, table and option, over seeded rounds."""

from random import Random

import pytest

from copas import Game, IllegalMove, Rules, Suit
from copas.bots.levels import LEVELS, choose
from copas.rules.cards import QUEEN_OF_SPADES
from copas.rules.tricks import winning_play
from copas.rules.variant import SWITCHES
from tests.bots.situations import moves
from tests.rules.positions import each_table

each_level = pytest.mark.parametrize("level", LEVELS)


@each_table
def test_every_move_is_legal_under_every_option(players, deck):
    levels = [LEVELS[seat % len(LEVELS)] for seat in range(players)]
    for seed, switches in enumerate([(), *((switch,) for switch in SWITCHES), SWITCHES]):
        rules = Rules(players=players, deck=deck, limit=1000, **dict.fromkeys(switches, True))
        game = Game(rules, seed=seed)
        for _ in range(1 if switches else players):  # Without options, every direction of pass.
            assert list(moves(game, levels))  # The game refuses an illegal move.


def with_hidden_cards_reshuffled(rules, deal, view, chance):
    """Another deal, and the seat's view of it, that could have led to the same plays."""
    played = {card for _, card in view.plays}
    others = [seat for seat in range(rules.players) if seat != view.seat]
    for _ in range(10):
        swapped = [list(hand) for hand in deal]
        one, other = (swapped[seat] for seat in chance.sample(others, 2))
        for suit in Suit:  # Swapping within a suit keeps the voids that were shown.
            places = [
                (hand, index)
                for hand in (one, other)
                for index, card in enumerate(hand)
                if card.suit is suit and card not in played
            ]
            hidden = chance.sample([hand[index] for hand, index in places], len(places))
            for (hand, index), card in zip(places, hidden, strict=True):
                hand[index] = card
        game = Game(rules, seed=chance.randrange(1000), deals=[swapped])
        try:
            for seat, card in view.plays:
                game.play(seat, card)
        except IllegalMove:
            continue
        if swapped != deal and game.turn == view.seat:
            return game.view(view.seat)
    return None


@each_level
@each_table
def test_a_card_does_not_depend_on_where_the_hidden_cards_lie(level, players, deck):
    rules, chance = Rules(players=players, deck=deck, no_passing=True), Random(1)
    game = Game(rules, seed=1)
    deal = [game.hand(seat) for seat in range(players)]
    compared = 0
    for view, chosen in list(moves(game, [level] * players))[1::5]:
        if twin := with_hidden_cards_reshuffled(rules, deal, view, chance):
            assert choose(level, twin, seed=0) == chosen
            compared += 1
    assert compared >= 5


@each_level
@each_table
def test_a_pass_does_not_depend_on_the_other_hands_or_passes(level, players, deck):
    game = Game(Rules(players=players, deck=deck), seed=2)
    own, *others = (game.hand(seat) for seat in range(players))
    twin = Game(game.rules, deals=[[own, *reversed(others)]])
    twin.pass_cards(players - 1, twin.hand(players - 1)[:3])
    assert choose(level, twin.view(0), seed=0) == choose(level, game.view(0), seed=0)


@each_table
def test_normal_never_blunders_with_the_queen_once_a_moon_is_ruled_out(players, deck):
    checked = 0
    for seed in range(25):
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


def test_normal_takes_fewer_points_than_easy():
    totals = dict.fromkeys(LEVELS, 0)
    for seed in range(30):
        for levels in (LEVELS * 2, LEVELS[::-1] * 2):
            game = Game(seed=seed)
            list(moves(game, levels))
            for level, score in zip(levels, game.scores, strict=True):
                totals[level] += score
    assert totals["normal"] < totals["easy"]


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="level must be"):
        choose("expert", Game(seed=0).view(0), seed=0)


@each_level
def test_a_seat_with_no_move_is_refused(level):
    game = Game(Rules(no_passing=True), seed=0)
    with pytest.raises(ValueError, match="no move"):
        choose(level, game.view((game.turn + 1) % 4), seed=0)
