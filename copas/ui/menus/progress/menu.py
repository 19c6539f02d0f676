"""Presents the menu that says how the player is doing, and what to practise."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from copas.analyser.grader import BackgroundGrader
from copas.coach.grade_book import GradedRound
from copas.coach.habits import MIN_ROUNDS_FOR_HABITS, Habit, costliest_habits
from copas.coach.rating import rating_of
from copas.narration import rating as rating_text
from copas.narration import reviews
from copas.narration.announcement import Announcement, join_sentences
from copas.narration.ideas import idea_name
from copas.storage.game_store import GameStore
from copas.table.result import GameResult
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, text_item
from copas.ui.menus.progress.rating import rating_items
from copas.ui.menus.progress.results import result_items

if TYPE_CHECKING:
    from copas.ui.menus.learning.menu import Learning

_ROUNDS_FOR_HABITS = 200


class _StoredProgress(NamedTuple):
    """What the menu reads from the player's files before it opens."""

    graded: list[GradedRound]
    is_behind: bool  # Whether stored rounds are still to be graded.
    habits: list[Habit]
    reviewed: int  # The number of rounds in which the habits were counted.
    results: list[GameResult]


class _SummaryMenu(Menu):
    """Its heading is the news, so on the first item it comes first in braille too."""

    def where_am_i(self) -> Announcement:
        where = super().where_am_i()
        if self.index:
            return where
        parts = self._title(), self._describe_item()
        return replace(where, braille=join_sentences(*(each.braille_text for each in parts)))


@dataclass(eq=False, repr=False)
class ProgressMenu:
    """Opens with the player's rating, and the cursor on practising their costliest habit.

    A list with nothing in it has no item.
    """

    context: Context
    store: GameStore
    grader: BackgroundGrader
    learning: Callable[[], "Learning"]  # Called late, so that the course loads only if it is used.

    def open(self) -> None:
        self.context.loader.load(self._load, self._show)

    def _load(self) -> _StoredProgress:
        is_behind = self.grader.is_behind  # Asked first, in case the grading ends meanwhile.
        graded = self.grader.grades.read().rounds
        rounds = self.store.reviews.latest(_ROUNDS_FOR_HABITS)
        habits = costliest_habits(chain(*rounds)) if len(rounds) >= MIN_ROUNDS_FOR_HABITS else []
        results = self.store.results()
        return _StoredProgress(graded, is_behind, habits, len(rounds), results)

    def _show(self, stored: _StoredProgress) -> None:
        context, words = self.context, self.context.preferences.words()
        if stored.graded or stored.reviewed or stored.results or stored.is_behind:
            rating = rating_of(stored.graded)
            heading = words.speech_and_braille(
                lambda w: rating_text.summary(
                    w, rating, len(stored.graded), is_behind=stored.is_behind
                )
            )
            items = [self._practice_item(stored), *self._list_items(stored)]
        else:
            heading = words.announce("progress-nothing")
            items = [
                MenuItem("menu-new-game", context.actions.new_game),
                MenuItem("menu-learn", lambda: self.learning().open()),
            ]
        context.open(
            _SummaryMenu(context, "title-progress", items, heading, ignores_double_enter=True)
        )

    def _practice_item(self, stored: _StoredProgress) -> MenuItem:
        """Returns the item for the costliest habit, or else one for puzzles on every idea."""
        words = self.context.preferences.words()
        if stored.habits:
            idea = stored.habits[0].idea
            label = words.speech_and_braille(
                lambda w: w.say("habit-costliest", idea=idea_name(w, idea))
            )
            return text_item(label, partial(self.context.actions.practise, idea))
        is_too_soon = stored.reviewed < MIN_ROUNDS_FOR_HABITS
        why = "habits-too-soon" if is_too_soon else "habits-none"
        count = max(stored.reviewed, MIN_ROUNDS_FOR_HABITS)
        label = words.speech_and_braille(
            lambda w: w.say("habits-instead", why=w.say(why, count=count))
        )
        return text_item(label, lambda: self.learning().start_puzzles())

    def _list_items(self, stored: _StoredProgress) -> list[MenuItem]:
        items = rating_items(self.context, stored.graded)
        if stored.habits:
            items.append(MenuItem("menu-habits", partial(self._open_habits, stored)))
        return items + result_items(self.context, self.store, stored.results)

    def _open_habits(self, stored: _StoredProgress) -> None:
        context, words = self.context, self.context.preferences.words()

        def item(habit: Habit) -> MenuItem:
            line = partial(reviews.habit_line, habit=habit, rounds=stored.reviewed)
            return MenuItem(
                partial(words.speech_and_braille, line),
                partial(context.actions.practise, habit.idea),
                hint=partial(words.announce, "habit-hint") if habit is stored.habits[0] else None,
            )

        heading = words.announce("title-habits", count=stored.reviewed)
        items = [*map(item, stored.habits)]
        context.open(Menu(context, "title-habits", items, heading, ignores_double_enter=True))
