"""Checks the memory aids and the warnings against the real hands, in whole games."""

from copy import copy
from dataclasses import replace
from random import Random

from copas import Game, Suit
from copas.bots.levels import choose
from copas.coach.knowledge import CardKnowledge
from copas.coach.warnings import moon_threat, needlessly_takes_queen
from copas.rules.cards import QUEEN_OF_SPADES, of_suit
from tests.bots.learned.lockstep import lopsided_deal, some_options
from tests.bots.situations import facing
from tests.rules.positions import two_tables


def possible_winners(game):
    """Returns the seats that can win the trick, if each plays its highest or lowest card."""
    view = game.view(0)
    if not view.trick:
        return {view.last_trick.winner}
    found, cards = set(), game.legal_cards(game.turn)
    for card in {min(cards, key=lambda c: c.rank), max(cards, key=lambda c: c.rank)}:
        (after := copy(game)).play(game.turn, card)
        found |= possible_winners(after)
    return found


def positions(players, deck, games):
    """Yields each position of short games under varied rules, played half at random."""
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


@two_tables
def test_the_memory_aids_and_the_queen_warning_are_true(players, deck):
    lacking = warned = 0
    for game, view in positions(players, deck, 6):
        known = CardKnowledge(view)
        theirs = {seat: game.hand(seat) for seat in known.others}
        if not view.yet_to_pass:
            assert known.unseen == sorted(card for hand in theirs.values() for card in hand)
            assert known.passed == [card for card in view.gave if card in theirs[known.receiver]]
        for seat, suit in ((seat, suit) for seat in theirs for suit in Suit):
            if known.is_void(seat, suit):
                lacking += 1
                assert not of_suit(theirs[seat], suit)
        for card in view.legal_cards:
            if needlessly_takes_queen(view, card):
                warned += 1
                after = copy(game)
                after.play(view.seat, card)
                assert possible_winners(after) == {view.seat}
                assert QUEEN_OF_SPADES in [card, *known.on_table]
    assert lacking
    assert warned


def test_a_moon_threatens_once_one_other_player_has_five_penalty_cards_and_nobody_else_any():
    tricks = "2C 3C 4C AC", "AD 2H 3D 4D", "AH 3H 4H 5H"
    assert moon_threat(facing("5C 6C 7C 8C 5D 6D 7D 2S 3S 4S KH", *tricks[:2])) is None
    assert moon_threat(facing("5C 6C 7C 8C 2S 3S 4S 5S 6S 7S", *tricks, "KH")) == 3
    assert moon_threat(facing("5C 6C 7C 8C 2S 3S 4S 5S 6S KH", *tricks)) is None
