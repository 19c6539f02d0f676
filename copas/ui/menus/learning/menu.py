"""Builds the menus of "Learn to play", and leads from each step of the course to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from copas.coach import course
from copas.coach.lessons import Lesson, load_lessons
from copas.narration.announcement import Announcement, with_full_stop
from copas.narration.ideas import idea_name
from copas.narration.words import Words
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.core.screen import Screen
from copas.ui.menus.learning.learner import Learner
from copas.ui.menus.learning.lessons import start_lesson
from copas.ui.menus.learning.puzzle_session import PuzzleSession
from copas.ui.menus.learning.puzzle_supply import PuzzleSupply
from copas.ui.menus.learning.teaching import TeachingMenu


class CourseStep(NamedTuple):
    """A lesson on the rules, an idea, or the puzzles of any idea, with which the course ends."""

    name: str  # Its name among the lessons that are done.
    title: Callable[[Words], str]
    start: Callable[[Screen], None]  # It takes the screen to return to.
    idea: str = ""


class Learning:
    """Opens the lessons, the ideas and the puzzles, above whatever screen is on top."""

    def __init__(self, context: Context, learner: Learner) -> None:
        self._context = context
        self._learner = learner
        self.supply = PuzzleSupply(learner)
        self._puzzles = CourseStep("", lambda w: w.say("menu-mixed-puzzles"), self._set_puzzles)

    def open(self) -> None:
        self._when_loaded(lambda: self._context.open(self._main_menu()))

    def start_next_step(self, replacing: Screen | None = None) -> None:
        """Starts the first step that is still to do, without reading out the menu.

        `replacing` is a screen that keeps the keys while the lessons load, and is then closed.
        """

        def start() -> None:
            self._context.stack.remove(replacing)
            self._context.stack.push(menu := self._main_menu())
            self._step_to_do().start(menu)

        self._when_loaded(start)

    def practise(self, idea: str) -> None:
        self._when_loaded(lambda: self._teach(idea, self._context.stack.top))

    def start_puzzles(self) -> None:
        self._when_loaded(lambda: self._set_puzzles(self._context.stack.top))

    def load(self) -> None:
        """Reads all that the menus need. It blocks."""
        load_lessons()
        if self.supply.load():
            context = self._context
            context.scheduler.post(
                lambda: context.speaker.notify(context.language("puzzle-damaged"))
            )

    def _when_loaded(self, action: Callable[[], None]) -> None:
        self._context.loader.load(self.load, lambda _: action())

    def _rules_steps(self, *, optional: bool = False) -> list[CourseStep]:
        return [self._lesson_step(each) for each in load_lessons() if each.optional == optional]

    def _lesson_step(self, lesson: Lesson) -> CourseStep:
        return CourseStep(
            lesson.message, lambda w: w.say(lesson.message), partial(self._start_lesson, lesson)
        )

    def _idea_steps(self, ideas: Sequence[str] = course.COURSE) -> list[CourseStep]:
        return [
            CourseStep(
                course.lesson_name(idea),
                partial(idea_name, name=idea),
                partial(self._teach, idea),
                idea,
            )
            for idea in ideas
        ]

    def _step_to_do(self) -> CourseStep:
        """Returns the first step that is not done. A player who went on to strategy stays there."""
        has_done, ideas = self._learner.has_done, self._idea_steps()
        rules = [] if any(has_done(each.name) for each in ideas) else self._rules_steps()
        return next((each for each in (*rules, *ideas) if not has_done(each.name)), self._puzzles)

    def _step_after(self, name: str) -> CourseStep:
        """Returns the step that follows. After an optional one, the player rejoins the course."""
        path = [*self._rules_steps(), *self._idea_steps(), self._puzzles]
        names = [each.name for each in path]
        return path[names.index(name) + 1] if name in names else self._step_to_do()

    def _next_item(self, step: CourseStep, home: Screen, message: str) -> MenuItem:
        label = self._label(lambda w: w.say(message, title=step.title(w)))
        return MenuItem(label, partial(step.start, home))

    def _label(self, compose: Callable[[Words], str]) -> Callable[[], Announcement]:
        return lambda: self._context.preferences.words().speech_and_braille(compose)

    def _main_menu(self) -> Menu:
        guided_game = self._learner.guided_game
        extras = [*self._rules_steps(optional=True), *self._idea_steps(course.OPTIONAL_IDEAS)]
        items = [
            MenuItem(
                self._label(lambda w: w.say("menu-next-lesson", title=self._step_to_do().title(w))),
                lambda: self._step_to_do().start(menu),
            ),
            self._part_item("rules", self._rules_steps()),
            *([MenuItem("menu-first-game", guided_game)] if guided_game else []),
            *self._learner.matched_game_items(self._context),
            *(self._part_item(part, self._idea_steps(each)) for part, each in course.PARTS.items()),
            self._part_item("extras", extras),
        ]
        menu: Menu = Menu(self._context, "title-learn", items)
        return menu

    def _part_item(self, part: str, steps: Sequence[CourseStep]) -> MenuItem:
        """Returns an item that lists these steps, with the first that is still to do chosen."""
        message, has_done = f"menu-part-{part}", self._learner.has_done

        def label(w: Words) -> str:
            done = sum(has_done(each.name) for each in steps)
            own = sum(len(self.supply.own_due(each.idea)) for each in steps if each.idea)
            progress = w.say("menu-part-done", title=w.say(message), done=done, count=len(steps))
            return _with_own(w, progress if done else w.say(message), own)

        def item(step: CourseStep) -> MenuItem:
            label = self._label(partial(self._step_label, step))
            return MenuItem(label, lambda: step.start(self._context.stack.top))

        def choose() -> None:
            heading = self._label(lambda w: with_full_stop(w.say(message)))
            menu = Menu(self._context, message, [*map(item, steps)], heading)
            menu.index = next((at for at, each in enumerate(steps) if not has_done(each.name)), 0)
            self._context.open(menu)

        return MenuItem(self._label(label), choose)

    def _step_label(self, step: CourseStep, words: Words) -> str:
        label, results = step.title(words), self._learner.progress.learned.positions
        if self._learner.has_done(step.name):
            label = words.say("menu-lesson-done", title=label)
        if not step.idea:
            return label
        if course.count_tried(step.idea, results):
            solved, count = course.count_solved(step.idea, results)
            label = words.say("menu-idea-solved", title=label, solved=solved, count=count)
        return _with_own(words, label, len(self.supply.own_due(step.idea)))

    def _start_lesson(self, lesson: Lesson, home: Screen) -> None:
        next_item = partial(self._next_item, self._step_after(lesson.message), home)
        is_last = lesson.message == self._rules_steps()[-1].name
        start_lesson(self._context, self._learner, lesson, home, next_item, is_last=is_last)

    def _teach(self, idea: str, home: Screen) -> None:
        context, after = self._context, self._step_after(course.lesson_name(idea))
        skip = self._next_item(after, home, "menu-skip-lesson")
        onward = [self._next_item(after, home, "menu-next-lesson")]
        if after is self._puzzles:  # The course ends here.
            onward[:0] = self._learner.matched_game_items(context)
        context.stack.pop_to(home)
        context.open(
            TeachingMenu(context, idea, partial(self._set_puzzles, home, idea, onward), [skip])
        )

    def _set_puzzles(
        self, home: Screen, idea: str | None = None, onward: Sequence[MenuItem] = ()
    ) -> None:
        teach = partial(self._teach, home=home)
        session = PuzzleSession(
            self._context, self._learner, self.supply, home, idea, teach, onward
        )
        session.present_next()


def _with_own(words: Words, label: str, count: int) -> str:
    """Adds the number of the player's own puzzles that are due, if any are."""
    return words.say("menu-own-puzzles", title=label, count=count) if count else label
