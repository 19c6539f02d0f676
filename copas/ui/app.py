"""The whole interface: sends each key to the screen on top, or runs it if it works anywhere."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.picture import Picture
from copas.narration.words import opponent_names
from copas.rules.view import View
from copas.table.table import seat_against_computers
from copas.ui.checkup import Checkup
from copas.ui.commands import Command, command_for
from copas.ui.history import MAX_ENTRIES
from copas.ui.menu import Item, Menu
from copas.ui.menus import Menus
from copas.ui.options import Options
from copas.ui.ports import Clock, Output
from copas.ui.preferences import Preferences
from copas.ui.screen import Screen
from copas.ui.speaker import Speaker
from copas.ui.table_screen import TableScreen

_SLOWEST_REPEAT = 0.3  # Seconds between the presses that a held key sends.


class App:
    """Two presses of a key less than `double_press` seconds apart make at most one move."""

    def __init__(
        self,
        output: Output,
        clock: Clock,
        preferences: Preferences,
        seeds: Iterator[int],
    ) -> None:
        self._clock, self._preferences, self._seeds = clock, preferences, seeds
        self.double_press = 0.0
        self.on_change: Callable[[], None] = lambda: None  # Called when the picture may differ.
        self._speaker = Speaker(output, clock, preferences, lambda: self.on_change())
        self._options = Options(preferences, clock)
        self._checkup = Checkup(self._speaker, output, clock, preferences)
        self._menus = Menus(self, preferences, self._options)
        self._table: TableScreen | None = None
        self._screens: list[Screen] = []
        self._away = False
        self._last_key, self._pressed_at, self._counted_at = "", 0.0, 0.0
        self._anywhere = self._commands_for_anywhere()

    @property
    def game_unfinished(self) -> bool:
        return self._table is not None and not self._table.view.over

    @property
    def card_under_cursor(self) -> str:
        return self._table.card_under_cursor if self._table else ""

    def start(self, *, deal: bool, first_time: bool) -> None:
        if first_time:
            self.notify(self._preferences.language("welcome-to-table" if deal else "welcome"))
        if deal:
            self.new_game()
        else:
            self.show_main_menu()

    def press(self, key: str) -> None:
        if not self._screens:
            return
        now, screen = self._clock.now(), self._screens[-1]
        doubled, self._away = self._is_doubled(key, now), False
        self._checkup.cancel()
        command = command_for(key, screen.place)
        with self._speaker.answering():
            try:
                if command and not (command.commits and doubled):
                    self._run(command, key)
                elif isinstance(screen, Menu) and len(key) == 1 and key.isalpha():
                    screen.jump_to(key)
            finally:
                self._set_pacing()

    def lose_focus(self) -> None:
        """The game holds still while the player is in another window."""
        self._away = True
        self._set_pacing()

    def regain_focus(self) -> None:
        was_away, self._away = self._away, False
        if was_away and self._screens:
            self._say_where()
            self._set_pacing()

    def notify(self, text: str) -> None:
        self._speaker.notify(text)

    def picture(self) -> Picture:
        announcement = self._speaker.last.speech
        if self._table and self._screens[-1] is self._table:
            return self._table.picture(announcement)
        return Picture(announcement)

    def open_menu(self, title: str, items: Sequence[Item]) -> None:
        # Asking for the help from inside the help must not pile copies up.
        for depth, screen in enumerate(self._screens):
            if isinstance(screen, Menu) and screen.title == title:
                del self._screens[depth:]
        self._screens.append(Menu(title, items, self.back, self._speaker, self._preferences))
        self._say_where()

    def back(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop()
            self._say_where()
        elif self.game_unfinished:
            self.show_table()
        else:
            where = self._screens[-1].where()
            speech = sentences(self._preferences.language("how-to-quit"), where.speech)
            self._speaker.say(replace(where, speech=speech, cue=Cue.EDGE))

    def show_main_menu(self) -> None:
        self._screens = []
        self.open_menu("title-main", self._menus.main_items())

    def show_table(self) -> None:
        if self._table:
            self._screens = [self._table]
            self._say_where()

    def run_at_table(self, command: Command) -> None:
        del self._screens[1:]
        self._run(command, command.keys[0])

    def new_game(self) -> None:
        if self._table:
            self._table.leave()
        preferences, rules = self._preferences, self._preferences.rules
        seat = seat_against_computers(
            rules, preferences.level, next(self._seeds), self._clock.background
        )
        self._table = TableScreen(
            seat,
            View.before_deal(rules, seat.number),
            opponent_names(preferences.language, rules.players),
            speaker=self._speaker,
            clock=self._clock,
            preferences=preferences,
            double_press=self.double_press,
        )
        self._screens = [self._table]
        self._speaker.history.release()
        self._table.start()

    def test_outputs(self) -> None:
        self._checkup.start()

    def quit(self) -> None:
        self._speaker.say(Announcement(self._preferences.language("goodbye")))
        self._clock.stop()

    def _is_doubled(self, key: str, now: float) -> bool:
        is_held = now - self._pressed_at < min(self.double_press, _SLOWEST_REPEAT)
        doubled = key == self._last_key and (is_held or now - self._counted_at < self.double_press)
        self._last_key, self._pressed_at = key, now
        if not doubled:
            self._counted_at = now
        return doubled

    def _run(self, command: Command, key: str) -> None:
        if command.name in self._anywhere:
            self._anywhere[command.name]()
        else:
            self._screens[-1].run(command, key)

    def _say_where(self) -> None:
        self._speaker.say(self._screens[-1].where())

    def _set_pacing(self) -> None:
        if self._table:
            self._table.pacer.pause(self._away or self._screens[-1] is not self._table)

    def _adjust(self, item: Item, step: int) -> None:
        if item.change:
            told = item.change(step, False)
            self._speaker.say(replace(told, speech=f"{item.label()}, {told.speech}"))

    def _commands_for_anywhere(self) -> dict[str, Callable[[], None]]:
        speaker, menus, options = self._speaker, self._menus, self._options
        return {
            "menu": lambda: menus.open_commands(self._screens[-1].place),
            "help": lambda: menus.open_help(self._screens[-1].place),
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
