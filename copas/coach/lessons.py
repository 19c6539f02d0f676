"""The lessons, as `load_lessons.toml` sets them out."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from copas.bots.levels import choose
from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.rules.view import View

LESSONS_FILE = Path(__file__).with_name("lessons.toml")
Cards = tuple[Card, ...]


class LessonStep(NamedTuple):
    """What the player must do: one of the last three."""

    message: str
    press: str
    reach: Cards
    choose: Cards


class Lesson(NamedTuple):
    message: str
    rules: Rules
    hands: tuple[Cards, ...]
    before: Cards
    steps: tuple[LessonStep, ...]
    optional: bool  # No other lesson leads on to it.

    def move(self, view: View) -> Cards:
        """An opponent plays its cards in the order in which they are written."""
        if view.must_pass:
            return choose("easy", view, 0)
        return (next(card for card in self.hands[view.seat] if card in view.legal_cards),)


@cache
def load_lessons() -> tuple[Lesson, ...]:
    import tomllib  # Slow to load, and most starts need no lesson.

    written = tomllib.loads(LESSONS_FILE.read_text(encoding="utf-8"))
    return tuple(_lesson(f"lesson-{name}", lesson) for name, lesson in written.items())


def _lesson(message: str, written: dict[str, Any]) -> Lesson:
    steps = (
        LessonStep(
            f"{message}-{name}",
            step.get("press", ""),
            _cards(step.get("reach", "")),
            _cards(step.get("choose", "")),
        )
        for name, step in written["steps"].items()
    )
    rules = Rules(**{"no_passing": True} | written.get("rules", {}))
    hands = tuple(map(_cards, written["hands"]))
    before = _cards(written.get("before", ""))
    return Lesson(message, rules, hands, before, tuple(steps), written.get("optional", False))


def _cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))
