"""Tests which mistakes make fair puzzles."""

from dataclasses import replace

from copas import Game
from copas.coach.analysis import Decision, DecisionAnalysis, RoundAnalysis
from copas.coach.puzzles import costliest_card, find_puzzle_answers
from copas.table.puzzle import MAX_PUZZLES, Puzzle, PuzzleCollection
from tests.bots.situations import facing
from tests.rules.positions import cards
from tests.ui.menus.test_review import BLUNDER, QUEEN_DOWN


def puzzle_answers(view, move):
    return find_puzzle_answers(DecisionAnalysis(Decision(view, tuple(move))))


def test_a_blunder_is_the_costliest_card_and_a_forced_card_is_none():
    view = facing("3C 4C 5D 8D KD 2D 7D AS 3H 6H 9H QH", "2C 9C TC AC", "KS QS 5S")
    forced, blunder = RoundAnalysis([Decision(view, tuple(cards("AS"))), *BLUNDER]).decisions
    decision, cost = costliest_card([forced, blunder])
    assert decision is blunder and 4 < cost < 16
    assert costliest_card([forced]) is None


def test_cards_that_are_equally_good_are_all_right():
    view = facing("3C 4C 5D 8D KD 2S 3S AS 3H 6H 9H QH", "2C 9C TC AC", "KS QS 5S")
    assert puzzle_answers(view, cards("AS")) == tuple(cards("2S 3S"))


def test_a_right_move_a_close_call_and_a_pass_make_no_puzzle():
    close = facing("3C 4C 5D 8D KD 2S 7S 9S 3H 6H 9H QH", "2C 9C TC AC", "KS 8S 5S")
    passing = Game(seed=1).view(0)
    assert not puzzle_answers(QUEEN_DOWN, cards("7S"))
    assert not any(puzzle_answers(close, [card]) for card in close.legal_cards)
    assert not puzzle_answers(passing, passing.hand[:3])


def test_a_full_collection_keeps_the_puzzles_already_tried_and_the_costliest():
    first = Puzzle("0", QUEEN_DOWN.rules, 0, ("A", "B", "C"), 1, (0,) * 4, "", 1, "", 0.0)
    collection = PuzzleCollection([replace(first, due="begun")])
    for cost in [*range(1, MAX_PUZZLES + 3), 1, 9]:
        collection.add(replace(first, id=str(cost), cost=cost))
    assert sorted(each.cost for each in collection.puzzles) == [0, *range(4, MAX_PUZZLES + 3)]
