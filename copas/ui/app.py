"""Wires the interface together, and routes each key: to the top screen, then to what is global."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from math import inf
from typing import TYPE_CHECKING, Literal

from copas.narration.cues import Cue
from copas.narration.picture import Picture, Target, line
from copas.settings.commands import COMMANDS_BY_NAME, Command
from copas.settings.loading import Settings, StorageWarning
from copas.settings.preferences import Preferences
from copas.storage.game_store import GameStore
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.context import Context, Routes
from copas.ui.core.key_presses import RESEND_DELAY, DoublePressDetector
from copas.ui.core.loader import Loader
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.screen import Screen
from copas.ui.core.speaker import Speaker
from copas.ui.core.stack import ScreenStack
from copas.ui.friends.friends_menu import FriendsMenu
from copas.ui.main_menu import MainMenu
from copas.ui.menus.global_commands import global_handlers
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.output_test import OutputTest
from copas.ui.menus.review import Reviewer

if TYPE_CHECKING:
    from datetime import date


class App:
    """The whole interface, as the window, the terminal and the tests all drive it."""

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        clipboard: Clipboard,
        settings: Settings,
        preferences: Preferences,
        store: GameStore,
        seeds: Iterator[int],
        double_press: float,
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None  # Called when the picture may differ.
        self.on_scroll: Callable[[int], bool] = lambda step: False  # Whether the window moved.
        stack = ScreenStack(lambda: loader.cancel())
        speaker = Speaker(
            OutputDispatcher(output, scheduler, preferences, stack, lambda: self.on_change())
        )
        loader: Loader = Loader(speaker, scheduler)
        routes = Routes(
            main_menu=lambda: self._main_menu.show(),
            settings=self._open_settings,
            new_game=lambda: self.games.new_game(),
            daily_result=lambda record: self._main_menu.practice_menu.daily.open_result(record),
            quit=lambda: self._main_menu.ask_to_quit(),
            run=self._run,
        )
        context = Context(
            speaker, stack, loader, scheduler, preferences, clipboard, routes, double_press
        )
        self.context: Context = context
        self._output = output
        self._settings = settings
        self._reviewer = Reviewer(context, store)
        self._output_test = OutputTest(speaker, output, scheduler)
        self.games: LocalGames = LocalGames(context, store, self._reviewer, seeds)
        self.friends = FriendsMenu(context, settings.write_queue, self._reviewer)
        self._main_menu: MainMenu = MainMenu(
            context,
            store,
            settings.file,
            self.games,
            self.friends,
            self._reviewer,
            output,
            self._output_test,
        )
        self._global_handlers = global_handlers(context, lambda step: self.on_scroll(step))
        self._presses = DoublePressDetector()
        self._opened_by_letter = False
        self._clicked: object = None  # The screen and the target, until anything else is done.
        self._returned_at = -inf  # To the window.
        self._has_begun = False  # With a key or the mouse.

    def start(
        self,
        *,
        first_time: bool = False,
        deal: bool = False,
        join: Callable[[], None] | None = None,
        daily: "date | Literal[True] | None" = None,
    ) -> None:
        """`daily` is the date of a daily deal, or True for today's."""
        if first_time:
            at_table = "welcome-to-table" if deal or daily else "welcome"
            welcome = "welcome-to-friends" if join else at_table
            told = self.context.language.announce(welcome)
            self.context.speaker.notify(told.speech, told.braille)
        if join:
            self._main_menu.show(silently=True)
            join()
        elif daily:
            self._main_menu.show(silently=True)
            self._main_menu.practice_menu.play_daily(None if daily is True else daily)
        elif deal:
            self.games.new_game()
        else:
            self._main_menu.show(is_newcomer=first_time)
        self._settings.send_warnings_to(
            lambda trouble: self.context.scheduler.post(partial(self._tell, trouble))
        )

    def offer_voice_match(self, is_first_offer: Callable[[], bool]) -> None:
        """For a voice that reports no end. Once the player has begun, it waits for another run."""
        context = self.context
        is_needed = context.speaker.speaks and not context.preferences.voice_speed
        if is_needed and not self._has_begun and context.stack.has_focus and is_first_offer():
            from copas.ui.menus.voice_match_offer import VoiceMatchOffer

            offer = VoiceMatchOffer(context)
            with context.speaker.answering():
                context.open(offer)

    def catch_up(self) -> None:
        """With the stored games, for the statistics, the rating and the puzzles."""
        self._reviewer.grader.catch_up()

    def press(self, key: str) -> None:
        stack, speaker = self.context.stack, self.context.speaker
        self._output.log("key", key)
        if not stack:
            return
        speaker.channel.on_key()
        if speaker.is_closing and key != "ctrl":
            return
        screen = stack.top
        speaker.recorder.add_key(key)
        if key.startswith("ctrl+"):  # Control, which came first, was not meant to stop speech.
            speaker.restore()
        with self._answering():
            try:
                self._route(key, screen)
            finally:
                is_typed = len(key) == 1 or key in ("comma", "period")
                self._opened_by_letter = is_typed and stack.top is not screen

    def click(self, target: Target) -> None:
        """The first selects and speaks, and a second on the same thing plays or chooses it."""
        self._output.log("mouse", "click")
        if not self._takes_mouse() or self._is_click_to_return():
            return
        screen = self.context.stack.top
        name = screen.second_click_command(target) if self._clicked == (screen, target) else None
        with self._answering():
            if name:
                self._run(COMMANDS_BY_NAME[name])
            else:
                screen.select(target)
                self._clicked = screen, target

    def wheel(self, step: int) -> None:
        self._output.log("mouse", "wheel")
        way = "next" if step > 0 else "previous"
        if self.context.stack.has_focus:  # The wheel also reaches a window in the background.
            self._run_by_mouse(f"{way}-item", f"{way}-card")

    def right_click(self) -> None:
        self._output.log("mouse", "right-click")
        if self._takes_mouse() and self._is_click_to_return():
            return
        if self._takes_mouse() and self.context.stack.top.handlers():
            self._run_by_mouse("back", "menu")
        else:
            self.press("escape")

    def note_key_activity(self) -> None:
        """A key that needs no answer, but may have cut speech: Alt, or a held key's repeat."""
        self._output.log("key", "other")
        self.context.speaker.channel.on_key()

    def shift(self) -> None:
        """Shift has gone down. Until a return is announced, it pauses only the window's title."""
        self._output.log("key", "shift")
        if self.context.stack.has_focus:
            self.context.speaker.channel.on_shift()
        else:
            self.context.speaker.channel.on_key()

    def release_control(self) -> None:
        self.context.speaker.channel.on_control_released()

    def type(self, text: str) -> None:
        """The characters that a key makes, which come after the key itself."""
        is_spent, self._opened_by_letter = self._opened_by_letter, False
        if self.context.stack and self.context.stack.top.takes_raw_keys and not is_spent:
            with self.context.speaker.answering():
                self.context.stack.top.type(text)

    def lose_focus(self) -> None:
        self._output.log("focus", "lost")
        self.context.speaker.channel.on_key()
        self._clicked = None
        self.context.stack.set_focus(False)
        self.context.speaker.lose_focus()

    def regain_focus(self) -> None:
        self._output.log("focus", "gained")
        if self.context.stack and not self.context.stack.has_focus:
            self._announce_return()
        self.context.stack.set_focus(True)

    def notify(self, text: str) -> None:
        self.context.speaker.notify(text)

    def picture(self) -> Picture:
        speaker, stack = self.context.speaker, self.context.stack
        said, rows = (stack.top if stack else Screen()).picture(speaker.caption)
        notice = [line(speaker.language("speech-is-off"))] if speaker.is_muted else []
        return Picture(said, chain(notice, rows))

    def quit(self) -> None:
        """Asked a second time, it does not wait for the goodbye."""
        if self.context.speaker.is_closing:
            self.context.scheduler.stop()
            return
        with self.context.speaker.answering():
            self._main_menu.quit()

    @contextmanager
    def _answering(self) -> Iterator[None]:
        """Around whatever a key or the mouse does."""
        context = self.context
        if not context.stack.has_focus:  # This key has come before the return was announced.
            context.speaker.restore()
        context.stack.set_focus(True)
        self._output_test.cancel()
        self._reviewer.wait_for_quiet()
        self._clicked = None
        self._has_begun = True
        try:
            with context.speaker.answering():
                yield
        finally:
            context.stack.top.after_key()
            self._settings.save_changes(context.preferences)

    def _announce_return(self) -> None:
        context = self.context
        self._returned_at = context.scheduler.now()
        context.speaker.restore()
        context.say_where()
        if context.speaker.is_muted:  # It may be its blind owner who has come back.
            context.speaker.mute()
        context.stack.set_focus(True)

    def _is_click_to_return(self) -> bool:
        """Such a click, or double click, only says where the player is."""
        if not self.context.stack.has_focus:
            self._announce_return()
        return self.context.scheduler.now() < self._returned_at + self.context.double_press

    def _takes_mouse(self) -> bool:
        return bool(self.context.stack) and not self.context.speaker.is_closing

    def _run_by_mouse(self, *names: str) -> None:
        """The first of those commands that the screen has."""
        handlers = self.context.stack.top.handlers() if self._takes_mouse() else {}
        if name := next(filter(handlers.__contains__, names), None):
            with self._answering():
                self._run(COMMANDS_BY_NAME[name])

    def _route(self, key: str, screen: Screen) -> None:
        context, speaker, keys = self.context, self.context.speaker, self.context.preferences.keys
        is_resent = self._output.capabilities.resends_held_keys
        double_press = max(context.double_press, RESEND_DELAY if is_resent else 0)
        twice, doubled = self._presses.add(key, context.scheduler.now(), double_press)
        command = screen.command_for(key, keys)
        is_step = key == keys.key_of("next-announcement")
        if speaker.is_muted and key in ("f1", keys.key_of("help")):
            speaker.unmute()
            context.say_where()
        elif key == "ctrl" and (screen.takes_raw_keys or not command):
            speaker.stop()
        elif screen.takes_raw_keys:
            screen.press(key)
        elif is_step and speaker.step():
            pass
        elif not command:
            screen.press(key)
            if speaker.owes_answer:
                speaker.report_unbound_key()
        elif is_step and speaker.is_stepping and command.refusal_after_step:
            context.refuse(command.refusal_after_step)
        elif doubled and screen.ignores_double_press(command):
            speaker.play(Cue.DOUBLE_PRESS)
        elif twice and command.on_second_press:
            screen.handlers()[command.on_second_press]()
        else:
            self._run(command, keys.keys(command).index(key))
            if speaker.owes_answer:
                speaker.channel.expect_late_answer()

    def _run(self, command: Command, key_index: int = 0) -> None:
        own = self.context.stack.top.handlers()
        handler = own.get(command.name) or self._global_handlers[command.name]
        handler(*([key_index] if command.numbered else []))

    def _open_settings(self) -> None:
        from copas.ui.menus.settings import open_settings

        open_settings(self.context)

    def _tell(self, trouble: StorageWarning) -> None:
        self.notify(trouble(self.context.language))
