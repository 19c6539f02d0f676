"""Runs the game's loop inside pyglet's, and hands it the window's keys and focus."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import pyglet.app
from pyglet.app.base import EventLoop
from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from copas.devices.loop import Loop
from copas.devices.shutdown import stop_on_shutdown
from copas.devices.window.keys import MOTIONS, key_name
from copas.devices.window.opening import KeyWindow
from copas.devices.window.painter import Painter, Scene
from copas.ui_priority import claim

_OPENING_SECONDS = 2.0


class Interface(Scene, Protocol):
    on_change: Callable[[], None]

    def press(self, key: str) -> None: ...

    def type(self, text: str) -> None: ...

    def lose_focus(self) -> None: ...

    def regain_focus(self) -> None: ...

    def quit(self) -> None: ...


class _EventLoop(EventLoop):
    def __init__(self, loop: Loop) -> None:
        super().__init__()
        self._loop = loop

    def idle(self) -> float | None:
        claim(True)
        timeout = self._loop.run_due()
        claim(timeout == 0)
        if self._loop.stopped:
            self.exit()
        return timeout

    def enter_blocking(self) -> None:
        """While the window is dragged, pyglet would draw it over and over with nothing in it."""


def run_window(window: KeyWindow, loop: Loop, interface: Interface, focus_delay: float) -> None:
    repaint = Painter(window, loop, interface).repaint
    interface.on_change = repaint
    # pyglet holds handlers weakly.
    handlers = _Handlers(window, loop, interface, focus_delay)
    window.push_handlers(handlers, on_expose=repaint, on_resize=lambda *size: repaint())
    loop.wake = pyglet.app.platform_event_loop.notify
    stop_on_shutdown(loop)
    pyglet.app.event_loop = _EventLoop(loop)
    try:
        pyglet.app.run(None)
    finally:
        claim(False)
        window.close()


class _Handlers:
    def __init__(self, window: KeyWindow, loop: Loop, interface: Interface, delay: float) -> None:
        self._window = window
        self._loop = loop
        self._interface = interface
        self._focus_delay = delay
        self._cancel_return: Callable[[], None] = lambda: None
        self._opened_at = loop.now()
        self._has_had_focus = False

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F4 and modifiers & key.MOD_ALT:  # Not every desktop acts on it.
            self.on_close()
        elif name := key_name(symbol, modifiers):
            self._press(name)
        return EVENT_HANDLED  # Or Escape would close the window.

    def on_text(self, text: str) -> None:
        self._loop.run(partial(self._interface.type, text))

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTIONS:
            self._press(MOTIONS[motion])

    def on_deactivate(self) -> None:
        self._cancel_return()
        # On X11, pyglet would take a key let go in another window, such as Tab, for still held.
        getattr(self._window, "pressed_keys", set()).clear()
        if self._has_had_focus:
            self._loop.run(self._interface.lose_focus)

    def on_activate(self) -> None:
        # A window that opened behind another has its first focus as if it were a return.
        if not self._has_had_focus and self._loop.now() > self._opened_at + _OPENING_SECONDS:
            self._loop.run(self._interface.lose_focus)
        self._has_had_focus = True
        self._cancel_return()
        self._cancel_return = self._loop.later(self._focus_delay, self._interface.regain_focus)

    def on_close(self) -> bool:
        self._loop.run(self._interface.quit)
        self._loop.stop()
        return EVENT_HANDLED

    def _press(self, name: str) -> None:
        claim(True)  # Until the loop next rests.
        self._loop.run(partial(self._interface.press, name))
