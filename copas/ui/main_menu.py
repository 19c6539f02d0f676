"""Builds the main menu, and handles quitting."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from copas.storage.game_store import GameStore
from copas.storage.settings_file import SettingsFile
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, confirm, submenu
from copas.ui.core.ports import OpenInBrowser, Output
from copas.ui.friends.friends_menu import FriendsMenu
from copas.ui.menus.help import open_rules, open_table_keys
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.output_test import OutputTest
from copas.ui.menus.review import Reviewer
from copas.ui.menus.rules_menu import open_game_setup

if TYPE_CHECKING:
    from copas.ui.menus.learning.menu import Learning
    from copas.ui.menus.manual import ManualOpener
    from copas.ui.menus.practice.menu import PracticeMenu


@dataclass(eq=False, repr=False)
class MainMenu:
    """Offers the ways to play and the other menus. Rarely used screens are imported on demand."""

    context: Context
    store: GameStore
    settings_file: SettingsFile
    games: LocalGames
    friends: FriendsMenu
    reviewer: Reviewer
    output: Output
    output_test: OutputTest
    open_in_browser: OpenInBrowser

    @cached_property
    def practice_menu(self) -> "PracticeMenu":
        from copas.ui.menus.practice.menu import PracticeMenu

        return PracticeMenu(
            self.context, self.store, self.games, self.reviewer, lambda: self.learning
        )

    @cached_property
    def learning(self) -> "Learning":
        from copas.ui.menus.learning.learner import Learner
        from copas.ui.menus.learning.menu import Learning

        puzzles = self.reviewer.worker.grader.puzzles
        return Learning(self.context, Learner(self.store.progress, puzzles, self.games.guided_game))

    @cached_property
    def _manual(self) -> "ManualOpener":
        from copas.ui.menus.manual import ManualOpener

        return ManualOpener(self.context, self.open_in_browser)

    def show(self, *, silently: bool = False) -> None:
        """Makes a fresh main menu the top screen. A game in progress stays beneath it."""
        context, games, friends = self.context, self.games, self.friends
        items = (
            friends.has_game and MenuItem("menu-continue-with-friends", friends.resume),
            games.has_unfinished and MenuItem("menu-continue", games.resume),
            MenuItem("menu-new-game", games.new_game),
            MenuItem("menu-choose-rules", partial(open_game_setup, context, games.new_game)),
            submenu(context, "menu-friends", friends.items),
            MenuItem("menu-learn", lambda: self.learning.open()),
            MenuItem("menu-improving", lambda: self.practice_menu.open()),
            submenu(context, "menu-your-games", self._your_games_items),
            MenuItem("menu-settings", context.actions.settings),
            submenu(context, "menu-help", self._help_items),
            MenuItem("menu-quit", self.ask_to_quit),
        )
        context.stack.switch_to(Menu(context, "title-main", [item for item in items if item]))
        if not silently:
            context.say_where()

    def show_welcome(self, on_end: Callable[[], None]) -> None:
        from copas.ui.menus.welcome import Welcome

        self.show(silently=True)
        Welcome(self.context, lambda step: self.learning.start_next_step(step), on_end).open()

    def ask_to_quit(self) -> None:
        """Quits, but first asks for confirmation if something could not be saved."""
        if self.store.has_unsaved:
            confirm(self.context, "title-confirm-quit", "confirm-quit", self.quit)
        elif self.settings_file.is_unsaved:
            confirm(self.context, "title-confirm-quit-settings", "confirm-quit", self.quit)
        else:
            self.quit()

    def quit(self) -> None:
        """Quits, but first asks a host whose friends would lose their table."""
        if (presenter := self.friends.presenter) and presenter.is_hosting_others:
            presenter.ask_to_quit(self._say_goodbye)
        else:
            self._say_goodbye()

    def _say_goodbye(self) -> None:
        is_saved = self.games.in_progress and not self.store.has_unsaved
        message = "goodbye-saved" if is_saved else "goodbye"
        if presenter := self.friends.presenter:
            message = "goodbye-seat-kept" if presenter.session.is_playing else "goodbye"
            presenter.close()
        self.context.say(message)
        self.context.speaker.close(self.context.scheduler.stop)

    def _your_games_items(self) -> list[MenuItem]:
        from copas.ui.menus.past_games import PastGames
        from copas.ui.menus.progress.menu import ProgressMenu

        context, games = self.context, self.games
        past = PastGames(context, self.store, games, self.reviewer)
        grader = self.reviewer.worker.grader
        progress = ProgressMenu(context, self.store, grader, lambda: self.learning)
        return [
            *([MenuItem("menu-unfinished", past.open_unfinished)] if games.has_unfinished else []),
            MenuItem("menu-past-games", past.open_finished),
            MenuItem("menu-progress", progress.open),
        ]

    def _help_items(self) -> list[MenuItem]:
        from copas.ui.menus.problem_report import save_report
        from copas.ui.menus.sounds import open_sounds

        return [
            MenuItem("menu-keys", partial(open_table_keys, self.context)),
            MenuItem("menu-rules", partial(open_rules, self.context)),
            MenuItem("menu-sounds", partial(open_sounds, self.context)),
            MenuItem("menu-manual", self._manual.open),
            MenuItem("menu-checkup", self.output_test.start),
            MenuItem("menu-report", partial(save_report, self.context, self.output)),
        ]
