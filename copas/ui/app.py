"""Builds the interface from its parts, and is the one entry point for the devices that drive it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Literal

from copas.narration.picture import Picture, Target, line
from copas.settings.loading import DeferredWarning, Settings
from copas.settings.preferences import Preferences
from copas.storage.game_store import GameStore
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.context import AppActions, Context
from copas.ui.core.key_router import KeyRouter
from copas.ui.core.loader import Loader
from copas.ui.core.mouse_router import MouseRouter
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.screen import Screen
from copas.ui.core.speaker import Speaker
from copas.ui.core.stack import ScreenStack
from copas.ui.core.window_focus import WindowFocus
from copas.ui.friends.friends_menu import FriendsMenu
from copas.ui.main_menu import MainMenu
from copas.ui.menus.global_commands import global_handlers
from copas.ui.menus.local_games import LocalGames
from copas.ui.menus.output_test import OutputTest
from copas.ui.menus.review import Reviewer

if TYPE_CHECKING:
    from datetime import date


class App:
    """The app is the whole interface, which the window, the terminal and the tests all drive.

    It logs each input and hands it to `KeyRouter`, `MouseRouter` or `WindowFocus`. `seeds` gives
    the seed of each new game, and `double_press_seconds` is explained in `Context`.
    """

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
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None  # Called when the picture may differ.
        self.on_scroll: Callable[[int], bool] = lambda step: False  # Returns whether it scrolled.
        stack = ScreenStack(lambda: loader.cancel())
        speaker = Speaker(
            OutputDispatcher(output, scheduler, preferences, stack, lambda: self.on_change())
        )
        loader: Loader = Loader(speaker, scheduler)
        actions = AppActions(
            main_menu=lambda: self._main_menu.show(),
            settings=self._open_settings,
            new_game=lambda: self.games.new_game(),
            daily_result=lambda record: self._main_menu.practice_menu.daily.open_result(record),
            quit=lambda: self._main_menu.ask_to_quit(),
            run=lambda command: self._keys.run_command(command),
            run_unused_key=lambda key: self._keys.run_unused_key(key),
        )
        context = Context(
            speaker, stack, loader, scheduler, preferences, clipboard, actions, double_press_seconds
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
        handlers = global_handlers(context, lambda step: self.on_scroll(step))
        self._keys: KeyRouter = KeyRouter(context, output, handlers)
        self._focus = WindowFocus(context)
        self._mouse = MouseRouter(context, self._focus, self._handling_input, self.press)
        self._has_had_input = False

    def start(
        self,
        *,
        first_time: bool = False,
        deal: bool = False,
        join: Callable[[], None] | None = None,
        daily: "date | Literal[True] | None" = None,
    ) -> None:
        """Opens the first screen, which is the main menu unless a flag has asked for another.

        `deal` starts a new game, and `join` connects to friends. `daily` is the date of a daily
        deal to play, or True for today's.
        """
        if first_time:
            at_table = "welcome-to-table" if deal or daily else "welcome"
            welcome = "welcome-to-friends" if join else at_table
            announcement = self.context.language.announce(welcome)
            self.context.speaker.notify(announcement.speech, announcement.braille)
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
            lambda warning: self.context.scheduler.post(partial(self._say_warning, warning))
        )

    def offer_voice_match(self, is_first_offer: Callable[[], bool]) -> None:
        """Offers to measure the speed of a voice that does not report when it has finished.

        If the player has already pressed a key, the offer waits for another run.
        """
        context = self.context
        is_needed = context.speaker.speaks and not context.preferences.voice_speed
        if is_needed and not self._has_had_input and context.stack.has_focus and is_first_offer():
            from copas.ui.menus.voice_match_offer import VoiceMatchOffer

            offer = VoiceMatchOffer(context)
            with context.speaker.answering():
                context.open(offer)

    def grade_stored_games(self) -> None:
        """Starts grading the stored games that the rating and the puzzles have yet to include."""
        self._reviewer.worker.catch_up()

    def press(self, key: str) -> None:
        stack, speaker = self.context.stack, self.context.speaker
        self._output.log("key", key)
        if not stack:
            return
        speaker.channel.on_key()
        if speaker.is_closing and key != "ctrl":
            return
        speaker.recorder.add_key(key)
        if key.startswith("ctrl+"):  # Control, which came first, was not meant to stop speech.
            speaker.restore()
        with self._handling_input():
            self._keys.press(key)

    def click(self, target: Target) -> None:
        self._output.log("mouse", "click")
        self._mouse.click(target)

    def wheel(self, step: int) -> None:
        self._output.log("mouse", "wheel")
        self._mouse.turn_wheel(step)

    def right_click(self) -> None:
        self._output.log("mouse", "right-click")
        self._mouse.right_click()

    def note_key_activity(self) -> None:
        """Notes a key that needs no answer but may have cut speech, such as Alt or a repeat."""
        self._output.log("key", "other")
        self.context.speaker.channel.on_key()

    def shift(self) -> None:
        """Notes that Shift has gone down, which pauses some screen readers.

        Until the return to the window has been announced, it counts as any other key, since the
        screen reader is then speaking only the window's title.
        """
        self._output.log("key", "shift")
        if self.context.stack.has_focus:
            self.context.speaker.channel.on_shift()
        else:
            self.context.speaker.channel.on_key()

    def release_control(self) -> None:
        self.context.speaker.channel.on_control_released()

    def type(self, text: str) -> None:
        """Takes the characters that a key makes, which arrive just after the key itself."""
        self._keys.type(text)

    def lose_focus(self) -> None:
        self._output.log("focus", "lost")
        self._mouse.forget_click()
        self._focus.lose()

    def regain_focus(self) -> None:
        self._output.log("focus", "gained")
        self._focus.regain()

    def notify(self, text: str) -> None:
        self.context.speaker.notify(text)

    def picture(self) -> Picture:
        speaker, stack = self.context.speaker, self.context.stack
        caption, rows = (stack.top if stack else Screen()).picture(speaker.caption)
        notice = [line(speaker.language("speech-is-off"))] if speaker.is_muted else []
        return Picture(caption, chain(notice, rows))

    def quit(self) -> None:
        """Says goodbye and quits. If asked again meanwhile, it quits at once."""
        if self.context.speaker.is_closing:
            self.context.scheduler.stop()
            return
        with self.context.speaker.answering():
            self._main_menu.quit()

    @contextmanager
    def _handling_input(self) -> Iterator[None]:
        """Wraps whatever a key or the mouse does. The first line said inside is its answer."""
        context = self.context
        self._focus.regain_silently()
        self._output_test.cancel()
        self._mouse.forget_click()
        self._has_had_input = True
        try:
            with context.speaker.answering():
                yield
        finally:
            context.stack.top.after_key()
            self._settings.save_changes(context.preferences)

    def _open_settings(self) -> None:
        from copas.ui.menus.settings import open_settings

        open_settings(self.context)

    def _say_warning(self, warning: DeferredWarning) -> None:
        self.notify(warning(self.context.language))
