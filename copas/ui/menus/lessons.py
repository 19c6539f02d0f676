"""Lists the lessons, and leads from each to the next and on to a guided game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from copas.coach.lessons import Lesson, load_lessons
from copas.narration.announcement import Announcement
from copas.narration.words import opponent_names
from copas.storage.progress import LearningProgress
from copas.table.local_seat import seat_in_lesson
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, open_menu
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.lesson_mode import LessonMode
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import mid_round_state
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class LessonLauncher:
    """Opens the lessons, once they and the player's progress have loaded."""

    context: Context
    progress: LearningProgress
    guided_game: Callable[[], None]

    def open(self) -> None:
        self.context.loader.load(self._load_menu, self.context.open)

    def start_next_lesson(self) -> None:
        """Starts the first lesson that is still to do, without reading out the list."""

        def start(menu: LessonsMenu) -> None:
            self.context.stack.push(menu)
            menu.handlers()["choose"]()

        self.context.loader.load(self._load_menu, start)

    def _load_menu(self) -> "LessonsMenu":
        self.progress.load()
        return LessonsMenu(self.context, load_lessons(), self.progress, self.guided_game)


class LessonsMenu(Menu):
    """The menu of lessons. It opens on the first lesson that is still to do."""

    def __init__(
        self,
        context: Context,
        lessons: tuple[Lesson, ...],
        progress: LearningProgress,
        guided_game: Callable[[], None],
    ) -> None:
        self._course = [each for each in lessons if not each.optional]
        self._progress = progress
        self._first_game = MenuItem("menu-first-game", guided_game)
        items = [
            MenuItem(partial(self._label, each), partial(self._start, each)) for each in lessons
        ]
        super().__init__(context, "title-lessons", [*items, self._first_game])
        to_do = (each for each in self._course if each.message not in progress.learned.lessons)
        self.index = next(map(lessons.index, to_do), len(lessons))

    def _label(self, lesson: Lesson) -> Announcement:
        language = self._context.language
        if lesson.message not in self._progress.learned.lessons:
            return language.announce(lesson.message)
        return language.speech_and_braille(
            lambda say: say("menu-lesson-done", title=say(lesson.message))
        )

    def _start(self, lesson: Lesson) -> None:
        context = self._context
        seat = seat_in_lesson(lesson, context.scheduler.run_in_background)
        words = context.preferences.words(opponent_names(context.language, lesson.rules.players))
        coach = partial(Coach, may_volunteer=lambda: False)
        lesson_mode = partial(LessonMode, lesson=lesson, on_end=partial(self._end, lesson))
        start, menu = (
            mid_round_state(words, seat.view),
            self._next_step_items(lesson, "menu-skip-lesson"),
        )
        context.stack.pop_to(self)
        collaborators = with_default_collaborators(coach, lesson_mode)
        context.stack.push(TableScreen(context, seat, start, collaborators, TableMenuItems(menu)))

    def _end(self, lesson: Lesson) -> None:
        self._progress.add_lesson(lesson.message)
        self._context.stack.pop_to(self)
        title = "title-lessons-over" if lesson is self._course[-1] else "title-lesson-over"
        open_menu(self._context, title, self._next_step_items(lesson, "menu-next-lesson"))

    def _next_step_items(self, lesson: Lesson, next_message: str) -> list[MenuItem]:
        """Returns the items to go on, repeat or leave. An optional lesson goes on to the first."""
        later = self._course[0 if lesson.optional else self._course.index(lesson) + 1 :]

        def label() -> Announcement:
            return self._context.language.speech_and_braille(
                lambda language: language(next_message, title=language(later[0].message))
            )

        return [
            MenuItem(label, partial(self._start, later[0])) if later else self._first_game,
            MenuItem("menu-repeat-lesson", partial(self._start, lesson)),
            MenuItem("menu-all-lessons", partial(self._context.back_to, self)),
        ]
