"""Tests the grading of decisions, and which mistakes make fair puzzles."""

from dataclasses import replace

import pytest

from copas import Game
from copas.bots.levels import LEVELS
from copas.coach.analysis import Decision, DecisionAnalysis, RoundAnalysis
from copas.coach.grading import grade_decisions, part_of_play
from copas.coach.puzzles import find_puzzle_answers
from copas.coach.rating import GradedRound, estimate_skill
from copas.table.puzzle import MAX_PUZZLES, Puzzle, PuzzleCollection
from tests.bots.situations import facing, moves
from tests.coach.test_hints import MOON_TO_STOP
from tests.rules.positions import cards
from tests.ui.menus.test_review import BLUNDER, QUEEN_DOWN


def grades_of(decisions):
    return grade_decisions(RoundAnalysis(decisions).decisions)


def puzzle_answers(view, move):
    return find_puzzle_answers(DecisionAnalysis(Decision(view, tuple(move))))


def test_each_choice_belongs_to_one_part_of_play():
    hand = "3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH"
    assert [
        part_of_play(view)
        for view in (
            Game(seed=1).view(0),
            facing(hand, "2C 9C TC AC"),
            QUEEN_DOWN,
            facing("3C 4C 5C 6C 7C 2S 7S AS 3H 6H 9H QH", "2C 9C TC AC", "2D"),
            MOON_TO_STOP,
        )
    ] == ["passing", "leading", "following", "discarding", "moons"]


def test_a_blunder_is_priced_and_a_forced_card_is_not_graded():
    forced = facing("3C 4C 5D 8D KD 2D 7D AS 3H 6H 9H QH", "2C 9C TC AC", "KS QS 5S")
    [grade] = grades_of([Decision(forced, tuple(cards("AS"))), *BLUNDER])
    assert 4 < grade.cost < 16


@pytest.mark.slow
def test_twenty_rounds_put_the_levels_in_order():
    rounds = {level: [] for level in LEVELS[:3]}
    for seed in range(20):
        made = [Decision(*each) for each in moves(Game(seed=seed), [*rounds, "normal"])]
        for seat, graded in enumerate(rounds.values()):
            graded.append(
                GradedRound.from_grades(0, 4, grades_of(d for d in made if d.view.seat == seat))
            )
    easy, normal, hard = (estimate_skill(each).level for each in rounds.values())
    assert easy < normal < hard
    assert abs(easy) < 1 and abs(normal - 1) < 0.7 and abs(hard - 2) < 0.7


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
