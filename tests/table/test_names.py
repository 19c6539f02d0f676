"""Tests how players' names are normalized, refused and told apart."""

import pytest

from copas.table.names import MAX_NAME, clean_name, make_distinct, name_problem


@pytest.mark.parametrize("typed", ["Jo  Ãnn", " Jo\tÃnn\n", "Jo\u00a0A\u0303nn"])
def test_a_name_has_one_spelling(typed):
    assert clean_name(typed) == "Jo Ãnn"


@pytest.mark.parametrize(
    ("problem", "names"),
    [
        (None, ["Ana", "D'Ávila", "7", "李", "राम", "🙂", "❤\ufe0f", "a" * MAX_NAME]),
        ("too-long", ["a" * (MAX_NAME + 1)]),
        ("blank", ["\u3164", "\uffa0", "\u115f", "\u2800", "...", "- _", "\u0301", "\u17b4"]),
        ("control", ["A\x1bna", "\0", "Ana\x9b"]),
        ("invisible", ["👩\u200d🦯", "A\u200bna", "\u202eAna"]),
    ],
)
def test_a_names_problem_is_its_true_cause(problem, names):
    assert [name_problem(name) for name in names] == [problem] * len(names)


@pytest.mark.parametrize(
    "name",
    [
        *("Ana", "ANA", "Ana.", "(Ana)", "A-na", "Ána", "Ana\u3164", "Ana\ufe0f", "A\u20ddna"),
        *("\u0410na", "\u0391na", "\u0410\u043d\u0430", "\uff21na", "\U0001d400na"),
    ],
)
def test_names_that_sound_alike_are_told_apart(name):
    assert make_distinct(name, ["Ana"]) == f"{name} 2"
    assert make_distinct("Ana", [name, "ana2"]) == "Ana 3"


@pytest.mark.parametrize(
    ("name", "other"), [("Ana", "Ane"), ("Ana", "Ana 🙂"), ("राम", "रमा"), ("李", "王")]
)
def test_names_that_sound_different_are_left_alone(name, other):
    assert make_distinct(name, [other]) == name


def test_a_blank_name_gets_a_number_to_be_heard_by():
    assert make_distinct("...", []) == "... 2"


def test_a_numbered_name_is_within_the_limit():
    assert name_problem(make_distinct("a" * MAX_NAME, ["a" * MAX_NAME])) is None
