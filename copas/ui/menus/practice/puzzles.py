"""Presents the player's own mistakes as puzzles at the table, one after another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from copas.bots.levels import DEFAULT_LEVEL
from copas.coach.hints import Adviser
from copas.narration import puzzles as puzzle_text
from copas.narration.announcement import Announcement, join_announcements
from copas.rules.cards import Card
from copas.storage.locked_json_file import LockedJsonFile
from copas.table import daily_calendar
from copas.table.puzzle import Puzzle, PuzzleCollection, PuzzlePosition
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.screen import Screen
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.puzzle_mode import PuzzleMode
from copas.ui.table.collaborators.retry_mode import RetryMode
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import mid_round_state
from copas.ui.table.screen import CollaboratorFactory, TableScreen


@dataclass(eq=False, repr=False)
class PuzzleSession:
    """Takes the player through the puzzles that are due, and records each answer."""

    context: Context
    file: LockedJsonFile[PuzzleCollection]
    home_menu: Screen  # The menu that the session began in.
    leave: Callable[[], None]  # Returns to that menu, with its counts brought up to date.

    def present_next(self, due: Sequence[Puzzle]) -> None:
        """Presents the first of the puzzles. A damaged one is removed and skipped."""

        def load() -> tuple[int, PuzzlePosition] | None:
            for at, puzzle in enumerate(due):
                try:
                    return at, puzzle.position()
                except ValueError:
                    self.file.change(partial(PuzzleCollection.remove, puzzle_id=puzzle.id))
            return None

        def loaded(found: tuple[int, PuzzlePosition] | None) -> None:
            if found:
                self._present(due[found[0]], found[1], due[found[0] + 1 :])
            else:
                self.context.refuse("puzzle-damaged")

        self.context.loader.load(load, loaded)

    def _present(self, puzzle: Puzzle, position: PuzzlePosition, later: Sequence[Puzzle]) -> None:
        """Opens the puzzle at a table. `later` are the puzzles that are due after it."""
        puzzle_mode = partial(
            PuzzleMode,
            on_answer=partial(self._judge_answer, puzzle, position, later),
            on_hint=lambda: self.file.change(lambda puzzles: puzzles.note_hint(puzzle.id)),
            is_hinted=puzzle.hinted,
        )
        skip = [MenuItem("menu-skip-puzzle", partial(self.present_next, later))] if later else []
        coach = partial(Coach, may_volunteer=lambda: False)
        self.context.stack.pop_to(self.home_menu)
        self._open_table(
            puzzle,
            position,
            [coach, puzzle_mode],
            [*skip, MenuItem("menu-leave-puzzles", self.leave)],
        )

    def _open_table(
        self,
        puzzle: Puzzle,
        position: PuzzlePosition,
        collaborators: list[CollaboratorFactory],
        menu: list[MenuItem],
    ) -> None:
        context = self.context
        seat = position.seat(DEFAULT_LEVEL, context.scheduler.run_in_background)
        words = context.preferences.words(puzzle.names, puzzle.seat)
        start = mid_round_state(words, position.decision.view)
        context.stack.push(
            TableScreen(
                context,
                seat,
                start,
                with_default_collaborators(*collaborators),
                TableMenuItems(menu),
            )
        )

    def _judge_answer(
        self,
        puzzle: Puzzle,
        position: PuzzlePosition,
        later: Sequence[Puzzle],
        card: Card,
        helped: bool,
    ) -> None:
        """Records the answer, says whether it is right, and then explains why."""
        context, today = self.context, daily_calendar.today()
        words = context.preferences.words(puzzle.names, puzzle.seat)
        is_right = card in position.right
        rights = puzzle.rights + 1 if is_right and not helped else 0
        self.file.change(lambda puzzles: puzzles.answer(puzzle.id, rights, today))

        def explain() -> Announcement:
            adviser, [played] = Adviser(position.decision.view), position.decision.move
            if is_right:
                return puzzle_text.why_right(
                    words, played, card, adviser.compare((card,), (played,))
                )
            best = adviser.best[0] if adviser.best[0] in position.right else position.right[0]
            reason = adviser.compare((best,), (card,))
            return puzzle_text.why_wrong(words, adviser.forecast([card]), best, reason)

        def play_on() -> None:
            retry = partial(RetryMode, first_time=position.scored)
            leave = MenuItem("menu-leave-practice", partial(context.back_to, menu))
            self._open_table(puzzle, position, [AutoPlay, Coach, retry], [leave])

        def show(why: Announcement) -> None:
            context.speaker.report(join_announcements(why, puzzle_text.next_due(words, rights)))
            if context.stack.top is menu:
                context.say_where()

        again, stop = (
            MenuItem("menu-try-again", play_on),
            MenuItem("menu-leave-puzzles", self.leave),
        )
        label = partial(words.announce, "menu-next-puzzle", count=len(later))
        go_on = MenuItem(label, partial(self.present_next, later))
        items = [go_on, again, stop] if later else [stop, again]
        title = "title-puzzle-over" if later else "title-puzzles-over"
        menu = Menu(context, title, items, back=self.leave, ignores_double_enter=True)
        context.stack.pop_to(self.home_menu)
        context.stack.push(menu)
        context.report("puzzle-right" if is_right else "puzzle-wrong")
        context.loader.run_to_completion(explain, show)
