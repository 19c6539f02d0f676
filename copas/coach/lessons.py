"""Loads the lessons from `lessons.toml`, whose header explains its fields."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from copas.bots.plain_play import plain_move
from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.rules.view import View

LESSONS_FILE = Path(__file__).with_name("lessons.toml")
Cards = tuple[Card, ...]


class LessonStep(NamedTuple):
    """One thing for the player to do. Exactly one of `press`, `reach` and `choose` is set."""

    message: str
    press: str  # A command, whose key is to be pressed.
    reach: Cards  # A card to move the cursor to.
    choose: Cards  # The cards that are right to play or to pass.


class Lesson(NamedTuple):
    """A fixed deal, with the steps that the player is led through."""

    message: str
    rules: Rules
    hands: tuple[Cards, ...]
    before: Cards  # The cards that were played before the lesson starts.
    steps: tuple[LessonStep, ...]
    optional: bool  # Whether it is never offered as the next lesson.

    def move(self, view: View) -> Cards:
        """Chooses an opponent's move: its first legal card, in the order that `hands` lists."""
        if view.must_pass:
            return plain_move(view, 0)
        return (next(card for card in self.hands[view.seat] if card in view.legal_cards),)


@cache
def load_lessons() -> tuple[Lesson, ...]:
    import tomllib  # Slow to load, and most starts need no lesson.

    table = tomllib.loads(LESSONS_FILE.read_text(encoding="utf-8"))
    return tuple(_parse_lesson(f"lesson-{name}", lesson) for name, lesson in table.items())


def _parse_lesson(message: str, table: dict[str, Any]) -> Lesson:
    steps = (
        LessonStep(
            f"{message}-{name}",
            step.get("press", ""),
            _parse_cards(step.get("reach", "")),
            _parse_cards(step.get("choose", "")),
        )
        for name, step in table["steps"].items()
    )
    rules = Rules(**{"no_passing": True} | table.get("rules", {}))
    hands = tuple(map(_parse_cards, table["hands"]))
    before = _parse_cards(table.get("before", ""))
    return Lesson(message, rules, hands, before, tuple(steps), table.get("optional", False))


def _parse_cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))
