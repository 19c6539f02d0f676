"""The list of lessons, and the way from each to the next and on to a first game."""

from collections.abc import Callable
from functools import partial

from copas.coach.lessons import Lesson, lessons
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
        self, context: Context, course: tuple[Lesson, ...], first_game: Callable[[], None]
    ) -> None:
        self._course = course
        self._first_game = Item("menu-first-game", first_game)
        items = [Item(each.message, partial(self._start, at)) for at, each in enumerate(course)]
        super().__init__(context, "title-lessons", [*items, self._first_game])

    def _start(self, number: int) -> None:
        context, lesson = self._context, self._course[number]
        seat = seat_in_lesson(lesson, context.scheduler.background)
        words = context.preferences.words(opponent_names(context.language, lesson.rules.players))
        coach = partial(Coach, may_volunteer=lambda: False)
        guide = partial(LessonGuide, lesson=lesson, on_end=partial(self._end, number))
        start, menu = in_mid_round(words, seat.view), self._ways_on(number, "menu-skip-lesson")
        context.stack.pop_to(self)
        context.stack.push(TableScreen(context, seat, start, (coach, guide), TableMenu(menu)))

    def _end(self, number: int) -> None:
        self._context.stack.pop_to(self)
        title = "title-lessons-over" if number + 1 == len(self._course) else "title-lesson-over"
        open_menu(self._context, title, self._ways_on(number, "menu-next-lesson"))

    def _ways_on(self, number: int, onward: str) -> list[Item]:
        def label() -> str:
            say = self._context.language
            return say(onward, title=say(self._course[number + 1].message))

        is_last = number + 1 == len(self._course)
        return [
            self._first_game if is_last else Item(label, partial(self._start, number + 1)),
            Item("menu-repeat-lesson", partial(self._start, number)),
            Item("menu-all-lessons", partial(self._context.back_to, self)),
        ]
