"""Tests the positions that ship, and the order in which a player meets them."""

from collections import Counter

import pytest

from copas import Game
from copas.coach import course
from copas.coach.course_positions import POSITIONS_FILE, CoursePosition, load_positions
from copas.coach.ideas import IDEA_NAMES
from copas.coach.puzzles import choices_at
from copas.net.visitor_store import MAX_POSITIONS
from copas.rules.variant import Rules
from tools.course.candidates import Batch, candidates_in
from tools.course.selection import Pools, SearchCache, select, shows_its_idea

LINES = POSITIONS_FILE.read_text().splitlines()
POSITIONS = [each for by_id in load_positions().values() for each in by_id.values()]


def assert_could_happen(position):
    """Deals the round again and plays it by the real rules, which must give the same view."""
    view = position.view()
    hands = [
        [*hand, *(play.card for play in view.plays if play.seat == seat)]
        for seat, hand in enumerate(position.hands)
    ]
    rules = Rules(len(hands), jack_of_diamonds=position.has_jack, no_passing=not view.must_pass)
    game = Game(rules, 0, [hands])
    for play in view.plays:
        game.play(play.seat, play.card)
    real = game.view(0)
    for field in ("hand", "tricks", "trick", "turn", "hearts_broken", "must_pass"):
        assert getattr(view, field) == getattr(real, field)
    assert max(view.scores) < view.rules.limit
    if view.must_pass:
        assert len({*position.given} & {*view.hand}) == 2
    else:
        assert len(view.gave) == len(view.got) == (3 if view.pass_offset else 0)
        assert {*view.gave} <= {*hands[view.pass_offset]}
        assert {*view.got} <= {*hands[0]}


@pytest.mark.parametrize("idea", IDEA_NAMES)
def test_each_position_is_legal_and_still_shows_its_idea(idea):
    for position in load_positions()[idea].values():
        assert_could_happen(position)
        view, right, given = position.view(), position.right, position.given
        choices = choices_at(view, given)
        assert 0 < 2 * len({choices[card] for card in right}) <= len(set(choices.values()))
        assert shows_its_idea(position), "Run python -m tools.course"
        for card in choices:
            verdict = course.judge_answer(view, right, card, idea, given=given)
            assert (verdict.is_right, verdict.idea.name) == (card in right, idea)


def test_at_least_300_ship_and_every_idea_has_its_share():
    assert 300 <= len({each.id for each in POSITIONS}) == len(LINES) <= MAX_POSITIONS / 2
    assert [each.line() for each in POSITIONS] == LINES
    counts = Counter(each.idea for each in POSITIONS)
    assert tuple(counts) == IDEA_NAMES
    assert min(counts.values()) >= 2 * course.LESSON_LENGTH
    assert all(each.has_jack == (each.idea == "jack") for each in POSITIONS)
    assert sum(len(each.hands) == 4 for each in POSITIONS) > 0.85 * len(POSITIONS)
    assert {"guards", "void"} <= {each.idea for each in POSITIONS if each.given}


def test_a_positions_id_never_changes_since_progress_is_stored_under_it():
    position = CoursePosition.parse("duck||0 0 0|3CQS 4C5C 6C7C|2H3H4H||1|2C|3C")
    assert position.id == position._replace(idea="void", right=()).id == "13c533f0"


def test_each_part_fits_a_menu_and_the_parts_are_the_course():
    assert sum(course.PARTS.values(), ()) == course.COURSE
    assert all(2 <= len(ideas) <= 7 for ideas in course.PARTS.values())


def test_a_missed_position_comes_back_before_a_new_one_and_a_solved_one_comes_last():
    first, second, third, *_ = ids = list(load_positions()["duck"])
    results = {first: True, second: False}
    assert course.next_position(["duck"], results, ()).id == second
    assert course.next_position(["duck"], results, {second}).id == third
    assert course.next_position(["duck"], results, ids[1:]).id == first
    assert course.next_position(["duck"], results, ids) is None
    assert course.next_position(course.COURSE, results, ()).idea == course.COURSE[1]


def test_the_tool_finds_a_legal_position_and_finds_it_again_from_its_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.course.candidates._TABLES", 8)

    def find():
        pools = Pools()
        for candidate in candidates_in(Batch(1, Rules(), 0)):
            assert_could_happen(candidate.position)
            pools.add(candidate, ["duck"])
        return select("duck", pools, 1, SearchCache(tmp_path / "cache"), set())

    [position] = find()
    monkeypatch.delattr("tools.course.selection.search_choices")
    assert find() == [position]
