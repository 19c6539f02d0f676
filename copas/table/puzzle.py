"""Defines puzzles, which are the player's own mistakes, asked again by spaced repetition.

A puzzle stores the events of its whole round, so it still works after its game has been deleted.
"""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

from copas.coach.analysis import Decision
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.rules.view import View
from copas.table.event_lines import parse_events
from copas.table.local_seat import hands_at
from copas.table.names import name_problem

MAX_PUZZLES = 50
# A puzzle returns after this many days, for 0, 1 or 2 right answers in a row. A third solves it.
REPEAT_INTERVALS = (1, 3, 7)


class PuzzlePosition(NamedTuple):
    """This is a puzzle ready to be played, with its stored text parsed and checked."""

    decision: Decision  # The mistake that the player made.
    right: tuple[Card, ...]  # The cards that count as right answers.
    hands: list[tuple[Card, ...]]  # What each seat held then.
    scored: events.RoundScored


@dataclass
class Puzzle:
    """This is one puzzle and the player's progress on it, as puzzles.json stores them."""

    id: str  # The game's ID, a space, and the round's number.
    rules: Rules
    seat: int
    names: tuple[str, ...]  # The other seats' names, from the player's left.
    round: int
    scores: tuple[int, ...]  # The scores before the round.
    events: str  # The round's event lines, joined by commas.
    trick: int  # The number of the trick that is asked, from 1.
    right: str  # The right cards, joined by spaces.
    cost: float  # The points that the mistake was estimated to lose.
    rights: int = 0  # The number of right answers in a row.
    due: date | None = None  # This is None until the puzzle has been tried.
    hinted: bool = False  # Whether a hint has been given since its last answer.

    def __post_init__(self) -> None:
        if not 0 <= self.seat <= len(self.names) == len(self.scores) - 1 == self.rules.players - 1:
            raise ValueError("each seat needs a name and a score")
        if any(map(name_problem, self.names)) or not 0 <= self.rights < len(REPEAT_INTERVALS):
            raise ValueError("no such name or interval")
        if max(self.round, self.rules.limit, *map(abs, self.scores)) > 10**9 or self.round < 1:
            raise ValueError("no such round or score")

    def is_due(self, today: date) -> bool:
        """Returns whether the puzzle should be asked today.

        A date further off than the longest interval was set by a wrong clock, so it counts as due.
        """
        return not (self.due and 0 < (self.due - today).days <= REPEAT_INTERVALS[-1])

    def position(self) -> PuzzlePosition:
        """Replays the stored round. Raises ValueError if it could not have been played."""
        view = View.before_deal(self.rules, self.seat)
        view = replace(view, round_number=self.round - 1, scores=self.scores)
        event, decision = None, None
        for event, view_after in parse_events(self.events.split(","), view):
            is_asked = view.turn == self.seat and len(view.tricks) + 1 == self.trick
            if is_asked and isinstance(event, events.CardPlayed):
                decision = Decision(view, (event.card,))
            view = view_after
        right = tuple(map(Card.parse, self.right.split()))
        if not (
            decision and isinstance(event, events.RoundScored) and view.round_number == self.round
        ):
            raise ValueError(self.id)
        if not set() < set(right) < set(decision.view.legal_cards):
            raise ValueError(self.id)
        return PuzzlePosition(decision, right, hands_at(decision.view, view.plays), event)


@dataclass
class PuzzleCollection:
    """This is the content of puzzles.json. It has the open puzzles, and counts the solved ones."""

    puzzles: list[Puzzle] = field(default_factory=list)
    solved: int = 0

    def due(self, today: date) -> list[Puzzle]:
        """Returns the puzzles for today. Those already tried come first, and then the costliest."""
        found = (each for each in self.puzzles if each.is_due(today))
        return sorted(found, key=lambda each: (each.due is None, -each.cost))

    def has_room(self, cost: float) -> bool:
        """Returns whether `add` would keep a new puzzle with this cost."""
        untried = (each.cost for each in self.puzzles if each.due is None)
        return len(self.puzzles) < MAX_PUZZLES or cost > min(untried, default=cost)

    def add(self, puzzle: Puzzle) -> None:
        """Adds a puzzle. If the collection is full, the cheapest untried puzzle is dropped."""
        if self.has_room(puzzle.cost) and all(each.id != puzzle.id for each in self.puzzles):
            self.puzzles.append(replace(puzzle))
            self.puzzles.sort(key=lambda each: (each.due is None, -each.cost))
            del self.puzzles[MAX_PUZZLES:]

    def remove(self, puzzle_id: str) -> None:
        self.puzzles = [each for each in self.puzzles if each.id != puzzle_id]

    def note_hint(self, puzzle_id: str) -> None:
        for puzzle in (each for each in self.puzzles if each.id == puzzle_id):
            puzzle.hinted = True

    def answer(self, puzzle_id: str, rights: int, today: date) -> None:
        """Reschedules or solves a puzzle that now has `rights` right answers in a row."""
        for puzzle in (each for each in self.puzzles if each.id == puzzle_id):
            if rights < len(REPEAT_INTERVALS):
                puzzle.rights, puzzle.hinted = rights, False
                puzzle.due = today + timedelta(REPEAT_INTERVALS[rights])
            else:
                self.remove(puzzle_id)
                self.solved += 1
