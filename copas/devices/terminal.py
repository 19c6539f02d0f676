"""Runs the game in a terminal, with keys from a console or a pipe.

Each announcement is printed as one plain line, for the player's screen reader to read. Copas writes
no control sequences, so it does not ask the terminal to mark pastes, and has to recognise them
itself (`is_paste`). A text field takes a paste as one line, and any other screen as one key with no
meaning. Piped keys are never a paste.
"""

import asyncio
import codecs
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from prompt_toolkit.input import create_input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from copas.devices.shutdown import stop_on_shutdown
from copas.devices.standard_input import take_standard_input
from copas.devices.terminal_keys import (
    QUIT,
    SEQUENCES,
    SEQUENCES_AND_ALT,
    UNKNOWN,
    KeyTranslator,
    TerminalKey,
    is_paste,
    text_of,
)
from copas.ui.core.scheduler import Scheduler, Timer
from copas.ui.desktop_app import DesktopApp

# Only a pause after it tells the Escape key from the start of another key's sequence.
_ESCAPE_SECONDS = 0.05
_PIPE_BYTES = 4096
# A long paste comes in pieces. Whatever follows within this time is part of it.
_PASTE_SECONDS = 0.1


def run_terminal(scheduler: Scheduler, app: DesktopApp) -> None:
    stop_on_shutdown(scheduler)
    asyncio.run((_from_console if is_console() else _from_pipe)(scheduler, app))


def _press(scheduler: Scheduler, app: DesktopApp, key: TerminalKey) -> None:
    if key.name == QUIT:
        scheduler.stop()
    scheduler.run(partial(app.press, key.name))
    scheduler.run(partial(app.type, key.text))


def is_console() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


async def _drive(scheduler: Scheduler, feed_key: Callable[[], bool] = lambda: False) -> None:
    """Runs the scheduler until it stops. `feed_key` returns whether it found something to do."""
    woken, running = asyncio.Event(), asyncio.get_running_loop()

    def wake() -> None:
        with suppress(RuntimeError):  # The game has just ended.
            running.call_soon_threadsafe(woken.set)

    scheduler.wake = wake
    while not scheduler.stopped:
        woken.clear()
        timeout = scheduler.run_due()
        if not feed_key():
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), timeout)


async def _from_console(scheduler: Scheduler, app: DesktopApp) -> None:
    console, translator, flush = create_input(), KeyTranslator(SEQUENCES_AND_ALT), Timer(scheduler)
    paste: list[str] = []
    paste_end = Timer(scheduler)

    def take(presses: list[KeyPress]) -> None:
        keys, stack = list(translator.translate(presses)), app.context.stack
        in_text_field = bool(stack) and stack.top.takes_text
        if keys and (paste or is_paste(keys, in_text_field=in_text_field)):
            paste.append(text_of(keys))
            paste_end.start(_PASTE_SECONDS, end_paste)
            keys = [key for key in keys if key.name == QUIT]
        for key in keys:
            presenter = app.friends.presenter
            if key.name == QUIT and presenter and presenter.is_hosting_others:
                scheduler.run(app.quit)  # It asks first.
            else:
                _press(scheduler, app, key)

    def end_paste() -> None:
        text = "".join(paste)
        paste.clear()
        _press(scheduler, app, TerminalKey(UNKNOWN, text))

    def read() -> None:
        take(console.read_keys())
        flush.start(_ESCAPE_SECONDS, lambda: take(console.flush_keys()))
        if console.closed:
            scheduler.stop()
        scheduler.wake()

    with console.raw_mode(), console.attach(read):
        await _drive(scheduler)


async def _from_pipe(scheduler: Scheduler, app: DesktopApp) -> None:
    """Presses each piped key only when the game is idle, so that a script never runs ahead."""
    pipe, descriptor = _Pipe(), take_standard_input()

    def take(outcome: Callable[[], bytes]) -> None:
        try:
            pipe.feed(outcome())
        except OSError:
            pipe.feed(b"")

    def next_key() -> bool:
        if not scheduler.is_idle:
            return False
        if not pipe.keys:
            scheduler.run_in_background(partial(os.read, descriptor, _PIPE_BYTES), take)
        elif app.friends.should_delay_piped_key(pipe.keys[0].name, len(pipe.keys) > 1):
            return False
        else:
            _press(scheduler, app, pipe.keys.popleft())
        return True

    await _drive(scheduler, next_key)


class _Pipe:
    """Parses piped keys as people save them: in UTF-8 or UTF-16, with or without a BOM."""

    def __init__(self) -> None:
        self.keys: deque[TerminalKey] = deque()
        self._translator = KeyTranslator(SEQUENCES)  # Escape and then a letter are two keys here.
        self._presses: list[KeyPress] = []
        self._parser = Vt100Parser(self._presses.append)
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
        self.keys += self._translator.translate(self._presses)
        self._presses.clear()
        if not data:
            self.keys.append(TerminalKey(QUIT))
