"""Whatever card the coach is asked to speak for, what it says is true."""

import re
from collections import Counter
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from copas import Game, Rules, Suit
from copas.bots.levels import choose
from copas.coach.hints import Hint, hint
from copas.coach.knowledge import Knowledge
from copas.coach.warnings import moon_threat, needlessly_takes_queen
from copas.narration.advice import reason
from copas.narration.language import available_tags
from copas.resources import LOCALES
from tests.bots.learned.twins import lopsided_deal, some_options
from tests.bots.situations import facing, moves
from tests.coach.truth import QUEEN, in_suit, is_true, takers
from tests.player import Player
from tests.rules.positions import TABLES, two_tables


def positions(players, deck, games):
    """Short whole games under every option, some with long suits, played half at random."""
    chance = Random(f"{players}{deck}")
    options = list(some_options(players, deck))
    for seed in range(games):
        rules = options[seed % len(options)]
        rules = replace(rules, limit=30)
        game = Game(rules, seed, [lopsided_deal(rules, chance)])
        while not game.over:
            view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
            yield game, view
            move = choose("easy", view, seed)
            if view.must_pass:
                game.pass_cards(view.seat, move)
            else:
                game.play(view.seat, chance.choice([*move, chance.choice(view.legal_cards)]))


@pytest.mark.parametrize("games", [1, pytest.param(9, marks=pytest.mark.slow)])
def test_every_reason_is_true_of_the_position_and_can_be_said_in_every_language(games):
    chance, given, examples = Random(0), Counter(), {}
    for players, deck in TABLES:
        for game, view in positions(players, deck, games):
            passing = 8 if view.must_pass else 0
            passes = [tuple(sorted(chance.sample(view.hand, 3))) for _ in range(passing)]
            is_open = not Knowledge(view).scorers and chance.random() < 0.1
            for move in passes or zip(view.legal_cards):
                why = Hint(move, is_open).reason(view)
                assert is_true(game, view, move, why), (why, move, view)
                given[why.name] += 1
                examples[why.name, min(why.number, 3), min(why.total, 3)] = why
    worded = re.findall(r"^reason-(\S+) =", (LOCALES / "en/coach.ftl").read_text("utf-8"), re.M)
    assert set(given) <= set(worded)
    assert games == 1 or set(given) == set(worded)  # A few are too rare for the short run.
    assert given.total() > 2200 * games
    for tag in available_tags():
        words = Player(tag, deal=False).preferences.words(["A", "B", "C", "D", "E"])
        for why in examples.values():
            assert re.fullmatch(r"(\S+ )+\S+\.", reason(words, why._replace(seat=why.seat and 1)))


@two_tables
def test_nine_good_moves_in_ten_have_a_specific_reason_even_among_real_choices(players, deck):
    names = [
        Hint(move, False).reason(view).name
        for seed in range(3)
        for view, move in moves(Game(Rules(players, deck=deck), seed), ["hard"] * players)
        if len(view.legal_cards) != 1
    ]
    assert names.count("judged") <= len(names) / 10


@two_tables
def test_the_memory_aids_and_the_queen_warning_are_true(players, deck):
    lacking = warned = 0
    for game, view in positions(players, deck, 6):
        known = Knowledge(view)
        theirs = {seat: game.hand(seat) for seat in known.others}
        if not view.yet_to_pass:
            assert known.unseen == sorted(card for hand in theirs.values() for card in hand)
            assert known.passed == [card for card in view.gave if card in theirs[known.receiver]]
        for seat, suit in ((seat, suit) for seat in theirs for suit in Suit):
            if known.lacks(seat, suit):
                lacking += 1
                assert not in_suit(theirs[seat], suit)
        for card in view.legal_cards:
            if needlessly_takes_queen(view, card):
                warned += 1
                after = copy(game)
                after.play(view.seat, card)
                assert takers(after) == {view.seat}
                assert QUEEN in [card, *known.on_table]
    assert lacking
    assert warned


def test_a_moon_threatens_once_one_other_player_has_five_penalty_cards_and_nobody_else_any():
    tricks = "2C 3C 4C AC", "AD 2H 3D 4D", "AH 3H 4H 5H"
    assert moon_threat(facing("5C 6C 7C 8C 5D 6D 7D 2S 3S 4S KH", *tricks[:2])) is None
    assert moon_threat(facing("5C 6C 7C 8C 2S 3S 4S 5S 6S 7S", *tricks, "KH")) == 3
    assert moon_threat(facing("5C 6C 7C 8C 2S 3S 4S 5S 6S KH", *tricks)) is None


def test_a_hint_drops_the_queen_under_the_ace_and_says_so():
    view = facing("3C 4C 5D 8D KD 2S 7S QS 3H 6H 9H QH", "2C 9C TC AC", "4S AS 5S")
    found = hint(view)
    assert (found.move, found.reason(view).name) == ((QUEEN,), "queen-under")


def test_a_hint_with_a_hand_of_winners_says_that_it_is_for_the_moon():
    view = facing("KC AD KD QD AS KS AH KH QH JH TH 9H", "2C 9C TC AC")
    assert hint(view).reason(view).name == "moon-winner"
    assert not hint(facing("KC 2D 5D 7D 2S 3S 8S 2H 3H 5H 6H 9H", "2C 9C TC AC")).for_the_moon
