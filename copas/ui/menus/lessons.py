"""The list of lessons, and the way from each to the next and on to a first game."""

from collections.abc import Callable
from functools import partial

from copas.coach.lessons import Lesson, lessons
from copas.narration.announcement import Announcement
from copas.narration.words import opponent_names
from copas.table.local_seat import seat_in_lesson
from copas.ui.core.context import Context
from copas.ui.core.menu import Item, Menu, open_menu
from copas.ui.table.coach import Coach
from copas.ui.table.command_menu import TableMenu
from copas.ui.table.lesson import LessonGuide
from copas.ui.table.resume import in_mid_round
from copas.ui.table.screen import TableScreen


def open_lessons(context: Context, first_game: Callable[[], None]) -> None:
    context.loader.load(lessons, lambda read: context.open(LessonsMenu(context, read, first_game)))


class LessonsMenu(Menu):
    def __init__(
        self, context: Context, lessons: tuple[Lesson, ...], first_game: Callable[[], None]
    ) -> None:
        self._course = [each for each in lessons if not each.optional]
        self._first_game = Item("menu-first-game", first_game)
        items = [Item(each.message, partial(self._start, each)) for each in lessons]
        super().__init__(context, "title-lessons", [*items, self._first_game])

    def _start(self, lesson: Lesson) -> None:
        context = self._context
        seat = seat_in_lesson(lesson, context.scheduler.background)
        words = context.preferences.words(opponent_names(context.language, lesson.rules.players))
        coach = partial(Coach, may_volunteer=lambda: False)
        guide = partial(LessonGuide, lesson=lesson, on_end=partial(self._end, lesson))
        start, menu = in_mid_round(words, seat.view), self._ways_on(lesson, "menu-skip-lesson")
        context.stack.pop_to(self)
        context.stack.push(TableScreen(context, seat, start, (coach, guide), TableMenu(menu)))

    def _end(self, lesson: Lesson) -> None:
        self._context.stack.pop_to(self)
        title = "title-lessons-over" if lesson is self._course[-1] else "title-lesson-over"
        open_menu(self._context, title, self._ways_on(lesson, "menu-next-lesson"))

    def _ways_on(self, lesson: Lesson, onward: str) -> list[Item]:
        """An optional lesson leads to the start of the course."""
        later = self._course[0 if lesson.optional else self._course.index(lesson) + 1 :]

        def label() -> Announcement:
            return self._context.language.both(lambda say: say(onward, title=say(later[0].message)))

        return [
            Item(label, partial(self._start, later[0])) if later else self._first_game,
            Item("menu-repeat-lesson", partial(self._start, lesson)),
            Item("menu-all-lessons", partial(self._context.back_to, self)),
        ]
