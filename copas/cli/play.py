"""Wires the game together and runs it, in a window or in the terminal.

The start is ordered so that the player hears the first words as early as possible:

1. The window opens. With no flags, `main.py` opens it before the settings or the messages load.
   On Windows it has no OpenGL yet.
2. The interface is imported on another thread. On Windows a screen reader announces the window
   meanwhile, and elsewhere the window is still opening.
3. The settings are read and the app is built. On Windows the voice and the messages load in what
   is left of `FOCUS_DELAY`.
4. The app starts, and its first words go to the voice.
5. The audio device opens and the messages are parsed, in the background.
6. The graphics, the remaining screens, the sounds and the bots' networks load, each on a thread of
   its own.
"""

import gc
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING

from copas.cli.app_setup import AppSetup, load_neural_networks, load_screens
from copas.cli.failures import log_and_name_log_file, report_thread_errors
from copas.cli.outputs import Outputs
from copas.cli.window_attempt import WindowAttempt, open_game_window
from copas.devices.console import open_own_console
from copas.devices.speech.speech_thread import FOCUS_DELAY
from copas.narration.announcement import Announcement
from copas.settings.loading import Settings
from copas.settings.preferences import Preferences
from copas.settings.values import BadInput, Values
from copas.ui.core.error_limiter import ErrorLimiter
from copas.ui.core.ports import Clipboard
from copas.ui.core.scheduler import Action, Scheduler
from copas.ui_priority import SWITCH_INTERVAL

if TYPE_CHECKING:
    from copas.devices.window.key_window import KeyWindow
    from copas.ui.desktop_app import DesktopApp


class GameLauncher:
    """Builds the app and its devices for one run of the game, and closes them when it ends."""

    def __init__(self, values: Values, preferences: Preferences, settings: Settings) -> None:
        self._values = values
        self._preferences = preferences
        self._settings = settings
        self._scheduler = Scheduler(self._report_error)
        self._outputs = Outputs(self._scheduler, preferences, values.get("transcript"))
        self._setup = AppSetup(values, preferences, settings, ExitStack())
        # These run once the first words have been sent and the audio device is open.
        self._deferred: list[Action] = []
        self._error_limiter = ErrorLimiter()
        self._join_failure = ""

    def run(self, early_window: WindowAttempt | None) -> None:
        """Plays until the player quits: in the window, or in the terminal if there is none."""
        sys.setswitchinterval(SWITCH_INTERVAL)
        report_thread_errors(self._scheduler.report_error)
        with closing(self._outputs), self._setup.cleanup:
            attempt = None if self._values.get("terminal") else early_window or open_game_window()
            self._outputs.window_attempt = attempt
            if attempt and attempt.window:
                self._run_in_window(attempt.window)
            else:
                self._run_in_terminal()

    def _run_in_window(self, window: "KeyWindow") -> None:
        from copas.devices.window.clipboard import open_clipboard
        from copas.devices.window.event_loop import run_window

        self._outputs.start_speech()
        # Linux has no delay to fill, and on macOS the voice may open a dialog that needs words.
        if sys.platform == "win32":
            self._outputs.prepare_voice()
            self._preferences.language.messages()  # This reads their files.
        clipboard = open_clipboard(window, self._scheduler, self._outputs.notify_soon)
        app = self._create_app(clipboard, "window", window.shown_at + FOCUS_DELAY)
        run_window(window, self._scheduler, app, FOCUS_DELAY, self._deferred.append)

    def _run_in_terminal(self) -> None:
        open_own_console()
        from copas.devices.terminal import is_console, run_terminal
        from copas.devices.terminal_keys import DELIVERED_KEYS

        self._settings.limit_keys_to(DELIVERED_KEYS)
        app = self._create_app(Clipboard(), "console" if is_console() else "pipe")
        if failed_attempt := self._outputs.window_attempt:
            app.notify(failed_attempt.status(self._preferences.language))
        run_terminal(self._scheduler, app)
        if self._join_failure:
            raise BadInput("as-worded", text=lambda language: self._join_failure)

    def _create_app(
        self, clipboard: Clipboard, keyboard: str, speak_at: float = 0.0
    ) -> "DesktopApp":
        """Builds the app, and schedules its first words for the time `speak_at`."""
        app = self._setup.create_app(self._outputs, self._scheduler, clipboard, keyboard)
        self._outputs.notify = app.notify
        self._deferred.append(partial(self._scheduler.spawn, partial(load_screens, app)))
        on_join_failure = None if keyboard == "window" else self._stop_after_failed_join
        open_first_screen = self._setup.starter(app, on_join_failure, is_piped=keyboard == "pipe")

        def start() -> None:
            open_first_screen()
            self._scheduler.run_in_background(
                self._outputs.await_voice, lambda _: self._load_the_rest()
            )

        self._scheduler.call_later(max(0.0, speak_at - self._scheduler.now()), start)
        return app

    def _stop_after_failed_join(self, reason: Announcement) -> None:
        """Ends a terminal game whose --join or --invite failed, with the status of bad input."""
        self._join_failure = reason.braille_text
        self._outputs.log("speech", reason.braille_text)
        self._scheduler.stop()

    def _load_the_rest(self) -> None:
        self._scheduler.run_in_background(self._outputs.audio.open, self._on_audio_opened)
        self._scheduler.run_in_background(self._preferences.language.preload, lambda read: read())

    def _on_audio_opened(self, outcome: Callable[[], str | None]) -> None:
        # What is loaded by now is never freed. Freezing it keeps collections too short to be felt.
        gc.freeze()
        gc.enable()
        self._settings.file.save_backup()
        for action in self._deferred:
            action()
        for load in (self._outputs.prepare_sounds, load_neural_networks):
            threading.Thread(target=load, daemon=True).start()
        if problem := outcome():
            self._outputs.notify(self._preferences.language(problem))

    def _report_error(self, error: Exception) -> None:
        if self._error_limiter.allows_report(self._scheduler.now()):
            language = self._preferences.language
            self._outputs.notify(
                language("unexpected-error", where=log_and_name_log_file(language, error))
            )
