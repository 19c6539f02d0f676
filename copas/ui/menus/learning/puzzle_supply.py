"""Chooses each next puzzle, from the player's mistakes or the course, and records its answer."""

from collections.abc import Container, Sequence
from functools import partial
from typing import NamedTuple

from copas.coach import course
from copas.coach.course_positions import Cards, CoursePosition, load_positions
from copas.rules.events import RoundScored
from copas.rules.view import View
from copas.table import daily_calendar
from copas.table.puzzle import Puzzle, PuzzleCollection
from copas.ui.menus.learning.learner import Learner
from copas.ui_priority import yield_to_ui


class PosedPuzzle(NamedTuple):
    """A puzzle from either source, ready for the table."""

    id: str
    idea: str  # It is empty for a mistake that no idea explains.
    view: View
    hands: Sequence[Cards]  # What each seat really holds.
    right: Cards
    given: Cards = ()  # The two cards of a pass that are chosen already.
    # Only a puzzle from the player's own game has these: its players, mistake and score.
    names: Sequence[str] = ()
    played: Cards = ()
    scored: RoundScored | None = None


class PuzzleSupply:
    """Offers the player's own puzzles that are due, and then the positions of the course.

    An own puzzle's idea is worked out on loading and never stored, so it follows the catalogue.
    Only `load` blocks.
    """

    def __init__(self, learner: Learner) -> None:
        self._progress, self._file = learner.progress, learner.own_puzzles
        self._own = PuzzleCollection()
        self._posed: dict[str, PosedPuzzle] = {}  # The own puzzles, by ID.

    def load(self) -> bool:
        """Reads the puzzles and the progress. Returns whether a damaged puzzle was dropped."""
        load_positions()
        self._progress.load()
        if not self._file:
            return False
        own, has_damage = self._file.read(), False
        for puzzle in [each for each in own.puzzles if each.id not in self._posed]:
            yield_to_ui()
            try:
                self._posed[puzzle.id] = _pose_own(puzzle)
            except ValueError:
                self._file.change(partial(PuzzleCollection.remove, puzzle_id=puzzle.id))
                own.remove(puzzle.id)
                has_damage = True
        self._own = own
        return has_damage

    def own_due(self, idea: str | None = None) -> list[PosedPuzzle]:
        """Returns the player's own puzzles for today, under one idea or under any."""
        due = (self._posed[each.id] for each in self._own.due(daily_calendar.today()))
        return [each for each in due if idea in (None, each.idea)]

    def count_solved(self) -> int:
        return self._own.solved + sum(self._progress.learned.positions.values())

    def next_puzzle(self, idea: str | None, seen: Container[str]) -> PosedPuzzle | None:
        """Returns the next puzzle of one idea or of any, but none whose ID is in `seen`."""
        if own := next((each for each in self.own_due(idea) if each.id not in seen), None):
            return own
        ideas, results = [idea] if idea else course.COURSE, self._progress.learned.positions
        position = course.next_position(ideas, results, seen)
        return _pose_shipped(position) if position else None

    def is_hinted(self, puzzle: PosedPuzzle) -> bool:
        return bool((own := self._stored(puzzle)) and own.hinted)

    def note_hint(self, puzzle: PosedPuzzle) -> None:
        if self._file and puzzle.played:
            self._file.change(partial(PuzzleCollection.note_hint, puzzle_id=puzzle.id))
            self._own.note_hint(puzzle.id)

    def note_answer(self, puzzle: PosedPuzzle, is_solved: bool) -> int | None:
        """Records an answer. For an own puzzle, it returns the number of right answers in a row."""
        if not (self._file and puzzle.played):
            was_solved = self._progress.learned.positions.get(puzzle.id, False)
            self._progress.note_position(puzzle.id, is_solved or was_solved)
            return None
        own = self._stored(puzzle)
        rights, today = own.rights + 1 if own and is_solved else 0, daily_calendar.today()
        self._file.change(lambda puzzles: puzzles.answer(puzzle.id, rights, today))
        self._own.answer(puzzle.id, rights, today)
        return rights

    def _stored(self, puzzle: PosedPuzzle) -> Puzzle | None:
        return next((each for each in self._own.puzzles if each.id == puzzle.id), None)


def _pose_own(puzzle: Puzzle) -> PosedPuzzle:
    (view, played), right, hands, scored = puzzle.position()
    idea = course.idea_of_mistake(view, right, played)
    return PosedPuzzle(puzzle.id, idea, view, hands, right, (), puzzle.names, played, scored)


def _pose_shipped(position: CoursePosition) -> PosedPuzzle:
    return PosedPuzzle(
        position.id, position.idea, position.view(), position.hands, position.right, position.given
    )
