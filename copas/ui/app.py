"""The whole interface: sends each key to the screen on top, or runs it if it works anywhere."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from copas.narration.announcement import Announcement
from copas.narration.picture import Picture
from copas.settings.commands import Command
from copas.settings.preferences import Preferences
from copas.storage.game_store import GameStore
from copas.storage.settings_file import Settings
from copas.ui.core.history import MAX_ENTRIES
from copas.ui.core.menu import Item, Menu
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Clipboard, Output, Scheduler
from copas.ui.core.presses import Presses
from copas.ui.core.prompts import Prompt
from copas.ui.core.screen import Screen
from copas.ui.core.speaker import Speaker
from copas.ui.core.text_prompt import TextPrompt
from copas.ui.main_menu import Menus
from copas.ui.menus.games import Games
from copas.ui.menus.lessons import LessonsMenu
from copas.ui.menus.options import Options
from copas.ui.menus.output_test import OutputTest
from copas.ui.menus.review import Reviewing
from copas.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from copas.net.address import Address


class App:
    """Two presses of a key less than `games.double_press` seconds apart make at most one move."""

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        preferences: Preferences,
        seeds: Iterator[int],
        store: GameStore,
        keep_settings: Callable[[Settings, Settings], None],
    ) -> None:
        self._scheduler, self._preferences, self._keep_settings = (
            scheduler,
            preferences,
            keep_settings,
        )
        self._settings = preferences.as_settings()
        self.on_change: Callable[[], None] = lambda: None  # Called when the picture may differ.
        self._speaker = Speaker(output, scheduler, preferences, lambda: self.on_change())
        self._navigation = Navigation(self._speaker, scheduler, preferences, self._set_pacing)
        self.games = games = Games(self._navigation, scheduler, store, seeds)
        self._navigation.fall_back = lambda: games.in_progress and games.show_table()
        self._options = Options(preferences, scheduler)
        self._checkup = OutputTest(self._speaker, output, scheduler, preferences)
        self.reviewing = Reviewing(self._navigation, games, scheduler, store.reviews)
        self._menus = Menus(
            self._navigation,
            games,
            scheduler,
            store,
            self._options,
            self.reviewing,
            LessonsMenu(self._navigation, games, scheduler),
            run_at_table=self._run_at_table,
            test_outputs=self._checkup.start,
            quit_game=self.quit,
        )
        self.friends = self._menus.friends
        self._away = self._opened_by_letter = False
        self._presses = Presses()
        self._anywhere = self._commands_for_anywhere()

    def start(self, *, deal: bool, first_time: bool) -> None:
        if first_time:
            self.notify(self._preferences.language("welcome-to-table" if deal else "welcome"))
        if deal:
            self.games.new_game()
        else:
            self._menus.show_main()

    def join(self, address: "Address", on_failure: Callable[[str], None] | None) -> None:
        """Instead of `start`."""
        self._menus.show_main(silently=True)
        self.friends.join_at(address, on_failure)

    def use_clipboard(self, clipboard: Clipboard) -> None:
        self._navigation.clipboard = clipboard

    def holds_back(self, key: str, has_more: bool) -> bool:
        """Whether a piped key should wait for the network."""
        visit = self.friends.visit
        return visit is not None and visit.holds_back(key, has_more=has_more)

    def press(self, key: str) -> None:
        if not self._navigation.screens:
            return
        screen, self._away = self._navigation.screens[-1], False
        twice, doubled = self._presses.add(key, self._scheduler.now(), self.games.double_press)
        self._checkup.cancel()
        self.reviewing.wait_for_quiet()
        command = self._preferences.keys.command_for(key, screen.place, screen.is_shared)
        with self._speaker.answering():
            try:
                if isinstance(screen, Prompt):
                    screen.press(key)
                elif command and twice and command.twice:
                    screen.run(replace(command, name=command.twice), key)
                elif command and not (doubled and _commits(command, screen)):
                    self._run(command, key)
                elif not command and isinstance(screen, Menu) and len(key) == 1 and key.isalpha():
                    screen.jump_to(key)
                elif not command and isinstance(screen, TableScreen) and len(key) == 1:
                    screen.on_unbound_key()
            finally:
                is_typed = len(key) == 1 or key in ("comma", "period")
                self._opened_by_letter = is_typed and self._navigation.screens[-1] is not screen
                self._set_pacing()
                self._keep_changed_settings()

    def type(self, text: str) -> None:
        """The characters that a key makes, which come after the key itself."""
        screens = self._navigation.screens
        is_spent, self._opened_by_letter = self._opened_by_letter, False
        if screens and isinstance(screens[-1], TextPrompt) and not is_spent:
            with self._speaker.answering():
                screens[-1].type(text)

    def lose_focus(self) -> None:
        """The game holds still while the player is in another window, unless friends wait."""
        self._away = True
        self._set_pacing()

    def regain_focus(self) -> None:
        was_away, self._away = self._away, False
        if was_away and self._navigation.screens:
            self._navigation.say_where()
            self._set_pacing()

    def notify(self, text: str) -> None:
        self._speaker.notify(text)

    def picture(self) -> Picture:
        announcement, screens = self._speaker.last.speech, self._navigation.screens
        return screens[-1].picture(announcement) if screens else Picture(announcement)

    def look(self) -> tuple[str, str]:
        """The window's size and colours."""
        return self._preferences.window_size, self._preferences.colours

    def quit(self) -> None:
        is_kept = self.games.in_progress and not self.games.would_be_lost
        message = "goodbye-saved" if is_kept else "goodbye"
        if visit := self.friends.visit:
            message = "goodbye-seat-kept" if visit.playing.is_on else "goodbye"
            visit.quit()
        self._speaker.say(Announcement(self._preferences.language(message)))
        self._scheduler.stop()

    def _run(self, command: Command, key: str) -> None:
        if command.shared and (visit := self.friends.visit):
            visit.run(command)
        elif command.name in self._anywhere:
            self._anywhere[command.name]()
        else:
            self._navigation.screens[-1].run(command, key)

    def _run_at_table(self, command: Command) -> None:
        self._navigation.screens.pop()
        self._run(command, self._preferences.keys.key_of(command.name))

    def _set_pacing(self) -> None:
        screens = self._navigation.screens
        for table in (self.games.table, *screens):
            if isinstance(table, TableScreen):
                table.pause((self._away and not table.is_shared) or screens[-1] is not table)

    def _open_commands(self) -> None:
        if isinstance(table := self._navigation.screens[-1], TableScreen):
            self._menus.open_commands(table)

    def _open_help(self) -> None:
        screen = self._navigation.screens[-1]
        self._menus.open_help(screen.place, screen.is_shared)

    def _open_review(self) -> None:
        if (visit := self.friends.visit) and (table := visit.playing.table):
            seat = table.seat
            decisions = list(seat.decisions[len(table.rounds)])
            self.reviewing.open_shared_round(table, f"{seat.match.id}-{seat.number}", decisions)
        else:
            self.reviewing.open_last_round()

    def _keep_changed_settings(self) -> None:
        before, self._settings = self._settings, self._preferences.as_settings()
        if self._settings != before:
            self._keep_settings(before, self._settings)

    def _adjust(self, item: Item, step: int) -> None:
        if item.change:
            told = item.change(step, False)
            self._speaker.say(replace(told, speech=f"{item.label()}, {told.speech}"))

    def _commands_for_anywhere(self) -> dict[str, Callable[[], None]]:
        speaker, menus, options = self._speaker, self._menus, self._options
        return {
            "menu": self._open_commands,
            "review": self._open_review,
            "help": self._open_help,
            "rules": menus.open_rules,
            "repeat": speaker.repeat,
            "stop-speech": speaker.stop,
            "history-back": partial(speaker.step_history, -1),
            "history-forward": partial(speaker.step_history, 1),
            "history-start": partial(speaker.step_history, -MAX_ENTRIES - 1),
            "history-end": partial(speaker.step_history, MAX_ENTRIES),
            "verbosity": partial(self._adjust, options.verbosity, 1),
            "slower": partial(self._adjust, options.pace, -1),
            "faster": partial(self._adjust, options.pace, 1),
            "quieter": partial(self._adjust, options.volume, -1),
            "louder": partial(self._adjust, options.volume, 1),
        }


def _commits(command: Command, screen: Screen) -> bool:
    """In a waiting room, the Enter that opened it must not also start the game."""
    return command.commits or (screen.is_shared and command.name == "choose")
