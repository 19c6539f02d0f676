"""Joins the core parts of the interface, and is the one entry point for the devices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from copas.settings.commands import Command
from copas.settings.preferences import Preferences
from copas.table.record import GameRecord
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.context import AppActions, Context
from copas.ui.core.control_link import ControlLink
from copas.ui.core.key_router import KeyRouter
from copas.ui.core.loader import Loader
from copas.ui.core.mouse_router import MouseRouter
from copas.ui.core.ports import Clipboard, Output
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.speaker import Speaker
from copas.ui.core.stack import ScreenStack
from copas.ui.core.window_focus import WindowFocus
from copas.ui.menus.global_commands import global_handlers

if TYPE_CHECKING:
    from copas.narration.picture import Document, Picture
    from copas.ui.core.tap_router import TapRouter
    from copas.ui.text_view import TextView


class App(ABC):
    """The app is the interface, which the window, the terminal, a page and the tests all drive.

    It logs each input and hands it to `KeyRouter`, `MouseRouter`, `TapRouter` or `WindowFocus`. It
    has no menus, files or network of its own. `DesktopApp` adds those of the whole game, and
    `VisitorApp` the few that a visitor in a browser gets. `double_press_seconds` is explained in
    `Context`.
    """

    def __init__(
        self,
        output: Output,
        scheduler: Scheduler,
        clipboard: Clipboard,
        preferences: Preferences,
        double_press_seconds: float,
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None  # Called when the picture may differ.
        self.on_scroll: Callable[[int], bool] = lambda step: False  # Returns whether it scrolled.
        preferences.has_buttons = output.capabilities.has_buttons
        stack = ScreenStack(lambda: loader.cancel())
        dispatcher = OutputDispatcher(
            output, scheduler, preferences, stack, lambda: self.on_change()
        )
        dispatcher.reader_reads_fields = lambda: self.controls.is_reader_awake
        speaker = Speaker(dispatcher)
        loader: Loader = Loader(speaker, scheduler)
        actions = AppActions(
            main_menu=self._show_main_menu,
            settings=self._open_settings,
            new_game=self._new_game,
            find_rating=self._find_rating,
            daily_result=self._open_daily_result,
            practise=self._practise,
            quit=self._ask_to_quit,
            run=lambda command: self._keys.run_command(command),
            run_unused_key=lambda key: self._keys.run_unused_key(key),
            has_native_controls=lambda: self.controls.is_available,
        )
        context = Context(
            speaker, stack, loader, scheduler, preferences, clipboard, actions, double_press_seconds
        )
        self.context: Context = context
        self.controls: ControlLink = ControlLink(context, output)
        self._output = output
        self._is_control_down = False
        self._early_keys: list[str] = []  # Pressed in the window before the first screen opened.
        handlers = global_handlers(
            context, lambda step: self.on_scroll(step), self._export_history, self._show_text
        )
        self._keys: KeyRouter = KeyRouter(context, output, handlers)
        self._focus = WindowFocus(context)
        self._mouse = MouseRouter(context, self._focus, self._handling_input, self.press)

    @property
    def document(self) -> "Document | None":
        """The text that the device is to show in a read-only control, over the picture."""
        return self._text_view.document if self.context.stack.cover else None

    def press(self, key: str) -> None:
        stack, speaker = self.context.stack, self.context.speaker
        if not stack:
            self._early_keys.append(key)
            return
        self._output.log("key", key)
        speaker.channel.on_key()
        if speaker.is_closing and key != "ctrl":
            return
        speaker.recorder.add_key(key)
        # Control, which came first, was not meant to stop speech. Windows sends one with AltGr too.
        if key.startswith("ctrl+") or (key == "unknown" and self._is_control_down):
            speaker.restore()
        self._is_control_down |= key == "ctrl"
        with self._handling_input():
            self._keys.press(key)

    def activate(self, target: str, version: str) -> None:
        """Takes a tap on a target of the picture with this version. A stale one is refused."""
        self._output.log("tap", target)
        self._taps.activate(target, version)

    def focus(self, target: str, version: str) -> None:
        """Moves the cursor in silence, because a page's focus has moved to this target."""
        self._taps.focus(target, version)

    def set_text(self, text: str) -> None:
        """Replaces the text of the field, if there is one, in silence."""
        if self.context.stack:
            self.context.stack.top.set_text(text)

    def run(self, command: Command) -> None:
        """Runs a command whatever its key is. Where it does not work, it is refused."""
        context = self.context
        if context.stack and not context.speaker.is_closing:
            with self._handling_input():
                self._keys.run_if_offered(command)

    def click(self, target: str) -> None:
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
        self._is_control_down = False
        self.context.speaker.channel.on_control_released()

    def type(self, text: str) -> None:
        """Takes the characters that a key makes, which arrive just after the key itself."""
        self._keys.type(text)

    def lose_focus(self) -> None:
        self._output.log("focus", "lost")
        self._mouse.forget_click()
        self._focus.lose()

    def regain_focus(self, *, silently: bool = False) -> None:
        self._output.log("focus", "gained")
        if silently:
            self._focus.regain_silently()
        self._focus.regain()

    def notify(self, text: str) -> None:
        self.context.speaker.notify(text)

    def picture(self) -> "Picture":
        from copas.ui.picture import picture_of

        return picture_of(self.context)

    def quit(self) -> None:
        """Says goodbye and quits. If asked again meanwhile, it quits at once."""
        if self.context.speaker.is_closing:
            self.context.scheduler.stop()
            return
        with self.context.speaker.answering():
            self._quit()

    @cached_property
    def _taps(self) -> "TapRouter":
        from copas.ui.core.tap_router import TapRouter  # Only a page needs it.

        return TapRouter(self.context, self.picture, self._handling_input, self._keys.run_handler)

    @cached_property
    def _text_view(self) -> "TextView":
        from copas.ui.text_view import TextView

        return TextView(self.context, lambda: self.controls.caret_line(), lambda: self.on_change())

    def _show_text(self, command: str) -> None:
        from copas.ui.text_view import what_to_use_instead

        if self.controls.has_reader:
            self._text_view.show(command)
        else:
            has_controls, capabilities = self.controls.is_available, self._output.capabilities
            message = what_to_use_instead(capabilities, has_native_controls=has_controls)
            self.context.speaker.say(self.context.language.announce(message), keeps_prompt=True)

    @contextmanager
    def _handling_input(self) -> Iterator[None]:
        """Wraps whatever a key or the mouse does. The first line said inside is its answer."""
        context = self.context
        self._before_input()
        try:
            with context.speaker.answering():
                yield
        finally:
            if not context.stack.cover:
                context.stack.top.after_key()
            self._save_preferences()

    def _press_early_keys(self) -> None:
        """Gives the first screen the keys that were typed ahead, if the player knows it by heart.

        No later screen gets them, or they could make a move or a choice that was never heard.
        """
        stack = self.context.stack
        first_screen = stack.top
        for key in self._early_keys:
            is_for_system = key in ("ctrl", "unknown")  # It stopped the title, or was Alt+Tab.
            if stack.has_focus and stack.top is first_screen and not is_for_system:
                self.press(key)

    def _before_input(self) -> None:
        self._focus.regain_silently()
        self._mouse.forget_click()

    def _open_daily_result(self, record: GameRecord) -> None:
        raise NotImplementedError("only an app that offers the daily deal has its result")

    @abstractmethod
    def _export_history(self, lines: Sequence[str]) -> None:
        """Is called with the history when the clipboard has not taken it."""

    @abstractmethod
    def _show_main_menu(self) -> None: ...

    @abstractmethod
    def _open_settings(self) -> None: ...

    @abstractmethod
    def _new_game(self) -> None: ...

    @abstractmethod
    def _find_rating(self, then: Callable[[int | None], None]) -> None: ...

    @abstractmethod
    def _practise(self, idea: str) -> None: ...

    @abstractmethod
    def _ask_to_quit(self) -> None: ...

    @abstractmethod
    def _quit(self) -> None: ...

    @abstractmethod
    def _save_preferences(self) -> None:
        """Is called after each input, which may have changed them."""
