"""The game in a terminal: keys from a console or a pipe, and one plain line an announcement."""

import asyncio
import codecs
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from string import ascii_lowercase

from prompt_toolkit.input import create_input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from copas.devices.shutdown import stop_on_shutdown
from copas.ui.app import App
from copas.ui.core.scheduler import Scheduler, Timer

# Only time tells the Escape key from the start of another key's sequence.
_ESCAPE_SECONDS = 0.05
_PIPE_BYTES = 4096
_QUIT = "quit"
_FUNCTION_KEYS = [f"f{number}" for number in range(1, 13)]
_NAMES = {
    **{name: name for name in ("up", "down", "left", "right", "home", "end", "escape")},
    **{name: name for name in ("pageup", "pagedown", "delete", *_FUNCTION_KEYS)},
    **{f"s-{name}": f"shift+{name}" for name in ("tab", "pageup", "pagedown")},
    **{f"c-{name}": f"ctrl+{name}" for name in (*ascii_lowercase, *_FUNCTION_KEYS)},
    "c-h": "backspace",
    ",": "comma",
    ".": "period",
    "c-m": "enter",
    "c-j": "enter",
    "c-i": "tab",
    " ": "space",
    "c-c": _QUIT,
    "c-d": _QUIT,
    # The top row of an AZERTY keyboard, without Shift.
    **dict(zip("&é\"'(-", "123456", strict=True)),
}


class KeyNames:
    """A translator of a terminal's presses into the game's key names, each with its text."""

    def __init__(self) -> None:
        self._previous = ""

    def of(self, presses: Iterable[KeyPress]) -> list[tuple[str, str]]:
        names = []
        for press in presses:
            code = press.key.value if isinstance(press.key, Keys) else press.key.lower()
            second_half_of_crlf = (self._previous, code) == ("c-m", "c-j")
            self._previous = code
            if not second_half_of_crlf and (code in _NAMES or len(code) == 1):
                names.append((_NAMES.get(code, code), press.data if len(code) == 1 else ""))
        return names


def run_terminal(scheduler: Scheduler, app: App) -> None:
    stop_on_shutdown(scheduler)
    asyncio.run((_from_console if is_console() else _from_pipe)(scheduler, app))


def _press(app: App, key: str, text: str) -> None:
    app.press(key)
    app.type(text)


def is_console() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


async def _drive(scheduler: Scheduler, between: Callable[[], bool] = lambda: False) -> None:
    """Run the loop until it stops. `between` says whether it found something to do."""
    woken, running = asyncio.Event(), asyncio.get_running_loop()

    def wake() -> None:
        with suppress(RuntimeError):  # The game has just ended.
            running.call_soon_threadsafe(woken.set)

    scheduler.wake = wake
    while not scheduler.stopped:
        woken.clear()
        timeout = scheduler.run_due()
        if not between():
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), timeout)


async def _from_console(scheduler: Scheduler, app: App) -> None:
    console, names, flush = create_input(), KeyNames(), Timer(scheduler)

    def take(presses: list[KeyPress]) -> None:
        for name, text in names.of(presses):
            scheduler.run(scheduler.stop if name == _QUIT else partial(_press, app, name, text))

    def read() -> None:
        take(console.read_keys())
        flush.start(_ESCAPE_SECONDS, lambda: take(console.flush_keys()))
        if console.closed:
            scheduler.stop()
        scheduler.wake()

    with console.raw_mode(), console.attach(read):
        await _drive(scheduler)


async def _from_pipe(scheduler: Scheduler, app: App) -> None:
    """Each key waits until nothing more would happen without it."""
    pipe = _Pipe()

    def take(outcome: Callable[[], bytes]) -> None:
        try:
            pipe.feed(outcome())
        except OSError:
            pipe.feed(b"")

    def next_key() -> bool:
        if not scheduler.idle:
            return False
        if not pipe.keys:
            scheduler.background(partial(os.read, 0, _PIPE_BYTES), take)
        elif app.friends.holds_back(pipe.keys[0][0], len(pipe.keys) > 1):
            return False
        elif (key := pipe.keys.popleft())[0] == _QUIT:
            scheduler.stop()
        else:
            scheduler.run(partial(_press, app, *key))
        return True

    await _drive(scheduler, next_key)


class _Pipe:
    """A parser of piped keys as people save them: in UTF-8 or UTF-16, with or without a BOM."""

    def __init__(self) -> None:
        self.keys: deque[tuple[str, str]] = deque()
        names = KeyNames()
        self._parser = Vt100Parser(lambda press: self.keys.extend(names.of([press])))
        self._decoder: codecs.IncrementalDecoder | None = None

    def feed(self, data: bytes) -> None:
        if self._decoder is None:
            is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            decoder = codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8-sig")
            self._decoder = decoder(errors="ignore")
        self._parser.feed(self._decoder.decode(data))
        # A full buffer may end inside a key's sequence; anything shorter ends with a whole key.
        if len(data) < _PIPE_BYTES:
            self._parser.flush()
        if not data:
            self.keys.append((_QUIT, ""))
