"""Presents the menu that leads to the daily deal, the puzzles and the rating."""

from datetime import date
from functools import partial

from copas.narration import daily
from copas.narration.announcement import join_sentences
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.storage.daily_store import DailyStore
from copas.storage.game_store import GameStore
from copas.table import daily_calendar
from copas.table.daily_calendar import DailyCalendar
from copas.table.puzzle import PuzzleCollection
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.practice.daily import DailyDeals
from copas.ui.menus.practice.puzzles import PuzzleSession
from copas.ui.menus.practice.rating import open_rating
from copas.ui.menus.review import Reviewer


class PracticeMenu:
    """Opens the menu of the daily deal, the puzzles and the rating."""

    def __init__(
        self, context: Context, store: GameStore, games: LocalGames, reviewer: Reviewer
    ) -> None:
        self._context = context
        self._games = games
        self._grader = reviewer.worker.grader
        self._daily_store = DailyStore(store)
        self.daily = DailyDeals(context, store, self._daily_store, games, reviewer)

    def open(self, index: int = 0) -> None:
        def load() -> tuple[DailyCalendar, PuzzleCollection]:
            return self._daily_store.load_calendar(), self._grader.puzzles.read()

        self._context.loader.load(load, lambda loaded: self._show(index, *loaded))

    def play_daily(self, day: date | None) -> None:
        """Opens that day's deal, or today's. If the clock seems wrong, the menu warns instead."""

        def loaded(calendar: DailyCalendar) -> None:
            if day or not calendar.clock_problem(daily_calendar.today()):
                self.daily.open(day or daily_calendar.today())
            else:
                self.open()

        self._context.loader.load(self._daily_store.load_calendar, loaded)

    def _show(self, index: int, calendar: DailyCalendar, collection: PuzzleCollection) -> None:
        # The menu may stay open past midnight, so each of its texts asks for the date afresh.
        context, today = self._context, daily_calendar.today
        words = context.preferences.words()
        puzzles = MenuItem(
            lambda: words.announce("menu-puzzles", count=len(collection.due(today()))),
            lambda: self._start_puzzles(menu),
        )
        items = [
            self.daily.today_item(calendar),
            puzzles,
            MenuItem(
                "menu-rating", partial(open_rating, context, self._grader, self._games.new_game)
            ),
            MenuItem("menu-past-dailies", partial(self.daily.open_past, calendar)),
        ]

        def heading(w: Words) -> str:
            title = daily.clock_warning(w, calendar, today()) or w.say("title-improving")
            return join_sentences(title, daily.streak_summary(w, calendar, today()))

        menu: Menu = Menu(
            context, "title-improving", items, partial(words.speech_and_braille, heading)
        )
        menu.index = index
        context.open(menu)

    def _start_puzzles(self, menu: Menu) -> None:
        context = self._context

        def loaded(collection: PuzzleCollection) -> None:
            today = daily_calendar.today()
            if due := collection.due(today):
                leave = partial(self.open, menu.index)
                PuzzleSession(context, self._grader.puzzles, menu, leave).present_next(due)
            elif days := [each.due for each in collection.puzzles if each.due]:
                wait = (min(days) - today).days
                context.say("puzzles-none-due", Cue.EDGE, count=wait, solved=collection.solved)
            else:
                message = "puzzles-coming" if self._grader.is_behind else "puzzles-none"
                context.say(message, Cue.EDGE, solved=collection.solved)

        context.loader.load(self._grader.puzzles.read, loaded)
