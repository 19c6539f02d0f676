"""Runs a lesson on the rules at a table, and offers what follows it."""

from collections.abc import Callable
from functools import partial

from copas.coach.lessons import Lesson
from copas.narration.words import opponent_names
from copas.table.local_seat import seat_in_lesson
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu
from copas.ui.core.screen import Screen
from copas.ui.menus.learning.learner import Learner
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.lesson_mode import LessonMode
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import mid_round_state
from copas.ui.table.screen import TableScreen


def start_lesson(
    context: Context,
    learner: Learner,
    lesson: Lesson,
    home: Screen,
    next_item: Callable[[str], MenuItem],
    *,
    is_last: bool,
) -> None:
    """Opens the lesson above `home`. `next_item` makes the item that goes on, given its message."""

    def items(next_message: str) -> list[MenuItem]:
        has_game = is_last and learner.guided_game
        return [
            next_item(next_message),
            *([MenuItem("menu-first-game", learner.guided_game)] if has_game else []),
            *(learner.matched_game_items(context) if is_last else []),
            MenuItem("menu-repeat-lesson", start),
            MenuItem("menu-all-lessons", partial(context.back_to, home)),
        ]

    def end() -> None:
        learner.progress.add_lesson(lesson.message)
        context.stack.pop_to(home)
        # The closing words name undo, which a visitor's games lack.
        title = "title-lessons-over" if is_last and not learner.remote else "title-lesson-over"
        open_menu(context, title, items("menu-next-lesson"))

    def start() -> None:
        seat = seat_in_lesson(lesson, context.scheduler.run_in_background)
        words = context.preferences.words(opponent_names(context.language, lesson.rules.players))
        lesson_mode = partial(LessonMode, lesson=lesson, on_end=end)
        collaborators = with_default_collaborators(learner.quiet_coach(), lesson_mode)
        state, menu = mid_round_state(words, seat.view), TableMenuItems(items("menu-skip-lesson"))
        context.stack.pop_to(home)
        context.stack.push(TableScreen(context, seat, state, collaborators, menu))

    start()
