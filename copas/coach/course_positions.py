"""Reads and writes the positions of the course, which ship in `course_positions.txt`.

`python -m tools.course` finds them. Each line has these fields, separated by bars:

1. The idea that the position teaches.
2. "jack" if the jack of diamonds counts, and otherwise nothing. The other rules are the standard.
3. The scores, from the player's. They also give the round, as if each round had added 26 points.
4. The cards that each seat still holds, from the player's.
5. The cards that the player passed. At a pass, they are the two that are chosen already.
6. The cards that the player received.
7. The seat that led to the first trick.
8. The cards played so far, in order. There are none at a pass.
9. The right answers.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.scoring import MOON_POINTS
from copas.rules.variant import Rules
from copas.rules.view import View, next_event

POSITIONS_FILE = Path(__file__).with_name("course_positions.txt")
Cards = tuple[Card, ...]


class CoursePosition(NamedTuple):
    """One choice of a card to play or to pass, with its answers. The player has seat 0."""

    idea: str
    has_jack: bool
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    gave: Cards
    got: Cards
    opener: int
    played: Cards
    right: Cards

    @property
    def id(self) -> str:
        """Its name in the player's progress, which stays if its idea or place in the file moves."""
        return f"{crc32(_codes([*self.hands[0], *self.gave, *self.played]).encode()):08x}"

    @property
    def given(self) -> Cards:
        """The part of the move that is chosen already: two cards of a pass, or else nothing."""
        return () if self.played else self.gave

    def view(self) -> View:
        rules = Rules(players=len(self.hands), jack_of_diamonds=self.has_jack)
        number = sum(self.scores) // MOON_POINTS + 1
        view = View(rules=rules, seat=0, scores=self.scores)
        view = view.after(events.RoundStarted(number, rules.pass_offset(number)))
        if self.played:
            view = replace(view, yet_to_pass=(), gave=self.gave, got=self.got, turn=self.opener)
        for card in self.played:
            event: events.Event | None = events.CardPlayed(view.turn or 0, card)
            while event:
                view = view.after(event)
                event = next_event(view, event)
        return view.after(events.HandDealt(0, self.hands[0]))

    def line(self) -> str:
        fields = (
            self.idea,
            "jack" if self.has_jack else "",
            " ".join(map(str, self.scores)),
            " ".join(map(_codes, self.hands)),
            *map(_codes, (self.gave, self.got)),
            str(self.opener),
            *map(_codes, (self.played, self.right)),
        )
        return "|".join(fields)

    @classmethod
    def parse(cls, line: str) -> "CoursePosition":
        idea, jack, scores, hands, gave, got, opener, played, right = line.split("|")
        return cls(
            idea=idea,
            has_jack=bool(jack),
            scores=tuple(map(int, scores.split())),
            hands=tuple(map(_cards, hands.split(" "))),
            gave=_cards(gave),
            got=_cards(got),
            opener=int(opener),
            played=_cards(played),
            right=_cards(right),
        )


@cache
def load_positions() -> dict[str, dict[str, CoursePosition]]:
    """Returns the positions by idea and then by ID. Each idea's go from plain to subtle."""
    by_idea: dict[str, dict[str, CoursePosition]] = {}
    for position in map(CoursePosition.parse, POSITIONS_FILE.read_text("ascii").splitlines()):
        by_idea.setdefault(position.idea, {})[position.id] = position
    return by_idea


_card = cache(Card.parse)


def _cards(codes: str) -> Cards:
    return tuple(_card(codes[at : at + 2]) for at in range(0, len(codes), 2))


def _codes(cards: Iterable[Card]) -> str:
    return "".join(map(str, cards))
