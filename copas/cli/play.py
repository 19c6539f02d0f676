"""Wires the game together and runs it, in a window or in the terminal.

The start is ordered so that the player hears the first words as early as possible:

1. The window opens, and the interface is imported while a screen reader announces it.
2. The app starts, and its first words go to the voice.
3. The audio device opens and the messages are parsed, in the background.
4. The remaining screens, the sounds and the bots' networks load, each on a thread of its own.
"""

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

from copas.cli.failures import log_and_name_log_file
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
    from copas.ui.desktop_app import DesktopApp

# Two presses closer together than this count as one. A console cannot tell a held key from a new
# press, so its time must outlast the delay before a key repeats. Every piped key is deliberate.
_DOUBLE_PRESS_SECONDS = {"window": 0.3, "console": 0.7, "pipe": 0.0}
# How many seconds a background thread may hold the GIL while the interface waits to answer a key.
SWITCH_INTERVAL = 0.0001
_SEED_BITS = 63
_SECONDS_BETWEEN_ERRORS = 5.0
# The first words do not need these. They are imported just after, so that no key waits for one.
LATER_MODULES = (
    "copas.ui.menus.lessons",
    "copas.ui.menus.settings",
    "copas.ui.menus.past_games",
    "copas.ui.menus.statistics",
    "copas.ui.menus.sounds",
    "copas.ui.menus.problem_report",
    "copas.ui.menus.practice.menu",
    "copas.ui.table.collaborators.guided_mode",
)


class GameLauncher:
    """Builds the app and its devices for one run of the game, and closes them when it ends."""

    def __init__(self, values: Values, preferences: Preferences, settings: Settings) -> None:
        self._values = values
        self._preferences = preferences
        self._settings = settings
        self._scheduler = Scheduler(self._report_error)
        self._outputs = Outputs(self._scheduler, preferences, values.get("transcript"))
        self._cleanup = ExitStack()
        # These run once the first words have been sent and the audio device is open.
        self._deferred: list[Action] = []
        self._last_error_at = -_SECONDS_BETWEEN_ERRORS
        self._join_failure = ""

    def run(self) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        threading.excepthook = self._report_thread_error
        with closing(self._outputs), self._cleanup:
            if self._values.get("terminal") or not self._run_in_window():
                self._run_in_terminal()

    def _run_in_window(self) -> bool:
        """Plays until the player quits. Returns False at once if no window can open."""
        if (window := self._outputs.try_open_window(visible=True)) is None:
            return False
        speak_at = self._scheduler.now() + FOCUS_DELAY
        # The game loads while a screen reader announces the window.
        window.stay_responsive(partial(import_module, "copas.devices.window.event_loop"))
        from copas.devices.window.clipboard import open_clipboard
        from copas.devices.window.event_loop import run_window

        self._outputs.start_speech()
        clipboard = open_clipboard(window, self._scheduler, self._outputs.notify_soon)
        app = self._create_app(clipboard, "window", speak_at)
        run_window(window, self._scheduler, app, FOCUS_DELAY, self._deferred.append)
        return True

    def _run_in_terminal(self) -> None:
        open_own_console()
        from copas.devices.terminal import is_console, run_terminal
        from copas.devices.terminal_keys import DELIVERED_KEYS

        self._settings.limit_keys_to(DELIVERED_KEYS)
        app = self._create_app(Clipboard(), "console" if is_console() else "pipe")
        if self._outputs.window_status:
            app.notify(self._outputs.window_status)
        run_terminal(self._scheduler, app)
        if self._join_failure:
            raise BadInput("as-worded", text=lambda language: self._join_failure)

    def _create_app(
        self, clipboard: Clipboard, keyboard: str, speak_at: float = 0.0
    ) -> "DesktopApp":
        """Builds the app, and schedules its first words for the time `speak_at`."""
        from copas.storage.game_store import GameStore
        from copas.ui.desktop_app import DesktopApp

        values, first_time = self._values, is_first_time("started")
        store = self._cleanup.enter_context(closing(GameStore(home(), self._settings.write_queue)))
        app = DesktopApp(
            self._outputs,
            self._scheduler,
            clipboard,
            self._settings,
            self._preferences,
            store,
            self._seeds(),
            _DOUBLE_PRESS_SECONDS[keyboard],
        )
        self._outputs.notify = app.notify
        self._deferred.append(partial(self._scheduler.spawn, partial(self._load_screens, app)))
        self._cleanup.callback(app.friends.close)

        def join_or_invite() -> None:
            on_failure = None if keyboard == "window" else self._stop_after_failed_join
            if "join" in values:
                app.friends.chooser().join_at(values["join"], on_failure)
            else:
                app.friends.chooser().invite_without_menu(on_failure)

        connect = join_or_invite if values.keys() & {"join", "invite"} else None

        def on_first_words_sent(is_voice_untimed: Callable[[], bool]) -> None:
            self._load_the_rest()
            # Measuring the voice now would keep the player's friends waiting.
            if is_voice_untimed() and not connect:
                app.offer_voice_match(partial(is_first_time, "voice-match-offered"))

        def start() -> None:
            app.start(
                first_time=first_time, deal="new" in values, join=connect, daily=values.get("daily")
            )
            self._scheduler.run_in_background(self._outputs.await_voice, on_first_words_sent)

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
        for load in (self._outputs.prepare_sounds, _load_neural_networks):
            threading.Thread(target=load, daemon=True).start()
        if problem := outcome():
            self._outputs.notify(self._preferences.language(problem))

    def _load_screens(self, app: "DesktopApp") -> None:
        for module in LATER_MODULES:
            import_module(module)
        self._scheduler.post(app.grade_stored_games)

    def _report_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            self._scheduler.report_error(failure.exc_value)

    def _report_error(self, error: Exception) -> None:
        # An error that repeats must not drown the game in speech.
        if self._scheduler.now() - self._last_error_at >= _SECONDS_BETWEEN_ERRORS:
            self._last_error_at = self._scheduler.now()
            language = self._preferences.language
            self._outputs.notify(
                language("unexpected-error", where=log_and_name_log_file(language, error))
            )

    def _seeds(self) -> Iterator[int]:
        if "seed" in self._values:
            return count(self._values["seed"])
        return iter(partial(SystemRandom().getrandbits, _SEED_BITS), None)


def _load_neural_networks() -> None:
    from copas.coach.hints import preload_networks

    preload_networks()
    gc.freeze()
