"""Builds the whole game from its parts, for the player at whose computer it runs."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from copas.bots.matched import MATCHED
from copas.settings.loading import DeferredWarning, Settings
from copas.settings.preferences import Preferences
from copas.storage.game_store import GameStore
from copas.table.record import GameRecord
from copas.ui.app import App
from copas.ui.core.ports import Clipboard, OpenInBrowser, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.friends.browser_guests import BrowserGuests
from copas.ui.friends.friends_menu import FriendsMenu
from copas.ui.main_menu import MainMenu
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.output_test import OutputTest
from copas.ui.menus.review import Reviewer

if TYPE_CHECKING:
    from datetime import date

_SECONDS_TO_FIND_RATING = 2.0


class DesktopApp(App):
    """This app has the full menu and the player's own files. `seeds` gives each new game's seed."""

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        clipboard: Clipboard,
        settings: Settings,
        preferences: Preferences,
        store: GameStore,
        seeds: Iterator[int],
        double_press_seconds: float,
        browser_guests: BrowserGuests,
        open_in_browser: OpenInBrowser,
    ) -> None:
        super().__init__(output, scheduler, clipboard, preferences, double_press_seconds)
        context = self.context
        self._settings = settings
        self._reviewer = Reviewer(context, store)
        self._output_test = OutputTest(context.speaker, output, scheduler)
        self.games = LocalGames(context, store, self._reviewer, seeds)
        self._keys.on_command = self.games.tips.note_command
        self.friends = FriendsMenu(context, settings.write_queue, self._reviewer, browser_guests)
        self._main_menu = MainMenu(
            context,
            store,
            settings.file,
            self.games,
            self.friends,
            self._reviewer,
            output,
            self._output_test,
            open_in_browser,
        )

    def start(
        self,
        *,
        first_time: bool = False,
        may_ask: bool = True,
        on_welcomed: Callable[[], None] = lambda: None,
        deal: bool = False,
        join: Callable[[], None] | None = None,
        daily: "date | Literal[True] | None" = None,
    ) -> None:
        """Opens the first screen, which is the main menu unless a flag has asked for another.

        `deal` starts a new game, and `join` connects to friends. `daily` is the date of a daily
        deal to play, or True for today's. A first start opens the welcome, unless one of those is
        given or `may_ask` is false. Then it only says a line of greeting. `on_welcomed` is called
        after either, so not for a player who quits in the middle of the welcome.
        """
        asks = first_time and may_ask and not (deal or daily or join)
        if first_time and not asks:
            message = "welcome-to-table" if (deal or daily) and not join else "welcome"
            greeting = self.context.language.announce(message)
            self.context.speaker.notify(greeting.speech, greeting.braille)
            on_welcomed()
        if asks:
            in_background = self.context.scheduler.run_in_background
            self._main_menu.show_welcome(partial(in_background, on_welcomed, lambda done: done()))
        elif join:
            self._main_menu.show(silently=True)
            join()
        elif daily:
            self._main_menu.show(silently=True)
            self._main_menu.practice_menu.play_daily(None if daily is True else daily)
        elif deal:
            if MATCHED in self.context.preferences.levels_by_seat():
                self._main_menu.show(silently=True)  # It takes the keys while the rating is read.
            self.games.new_game()
        else:
            self._main_menu.show()
        if not (first_time or join or daily or deal):
            self._press_early_keys()
        self._settings.send_warnings_to(
            lambda warning: self.context.scheduler.post(partial(self._say_warning, warning))
        )

    def grade_stored_games(self) -> None:
        """Starts grading the stored games that the rating and the puzzles have yet to include."""
        self._reviewer.worker.catch_up()

    def _before_input(self) -> None:
        super()._before_input()
        self._output_test.cancel()

    def _show_main_menu(self) -> None:
        self._main_menu.show()

    def _open_settings(self) -> None:
        from copas.ui.menus.settings import open_settings

        open_settings(self.context)

    def _new_game(self) -> None:
        self.games.new_game()

    def _find_rating(self, then: Callable[[int | None], None]) -> None:
        self.context.loader.load_best(
            self._reviewer.worker.grader.present_ratings,
            None,
            _SECONDS_TO_FIND_RATING,
            lambda rating: then(rating.value if rating else None),
        )

    def _open_daily_result(self, record: GameRecord) -> None:
        self._main_menu.practice_menu.daily.open_result(record)

    def _practise(self, idea: str) -> None:
        self._main_menu.learning.practise(idea)

    def _ask_to_quit(self) -> None:
        self._main_menu.ask_to_quit()

    def _quit(self) -> None:
        self._main_menu.quit()

    def _save_preferences(self) -> None:
        self._settings.save_changes(self.context.preferences)

    def _export_history(self, lines: Sequence[str]) -> None:
        def write() -> Path:
            from copas.storage.exports import export_text

            return export_text(f"copas-{time.strftime('%Y%m%d-%H%M%S')}", lines)

        self.context.loader.run_to_completion(
            write, lambda path: self.context.report("exported", file=str(path))
        )

    def _say_warning(self, warning: DeferredWarning) -> None:
        self.notify(warning(self.context.language))
