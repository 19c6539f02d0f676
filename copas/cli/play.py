"""Wires a game together, in a window or in the terminal."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import SystemRandom

from copas.cli.flags import BadInput, Values, rules_from
from copas.cli.outputs import Outputs
from copas.devices.audio import Audio
from copas.devices.loop import Loop
from copas.devices.printer import print_line
from copas.devices.speech import FOCUS_DELAY, Speech, platform_voice
from copas.narration.language import Language
from copas.storage.causes import cause
from copas.storage.error_log import log_error
from copas.storage.folders import is_first_start
from copas.storage.transcript import Transcript
from copas.ui.app import App
from copas.ui.preferences import Preferences

# Two presses closer than this are one. A terminal cannot tell a held key from a new press, so
# there it must outlast the delay before a key repeats. Piped keys are all meant.
_DOUBLE_PRESS = {"window": 0.3, "console": 0.7, "pipe": 0.0}
# How long a thinking thread may keep Python from a key, in seconds.
_SWITCH_INTERVAL = 0.0005
_LOAD_REST_AFTER = 0.005  # Once the speech thread has the first words.
_SEED_BITS = 63
_QUIET_AFTER_ERROR = 5.0


class Session:
    def __init__(self, values: Values, language: Language) -> None:
        self._values = values
        chosen = {
            name: values[name] for name in ("verbosity", "pace", "mono", "level") if name in values
        }
        self._preferences = Preferences(language, rules=rules_from(values), **chosen)
        self._loop = Loop(self._report_error)
        audio = Audio(partial(self._notify_soon, "audio-lost"))
        self._outputs = Outputs(audio, self._open_transcript(), self._loop.stop)
        self._app = App(self._outputs, self._loop, self._preferences, self._seeds())
        self._last_error_at = -_QUIET_AFTER_ERROR

    def run(self) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        threading.excepthook = lambda failure: self._report_soon(failure.exc_value)
        with closing(self._outputs):
            if self._values.get("terminal") or not self._run_in_window():
                self._run_in_terminal()

    def _run_in_window(self) -> bool:
        try:
            from copas.devices.window.window import open_window, run_window

            window = open_window()
        except (SystemExit, KeyboardInterrupt):
            raise
        except BaseException as error:  # pyglet's ShaderException is not an Exception.
            self._app.notify("no-window", cause=self._preferences.language(_window_cause(error)))
            return False
        self._outputs.speech = Speech(
            platform_voice(),
            fallback=self._print_unspoken,
            on_mute=self._notify_soon,
            on_error=self._report_soon,
        )
        self._start(_DOUBLE_PRESS["window"], FOCUS_DELAY)
        run_window(window, self._loop, self._app, FOCUS_DELAY)
        return True

    def _run_in_terminal(self) -> None:
        from copas.devices.terminal import is_console, run_terminal

        self._start(_DOUBLE_PRESS["console" if is_console() else "pipe"], 0)
        run_terminal(self._loop, self._app.press)

    def _start(self, double_press: float, delay: float) -> None:
        first_time = is_first_start()

        def start() -> None:
            self._app.start(deal="new" in self._values, first_time=first_time)
            self._loop.later(_LOAD_REST_AFTER, self._load_the_rest)

        self._app.double_press = double_press
        self._loop.later(delay, start)

    def _load_the_rest(self) -> None:
        self._loop.background(self._outputs.audio.open, self._audio_opened)
        self._loop.background(self._preferences.language.read_ahead, lambda read: None)

    def _audio_opened(self, outcome: Callable[[], str | None]) -> None:
        # All that is loaded by now stays, so no collection need pause a key to look at it.
        gc.freeze()
        gc.enable()
        if problem := outcome():
            self._app.notify(problem)

    def _print_unspoken(self, speech: str) -> None:
        print_line(speech)

    def _notify_soon(self, message: str, /, **values: str) -> None:
        self._loop.post(partial(self._app.notify, message, **values))

    def _report_soon(self, error: BaseException | None) -> None:
        if isinstance(error, Exception):
            self._loop.post(partial(self._report_error, error))

    def _report_error(self, error: Exception) -> None:
        # An error that repeats must not drown the game in speech.
        if self._loop.now() - self._last_error_at >= _QUIET_AFTER_ERROR:
            self._last_error_at = self._loop.now()
            self._app.notify(
                "unexpected-error", where=where_logged(self._preferences.language, error)
            )

    def _seeds(self) -> Iterator[int]:
        if "seed" in self._values:
            return count(self._values["seed"])
        return iter(partial(SystemRandom().getrandbits, _SEED_BITS), None)

    def _open_transcript(self) -> Transcript | None:
        if not (name := self._values.get("transcript")):
            return None

        def stopped(error: OSError) -> None:
            self._notify_soon("transcript-stopped", cause=self._preferences.language(cause(error)))

        try:
            return Transcript(Path(name).expanduser(), stopped)
        except OSError as error:
            why = cause(error)
            raise BadInput("transcript-unwritable", file=name, cause=lambda say: say(why)) from None


def where_logged(language: Language, error: BaseException) -> str:
    path = log_error(error)
    return language("error-logged", file=str(path)) if path else language("error-not-logged")


def _window_cause(error: BaseException) -> str:
    no_display = type(error).__name__ == "NoSuchDisplayException"
    return "cause-no-display" if no_display else "cause-no-graphics"
