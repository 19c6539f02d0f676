"""Sets puzzles at the table, one after another, and answers each with its idea."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from copas.bots.levels import DEFAULT_LEVEL
from copas.coach import course
from copas.coach.course_positions import Cards
from copas.coach.hints import Adviser
from copas.narration import hints
from copas.narration import puzzles as puzzle_text
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.ideas import idea_name
from copas.narration.words import Words, opponent_names
from copas.table.local_seat import seat_at_position
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.screen import Screen
from copas.ui.menus.learning.learner import Learner
from copas.ui.menus.learning.puzzle_supply import PosedPuzzle, PuzzleSupply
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
    """Takes the player through the puzzles of one `idea`, or with None through those of any."""

    context: Context
    learner: Learner
    supply: PuzzleSupply
    home: Screen  # The screen that the session began on, and returns to.
    idea: str | None
    teach: Callable[[str], None]  # Opens an idea's teaching.
    onward: Sequence[MenuItem]  # The step of the course that follows this idea, if there is one.
    _seen: set[str] = field(default_factory=set)  # No puzzle is set twice in a session.

    def present_next(self) -> None:
        """Sets the next puzzle. There must be one, as there is at the start of any session."""
        puzzle = self.supply.next_puzzle(self.idea, self._seen)
        assert puzzle
        self._seen.add(puzzle.id)
        mode = partial(
            PuzzleMode,
            describe=partial(puzzle_text.position, idea=puzzle.idea, is_own=bool(puzzle.played)),
            given=puzzle.given,
            on_answer=partial(self._judge_answer, puzzle),
            on_hint=partial(self.supply.note_hint, puzzle),
            is_hinted=self.supply.is_hinted(puzzle),
        )
        skip = self._next_items("menu-skip-puzzle")
        items = [*skip, *self._teaching_items(self.idea), self._leave_item()]
        self.context.stack.pop_to(self.home)
        self._open_table(puzzle, None, [self.learner.quiet_coach(), mode], items)

    def _words(self, puzzle: PosedPuzzle) -> Words:
        names = puzzle.names or opponent_names(self.context.language, puzzle.view.rules.players)
        return self.context.preferences.words(names, puzzle.view.seat)

    def _open_table(
        self,
        puzzle: PosedPuzzle,
        level: str | None,
        collaborators: list[CollaboratorFactory],
        items: list[MenuItem],
    ) -> None:
        context = self.context
        seat = seat_at_position(
            puzzle.view, puzzle.hands, level, context.scheduler.run_in_background
        )
        start = mid_round_state(self._words(puzzle), puzzle.view)
        every = with_default_collaborators(*collaborators)
        context.stack.push(TableScreen(context, seat, start, every, TableMenuItems(items)))

    def _judge_answer(self, puzzle: PosedPuzzle, move: Cards, is_helped: bool) -> None:
        """Records the answer, says whether it is right and why, and offers what to do next."""
        context, words = self.context, self._words(puzzle)
        # A hint may have replaced the cards that were given, so any right card will do.
        card = max(move, key=lambda each: (each in puzzle.right, each not in puzzle.given))
        verdict = course.judge_answer(
            puzzle.view, puzzle.right, card, puzzle.idea, given=puzzle.given, mistake=puzzle.played
        )
        rights = self.supply.note_answer(puzzle, verdict.is_right and not is_helped)
        menu = self._menu_after(puzzle, verdict.idea.name if verdict.idea else self.idea)

        def tell(*before: Announcement) -> None:
            why = puzzle_text.explanation(words, verdict, puzzle.played, self.idea)
            due = [] if rights is None else [puzzle_text.next_due(words, rights)]
            context.speaker.report(join_announcements(*before, why, *due))
            if context.stack.top is menu:
                context.say_where()

        context.stack.pop_to(self.home)
        context.stack.push(menu)
        outcome = words.announce("puzzle-right" if verdict.is_right else "puzzle-wrong")
        if verdict.is_right or verdict.idea or not puzzle.played:
            tell(outcome)
        else:  # No idea tells the cards apart, so the player hears what theirs would lead to.
            context.speaker.report(outcome)
            context.loader.run_to_completion(
                lambda: hints.forecast(words, Adviser(puzzle.view).forecast([card])), tell
            )

    def _menu_after(self, puzzle: PosedPuzzle, idea: str | None) -> Menu:
        context = self.context

        def play_on() -> None:
            retry = partial(RetryMode, first_time=puzzle.scored)
            leave = MenuItem("menu-leave-practice", partial(context.back_to, menu))
            self._open_table(puzzle, DEFAULT_LEVEL, [AutoPlay, Coach, retry], [leave])

        more = self._next_items("menu-next-puzzle")
        title = "title-puzzle-over" if more else "title-puzzles-over"
        ways_on = [*more, *self.onward]
        if self._finish_lesson():
            title = "title-lesson-over"
            ways_on = [*self.onward, *self._next_items("menu-more-puzzles")]
        # A visitor's computer players would have to think at the server, outside its tables.
        again = [] if self.learner.remote else [MenuItem("menu-try-again", play_on)]
        leave = self._leave_item()
        items = [*ways_on, *again, *self._teaching_items(idea), leave]
        menu = Menu(context, title, items, back=leave.choose, ignores_double_enter=True)
        return menu

    def _finish_lesson(self) -> bool:
        """Records the idea's lesson as done, and returns True, if it has just been finished."""
        idea, progress = self.idea, self.learner.progress
        if not idea or self.learner.has_done(course.lesson_name(idea)):
            return False
        if course.count_tried(idea, progress.learned.positions) < course.LESSON_LENGTH:
            return False
        progress.add_lesson(course.lesson_name(idea))
        return True

    def _next_items(self, message: str) -> list[MenuItem]:
        has_more = self.supply.next_puzzle(self.idea, self._seen)
        return [MenuItem(message, self.present_next)] if has_more else []

    def _teaching_items(self, idea: str | None) -> list[MenuItem]:
        if not idea:
            return []

        def label() -> Announcement:
            return self.context.preferences.words().speech_and_braille(
                lambda w: w.say("menu-teaching", title=idea_name(w, idea))
            )

        if idea != self.idea:
            return [MenuItem(label, partial(self.teach, idea))]
        return [MenuItem("menu-teaching-again", partial(self.teach, idea))]

    def _leave_item(self) -> MenuItem:
        return MenuItem("menu-leave-puzzles", partial(self.context.back_to, self.home))
