"""Holds the library to the promises of docs/library.md."""

import re
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path

import pytest

import copas
from copas import Card, Game, IllegalMove, Rules, Suit, View, events
from copas.rules.errors import Reason

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")


def run_python(code):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


def listed_under(heading):
    """Return the names that open the list items of a section of the page."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return set(re.findall(r"^- `([\w-]+)", section, re.MULTILINE))


def test_importing_copas_loads_only_the_rules_and_the_standard_library():
    loaded = run_python(
        "import sys; old = set(sys.modules); from copas import *; print(*set(sys.modules) - old)"
    ).split()
    packages = {name.split(".")[0] for name in loaded}
    assert packages - sys.stdlib_module_names == {"copas"}
    assert not packages & {"tkinter", "curses", "winsound", "wave", "ctypes"}
    assert {name.split(".")[1] for name in loaded if name.startswith("copas.")} == {"rules"}


def test_the_example_prints_what_the_page_says():
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    [output] = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    assert run_python(example) == output


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("What is promised", copas.__all__),
        ("Rules", [field.name for field in fields(Rules)]),
        ("Game", [name for name in vars(Game) if not name.startswith("_")]),
        ("Events", set(events.__all__) - {"Event"}),
        ("IllegalMove", list(Reason)),
    ],
)
def test_the_page_lists_exactly_what_exists(heading, names):
    assert listed_under(heading) == set(names)


def test_a_view_has_all_that_the_page_lists():
    assert set() < listed_under("View") <= set(dir(View))


def test_each_event_has_the_fields_that_the_page_gives():
    for name in listed_under("Events"):
        names = ", ".join(field.name for field in fields(getattr(events, name)))
        assert f"`{name}({names})`" in PAGE


def test_a_kind_of_event_cannot_be_made_until_it_says_who_may_see_it():
    class Unclassified(events.Event):
        pass

    with pytest.raises(TypeError, match="visible_to"):
        Unclassified()


ODD = [4, 2.5, "x", b"x", [None], [[5]], [[[[]]]], {"a": 1}, object(), Rules, Card.parse("2C")]
CALLS = {
    **{f"Game {name}": lambda odd, name=name: Game(**{name: odd}) for name in ("rules", "deals")},
    **{f"Rules {f.name}": lambda odd, f=f: Rules(**{f.name: [odd]}) for f in fields(Rules)},
    **{
        name: lambda odd, name=name: getattr(Game(), name)(odd)
        for name in ("hand", "legal_cards", "view")
    },
    "Game seed": lambda odd: Game(seed=[odd]),
    "Card suit": lambda odd: Card(odd, 2),
    "Card rank": lambda odd: Card(Suit.CLUBS, [odd]),
    "Card.parse": Card.parse,
    "Suit": lambda odd: Suit([odd]),
}


@pytest.mark.parametrize("call", CALLS)
def test_a_wrong_argument_raises_value_error(call):
    for odd in ODD:
        with pytest.raises(ValueError):
            CALLS[call](odd)


@pytest.mark.parametrize("odd", [*ODD, None], ids=lambda odd: type(odd).__name__)
def test_a_move_with_a_wrong_argument_is_refused(odd):
    passing, playing = Game(seed=1), Game(Rules(no_passing=True), seed=1)
    for move in (
        lambda: passing.pass_cards(odd, passing.hand(0)[:3]),
        lambda: playing.play(odd, Card.parse("2C")),
        lambda: playing.play(playing.turn, [odd]),
    ):
        with pytest.raises(IllegalMove):
            move()
    with pytest.raises(IllegalMove if isinstance(odd, Iterable) else ValueError):
        passing.pass_cards(0, odd)


def test_changing_what_a_game_returns_does_not_change_the_game():
    game = Game(Rules(no_passing=True), seed=1)

    def answers():
        return [game.hand(0), game.legal_cards(game.turn), game.scores, game.opening_events]

    for answer in answers():
        answer.clear()
    assert all(answers())
    with pytest.raises(AttributeError):
        game.view(0).hand = ()


def test_the_names_are_listed_before_they_load_and_no_other_is_made_up():
    code = "import copas; print(set(copas.__all__) <= set(dir(copas)), hasattr(copas, 'Deck'))"
    assert run_python(code).split() == ["True", "False"]
