"""Wires a game together, in a window or in the terminal."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from importlib import import_module
from itertools import count
from random import SystemRandom
from typing import TYPE_CHECKING

from copas.cli.failures import log_and_say_where
from copas.cli.outputs import Outputs
from copas.devices.console import open_own_console
from copas.devices.speech.speech_thread import FOCUS_DELAY
from copas.narration.announcement import Announcement
from copas.settings.loading import Settings
from copas.settings.preferences import Preferences
from copas.settings.values import BadInput, Values
from copas.storage.folders import home, is_first_time
from copas.ui.core.ports import Clipboard
from copas.ui.core.scheduler import Action, Scheduler

if TYPE_CHECKING:
    from copas.ui.app import App

# Two presses closer than this are one. A terminal cannot tell a held key from a new press, so
# there it must outlast the delay before a key repeats. Piped keys are all meant.
_DOUBLE_PRESS = {"window": 0.3, "console": 0.7, "pipe": 0.0}
# How long a thinking thread may keep Python from a key, in seconds.
SWITCH_INTERVAL = 0.0001
_SEED_BITS = 63
_QUIET_AFTER_ERROR = 5.0
# Not needed for the first words, and loaded behind them, so that no key waits for one.
LATER_MODULES = (
    *(f"copas.ui.menus.{menu}" for menu in ("lessons", "settings", "past_games", "statistics")),
    *(
        "copas.ui.menus.sounds",
        "copas.ui.menus.problem_report",
        "copas.ui.menus.practice.menu",
        "copas.ui.table.collaborators.guided_mode",
    ),
)


class GameLauncher:
    """One run of the game."""

    def __init__(self, values: Values, preferences: Preferences, settings: Settings) -> None:
        self._values = values
        self._preferences = preferences
        self._settings = settings
        self._scheduler = Scheduler(self._report_error)
        self._outputs = Outputs(self._scheduler, preferences, values.get("transcript"))
        self._held = ExitStack()
        self._deferred: list[Action] = []  # Until the first words are out, and the audio open.
        self._last_error_at = -_QUIET_AFTER_ERROR
        self._failure = ""

    def run(self) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        threading.excepthook = self._report_thread_error
        with closing(self._outputs), self._held:
            if self._values.get("terminal") or not self._run_in_window():
                self._run_in_terminal()

    def _run_in_window(self) -> bool:
        if (window := self._outputs.try_open_window(visible=True)) is None:
            return False
        speak_at = self._scheduler.now() + FOCUS_DELAY
        # The game loads while a screen reader announces the window.
        window.stay_responsive(partial(import_module, "copas.devices.window.event_loop"))
        from copas.devices.window.clipboard import open_clipboard
        from copas.devices.window.event_loop import run_window

        self._outputs.start_speech()
        clipboard = open_clipboard(window, self._scheduler, self._outputs.notify_soon)
        app = self._start(clipboard, "window", speak_at)
        run_window(window, self._scheduler, app, FOCUS_DELAY, self._deferred.append)
        return True

    def _run_in_terminal(self) -> None:
        open_own_console()
        from copas.devices.terminal import is_console, run_terminal
        from copas.devices.terminal_keys import DELIVERED_KEYS

        self._settings.limit_keys_to(DELIVERED_KEYS)
        app = self._start(Clipboard(), "console" if is_console() else "pipe")
        if self._outputs.window_status:
            app.notify(self._outputs.window_status)
        run_terminal(self._scheduler, app)
        if self._failure:
            raise BadInput("as-worded", text=lambda language: self._failure)

    def _start(self, clipboard: Clipboard, keyboard: str, speak_at: float = 0.0) -> "App":
        from copas.storage.game_store import GameStore
        from copas.ui.app import App

        values, first_time = self._values, is_first_time("started")
        store = self._held.enter_context(closing(GameStore(home(), self._settings.write_queue)))
        stored = self._settings, self._preferences, store
        app = App(
            self._outputs,
            self._scheduler,
            clipboard,
            *stored,
            self._seeds(),
            _DOUBLE_PRESS[keyboard],
        )
        self._outputs.notify = app.notify
        self._deferred.append(partial(self._scheduler.spawn, partial(self._load_screens, app)))
        self._held.callback(app.friends.close)

        def join() -> None:
            on_failure = None if keyboard == "window" else self._fail
            if "join" in values:
                app.friends.connector().join_at(values["join"], on_failure)
            else:
                app.friends.connector().invite_without_menu(on_failure)

        meeting = join if values.keys() & {"join", "invite"} else None

        def first_words_sent(is_estimated: Callable[[], bool]) -> None:
            self._load_the_rest()
            if is_estimated() and not meeting:  # Friends would be kept waiting.
                app.offer_voice_match(partial(is_first_time, "voice-match-offered"))

        def start() -> None:
            app.start(
                first_time=first_time, deal="new" in values, join=meeting, daily=values.get("daily")
            )
            self._scheduler.run_in_background(self._outputs.await_voice, first_words_sent)

        self._scheduler.call_later(max(0.0, speak_at - self._scheduler.now()), start)
        return app

    def _fail(self, told: Announcement) -> None:
        """In a terminal, a command that cannot join ends as any failed command does."""
        self._failure = told.braille_text
        self._outputs.log("speech", told.braille_text)
        self._scheduler.stop()

    def _load_the_rest(self) -> None:
        self._scheduler.run_in_background(self._outputs.audio.open, self._audio_opened)
        self._scheduler.run_in_background(self._preferences.language.preload, lambda read: read())

    def _audio_opened(self, outcome: Callable[[], str | None]) -> None:
        # All that is loaded by now stays, so no collection need pause a key to look at it.
        gc.freeze()
        gc.enable()
        self._settings.file.save_backup()
        for action in self._deferred:
            action()
        for load in (self._outputs.prepare_sounds, _load_networks):
            threading.Thread(target=load, daemon=True).start()
        if problem := outcome():
            self._outputs.notify(self._preferences.language(problem))

    def _load_screens(self, app: "App") -> None:
        for module in LATER_MODULES:
            import_module(module)
        self._scheduler.post(app.catch_up)

    def _report_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            self._scheduler.report_error(failure.exc_value)

    def _report_error(self, error: Exception) -> None:
        # An error that repeats must not drown the game in speech.
        if self._scheduler.now() - self._last_error_at >= _QUIET_AFTER_ERROR:
            self._last_error_at = self._scheduler.now()
            language = self._preferences.language
            self._outputs.notify(
                language("unexpected-error", where=log_and_say_where(language, error))
            )

    def _seeds(self) -> Iterator[int]:
        if "seed" in self._values:
            return count(self._values["seed"])
        return iter(partial(SystemRandom().getrandbits, _SEED_BITS), None)


def _load_networks() -> None:
    from copas.coach.hints import preload_networks

    preload_networks()
    gc.freeze()
