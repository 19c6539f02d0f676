"""Presents the menu that leads to the daily deal and the puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from copas.narration import daily
from copas.narration.announcement import join_sentences
from copas.narration.words import Words
from copas.storage.daily_store import DailyStore
from copas.storage.game_store import GameStore
from copas.table import daily_calendar
from copas.table.daily_calendar import DailyCalendar
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.practice.daily import DailyDeals
from copas.ui.menus.review import Reviewer

if TYPE_CHECKING:
    from copas.ui.menus.learning.menu import Learning


class PracticeMenu:
    """Opens the menu of the daily deal and the puzzles."""

    def __init__(
        self,
        context: Context,
        store: GameStore,
        games: LocalGames,
        reviewer: Reviewer,
        learning: Callable[[], "Learning"],
    ) -> None:
        self._context = context
        self._learning = learning  # Called late, so that `--daily` starts without the ideas.
        self._daily_store = DailyStore(store)
        self.daily = DailyDeals(context, store, self._daily_store, games, reviewer)

    def open(self) -> None:
        learning = self._learning()

        def load() -> DailyCalendar:
            learning.load()
            return self._daily_store.load_calendar()

        self._context.loader.load(load, self._show)

    def play_daily(self, day: date | None) -> None:
        """Opens that day's deal, or today's. If the clock seems wrong, the menu warns instead."""

        def loaded(calendar: DailyCalendar) -> None:
            if day or not calendar.clock_problem(daily_calendar.today()):
                self.daily.open(day or daily_calendar.today())
            else:
                self.open()

        self._context.loader.load(self._daily_store.load_calendar, loaded)

    def _show(self, calendar: DailyCalendar) -> None:
        # The menu may stay open past midnight, so each of its texts asks for the date afresh.
        context, today = self._context, daily_calendar.today
        words = context.preferences.words()
        supply = self._learning().supply
        puzzles = MenuItem(
            lambda: words.announce(
                "menu-puzzles", count=len(supply.own_due()), solved=supply.count_solved()
            ),
            self._learning().start_puzzles,
        )
        items = [
            self.daily.today_item(calendar),
            puzzles,
            MenuItem("menu-past-dailies", partial(self.daily.open_past, calendar)),
        ]

        def heading(w: Words) -> str:
            title = daily.clock_warning(w, calendar, today()) or w.say("title-improving")
            return join_sentences(title, daily.streak_summary(w, calendar, today()))

        menu = Menu(context, "title-improving", items, partial(words.speech_and_braille, heading))
        context.open(menu)
