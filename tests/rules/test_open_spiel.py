"""Compares the rules with OpenSpiel's Hearts, which is the four-player game without the sun."""

from itertools import product
from random import Random

import pyspiel
import pytest

from copas import Card, Game, Rules
from tests.rules.positions import A_SUIT_EACH, deal, helping, shooting_deal

SHARED_OPTIONS = ("jack_of_diamonds", "queen_breaks_hearts", "points_on_first_trick", "no_passing")
THEIR_CARDS = [Card.parse(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
THEIR_PASSES = ["Left", "Right", "Across", "No Pass"]
MOST_POINTS = 26


@pytest.fixture(
    params=list(product([False, True], repeat=len(SHARED_OPTIONS))),
    ids=lambda on: "+".join(o for o, is_on in zip(SHARED_OPTIONS, on, strict=True) if is_on),
)
def rules(request):
    return Rules(limit=9999, no_sun=True, **dict(zip(SHARED_OPTIONS, request.param, strict=True)))


def their_round(game):
    """Return an OpenSpiel state that has been dealt the hands of the game's round."""
    rules = game.rules
    options = {
        "jd_bonus": rules.jack_of_diamonds,
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "pass_cards": not rules.no_passing,
    }
    state = pyspiel.load_game("hearts", options).new_initial_state()
    direction = THEIR_PASSES[-1 if rules.no_passing else (game.view(0).round_number - 1) % 4]
    state.apply_action(state.string_to_action(direction))
    for one_each in zip(*(game.hand(seat) for seat in range(4)), strict=True):
        for card in one_each:
            state.apply_action(THEIR_CARDS.index(card))
    return state


def compare_round(game, choose_pass, choose_card):
    """Play a round in both, checking every turn and the score. Returns the points."""
    state, before = their_round(game), game.scores
    for seat in game.view(0).yet_to_pass:
        assert state.current_player() == seat
        chosen = choose_pass(game.hand(seat))
        game.pass_cards(seat, chosen)
        for card in chosen:
            state.apply_action(THEIR_CARDS.index(card))
    while not state.is_terminal():
        seat = state.current_player()
        assert game.turn == seat
        assert game.legal_cards(seat) == sorted(THEIR_CARDS[a] for a in state.legal_actions())
        card = choose_card(game.view(seat))
        game.play(seat, card)
        state.apply_action(THEIR_CARDS.index(card))
    points = [now - then for now, then in zip(game.scores, before, strict=True)]
    assert points == [MOST_POINTS - reward for reward in state.returns()]
    return points


def compare_random_rounds(game, rounds):
    random = Random(str(game.rules))
    for _ in range(rounds):
        compare_round(
            game, lambda hand: random.sample(hand, 3), lambda view: random.choice(view.legal_cards)
        )


def test_shuffled_rounds_agree(rules):
    compare_random_rounds(Game(rules, seed=Random(str(rules)).getrandbits(32)), rounds=12)


def test_rounds_with_hands_of_little_but_penalty_cards_agree(rules):
    lopsided = [
        deal(*A_SUIT_EACH),
        deal("2C-AC", "QS 3H-AH", "2S-JS KS AS 2H", "2D-AD"),
        deal("2C-KC 2H", "AC 3H-AH", "2D-AD", "2S-AS"),
        deal("2C-KC 2H", "AC QS 4H-AH", "2D-AD", "2S-JS KS AS 3H"),
    ]
    # Four of each, so that each meets the round with no pass.
    deals = [hands for hands in lopsided for _ in range(4)]
    compare_random_rounds(Game(rules, seed=0, deals=deals), rounds=len(deals))


@pytest.mark.parametrize("loses_first_trick", [False, True])
def test_moons_agree(rules, loses_first_trick):
    deals = [shooting_deal(rules, seat, loses_first_trick=loses_first_trick) for seat in range(4)]
    game = Game(rules, seed=0, deals=deals)

    def lowest_three(hand):
        return sorted(hand, key=lambda card: card.rank)[:3]

    rounds = [compare_round(game, lowest_three, helping(shooter)) for shooter in range(4)]
    assert any(points.count(26) >= 2 for points in rounds), "no moon was shot"


def test_a_moon_whose_jack_goes_to_another_player_agrees():
    rules = Rules(jack_of_diamonds=True, no_passing=True, no_sun=True)
    game = Game(rules, seed=0, deals=[deal("2C 4C-AC AH", "3C 2H-KH", "2D-AD", "2S-AS")])
    jack = Card.parse("JD")
    points = compare_round(
        game, None, lambda view: jack if jack in view.legal_cards else view.legal_cards[0]
    )
    assert points == [0, 16, 26, 26]
