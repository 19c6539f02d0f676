"""The list of lessons, and the way from each to the next and on to a first game."""

from collections.abc import Callable
from functools import partial

from copas.coach.lessons import lessons
from copas.narration.words import opponent_names
from copas.table.local_seat import seat_in_lesson
from copas.ui.core.menu import Item
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Scheduler
from copas.ui.menus.games import Games
from copas.ui.table.lesson import LessonTable
from copas.ui.table.resume import in_mid_round


class LessonsMenu:
    def __init__(self, navigation: Navigation, games: Games, scheduler: Scheduler) -> None:
        self._navigation, self._games, self._scheduler = navigation, games, scheduler
        self._preferences, self._item = navigation.preferences, navigation.item
        self._first_game = partial(games.unless_lost, "confirm-new", games.first_game)
        self._depth = 0  # Of the list of lessons, among the screens.

    def open(self) -> None:
        def loaded(outcome: Callable[[], object]) -> None:
            outcome()
            items = [
                self._item(lesson.message, partial(self._start, number))
                for number, lesson in enumerate(lessons())
            ]
            items.append(self._item("menu-first-game", self._first_game))
            self._navigation.open_menu("title-lessons", items)
            self._depth = len(self._navigation.screens)

        self._navigation.load(lessons, loaded)

    def _start(self, number: int) -> None:
        lesson, screens = lessons()[number], self._navigation.screens
        seat, view = seat_in_lesson(lesson, self._scheduler.background)
        names = opponent_names(self._preferences.language, lesson.rules.players)
        recalled = in_mid_round(self._preferences.words(names), view)
        table = self._games.screen(LessonTable, seat, recalled, names)
        table.own_items = self._ways_on(number, "menu-skip-lesson")
        screens[self._depth :] = [table]
        table.begin(lesson, partial(self._end, table, number))

    def _end(self, table: LessonTable, number: int) -> None:
        table.leave()
        del self._navigation.screens[self._depth :]
        is_last = number + 1 == len(lessons())
        title = "title-lessons-over" if is_last else "title-lesson-over"
        self._navigation.open_menu(title, self._ways_on(number, "menu-next-lesson"))

    def _ways_on(self, number: int, onward: str) -> list[Item]:
        say, after = self._preferences.language, lessons()[number + 1 :]
        if after:
            first = Item(
                lambda: say(onward, title=say(after[0].message)), partial(self._start, number + 1)
            )
        else:
            first = self._item("menu-first-game", self._first_game)
        again = self._item("menu-repeat-lesson", partial(self._start, number))
        return [first, again, self._item("menu-all-lessons", self._back_to_list)]

    def _back_to_list(self) -> None:
        del self._navigation.screens[self._depth :]
        self._navigation.say_where()
