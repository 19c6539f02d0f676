"""Runs the game's loop inside pyglet's, and hands it the window's keys and focus."""

from functools import partial

import pyglet.app
from pyglet.app.base import EventLoop
from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from copas.devices.shutdown import stop_on_shutdown
from copas.devices.window.keys import MOTIONS, key_name
from copas.devices.window.opening import KeyWindow
from copas.devices.window.painter import Painter
from copas.ui.app import App
from copas.ui.core.scheduler import Scheduler, Timer
from copas.ui_priority import claim

_OPENING_SECONDS = 2.0


class _EventLoop(EventLoop):
    def __init__(self, scheduler: Scheduler) -> None:
        super().__init__()
        self._scheduler = scheduler

    def idle(self) -> float | None:
        claim(True)
        timeout = self._scheduler.run_due()
        claim(timeout == 0)
        if self._scheduler.stopped:
            self.exit()
        return timeout

    def enter_blocking(self) -> None:
        """While the window is dragged, pyglet would draw it over and over with nothing in it."""


def run_window(window: KeyWindow, scheduler: Scheduler, app: App, focus_delay: float) -> None:
    repaint = Painter(window, scheduler, app).repaint
    app.on_change = repaint
    # pyglet holds handlers weakly.
    handlers = _Handlers(window, scheduler, app, focus_delay)
    window.push_handlers(handlers, on_expose=repaint, on_resize=lambda *size: repaint())
    scheduler.wake = pyglet.app.platform_event_loop.notify
    stop_on_shutdown(scheduler)
    pyglet.app.event_loop = _EventLoop(scheduler)
    try:
        pyglet.app.run(None)
    finally:
        claim(False)
        window.close()


class _Handlers:
    def __init__(self, window: KeyWindow, scheduler: Scheduler, app: App, delay: float) -> None:
        self._window = window
        self._scheduler = scheduler
        self._app = app
        self._focus_delay = delay
        self._return = Timer(scheduler)
        self._opened_at = scheduler.now()
        self._has_had_focus = False

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F4 and modifiers & key.MOD_ALT:  # Not every desktop acts on it.
            self.on_close()
        elif name := key_name(symbol, modifiers):
            self._press(name)
        return EVENT_HANDLED  # Or Escape would close the window.

    def on_text(self, text: str) -> None:
        self._scheduler.run(partial(self._app.type, text))

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTIONS:
            self._press(MOTIONS[motion])

    def on_deactivate(self) -> None:
        self._return.cancel()
        # On X11, pyglet would take a key let go in another window, such as Tab, for still held.
        getattr(self._window, "pressed_keys", set()).clear()
        if self._has_had_focus:
            self._scheduler.run(self._app.lose_focus)

    def on_activate(self) -> None:
        # A window that opened behind another has its first focus as if it were a return.
        if not self._has_had_focus and self._scheduler.now() > self._opened_at + _OPENING_SECONDS:
            self._scheduler.run(self._app.lose_focus)
        self._has_had_focus = True
        self._return.start(self._focus_delay, self._app.regain_focus)

    def on_close(self) -> bool:
        self._scheduler.run(self._app.quit)
        self._scheduler.stop()
        return EVENT_HANDLED

    def _press(self, name: str) -> None:
        claim(True)  # Until the loop next rests.
        self._scheduler.run(partial(self._app.press, name))
