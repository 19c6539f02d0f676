"""Wires a game together, in a window or in the terminal."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from random import SystemRandom

from copas.cli.failures import where_logged
from copas.cli.flags import BadInput, Values
from copas.cli.outputs import Outputs
from copas.cli.settings import Settings, Trouble
from copas.cli.windowing import try_window
from copas.coach.hints import warm_up
from copas.devices.console import own_console
from copas.devices.loop import Loop
from copas.devices.speech.speech import FOCUS_DELAY
from copas.settings.preferences import Preferences
from copas.storage.folders import home, is_first_start
from copas.storage.game_store import GameStore
from copas.ui.app import App

# Two presses closer than this are one. A terminal cannot tell a held key from a new press, so
# there it must outlast the delay before a key repeats. Piped keys are all meant.
_DOUBLE_PRESS = {"window": 0.3, "console": 0.7, "pipe": 0.0}
# How long a thinking thread may keep Python from a key, in seconds.
_SWITCH_INTERVAL = 0.0001
_LOAD_REST_AFTER = 0.005  # Once the speech thread has the first words.
_SEED_BITS = 63
_QUIET_AFTER_ERROR = 5.0


class Session:
    def __init__(self, values: Values, preferences: Preferences, settings: Settings) -> None:
        self._values, self._preferences, self._settings = values, preferences, settings
        self._store = GameStore(home(), settings.disk)
        self._loop = Loop(self._report_error)
        self._outputs = Outputs(self._loop, self._preferences, values.get("transcript"))
        self._app = App(
            self._outputs, self._loop, preferences, self._seeds(), self._store, settings.file.change
        )
        self._app.reviewing.is_eager = True
        self._outputs.notify = self._app.notify
        self._last_error_at = -_QUIET_AFTER_ERROR
        self._failure = ""

    def run(self) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        threading.excepthook = self._report_thread_error
        with closing(self._outputs), closing(self._store), closing(self._app.friends):
            if self._values.get("terminal") or not self._run_in_window():
                self._run_in_terminal()

    def _run_in_window(self) -> bool:
        window, self._outputs.window_finding = try_window(self._preferences.language, visible=True)
        if window is None:
            return False
        from copas.devices.window.running import run_window

        self._outputs.start_speech()
        self._start(_DOUBLE_PRESS["window"], FOCUS_DELAY)
        run_window(window, self._loop, self._app, FOCUS_DELAY)
        return True

    def _run_in_terminal(self) -> None:
        own_console()
        from copas.devices.terminal import is_console, run_terminal

        if self._outputs.window_finding:
            self._app.notify(self._outputs.window_finding)
        self._start(_DOUBLE_PRESS["console" if is_console() else "pipe"], 0, self._fail)
        run_terminal(self._loop, self._press_and_type, self._app.holds_back)
        if self._failure:
            raise BadInput("as-worded", text=lambda language: self._failure)

    def _start(
        self, double_press: float, delay: float, on_failure: Callable[[str], None] | None = None
    ) -> None:
        first_time = is_first_start()

        def start() -> None:
            if "join" in self._values:
                if first_time:
                    self._app.notify(self._preferences.language("welcome-to-friends"))
                self._app.join(self._values["join"], on_failure)
            else:
                self._app.start(deal="new" in self._values, first_time=first_time)
            self._settings.tell = lambda trouble: self._loop.post(partial(self._tell, trouble))
            for trouble in self._settings.troubles:
                self._tell(trouble)
            self._loop.later(_LOAD_REST_AFTER, self._load_the_rest)

        self._app.games.double_press = double_press
        self._loop.later(delay, start)

    def _fail(self, text: str) -> None:
        """In a terminal, a command that cannot join ends as any failed command does."""
        self._failure = text
        self._outputs.log("speech", text)
        self._loop.stop()

    def _press_and_type(self, key: str, text: str) -> None:
        self._app.press(key)
        self._app.type(text)

    def _tell(self, trouble: Trouble) -> None:
        self._app.notify(trouble(self._preferences.language))

    def _load_the_rest(self) -> None:
        self._loop.background(self._outputs.audio.open, self._audio_opened)
        self._loop.background(self._preferences.language.read_ahead, lambda read: read())

    def _audio_opened(self, outcome: Callable[[], str | None]) -> None:
        # All that is loaded by now stays, so no collection need pause a key to look at it.
        gc.freeze()
        gc.enable()
        self._settings.file.keep_copy()
        # Brings the index of past games up to date, so that the statistics need not wait for it.
        threading.Thread(target=self._store.results, daemon=True).start()
        threading.Thread(target=_load_networks, daemon=True).start()
        if problem := outcome():
            self._app.notify(self._preferences.language(problem))

    def _report_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            self._loop.report(failure.exc_value)

    def _report_error(self, error: Exception) -> None:
        # An error that repeats must not drown the game in speech.
        if self._loop.now() - self._last_error_at >= _QUIET_AFTER_ERROR:
            self._last_error_at = self._loop.now()
            language = self._preferences.language
            self._app.notify(language("unexpected-error", where=where_logged(language, error)))

    def _seeds(self) -> Iterator[int]:
        if "seed" in self._values:
            return count(self._values["seed"])
        return iter(partial(SystemRandom().getrandbits, _SEED_BITS), None)


def _load_networks() -> None:
    warm_up()
    gc.freeze()
