"""Opens the window, and runs the game's loop inside pyglet's."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import pyglet
import pyglet.app
import pyglet.gl
import pyglet.window
from pyglet.app.base import EventLoop
from pyglet.event import EVENT_HANDLED

from copas.devices.loop import Loop
from copas.devices.window.keys import MOTIONS, key_name, x11_symbol
from copas.devices.window.painter import Painter
from copas.narration.picture import Picture

TITLE = "Copas"
_SIZE = (720, 420)
_SMALLEST = (240, 140)


class Interface(Protocol):
    on_change: Callable[[], None]

    def press(self, key: str) -> None: ...

    def lose_focus(self) -> None: ...

    def regain_focus(self) -> None: ...

    def picture(self) -> Picture: ...


class _KeyWindow(pyglet.window.Window):  # type: ignore[misc]
    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
        """pyglet's hook on X11, the only place where a key's position is known."""
        text, symbol = super()._event_text_symbol(ev)
        return text, x11_symbol(symbol, ev.xkey.keycode)


class _EventLoop(EventLoop):
    def __init__(self, loop: Loop) -> None:
        super().__init__()
        self._loop = loop

    def idle(self) -> float | None:
        timeout = self._loop.run_due()
        if self._loop.stopped:
            self.exit()
        return timeout


def open_window() -> pyglet.window.Window:
    config = pyglet.gl.Config(double_buffer=True)  # type: ignore[abstract]
    window = _KeyWindow(*_SIZE, config=config, caption=TITLE, resizable=True, vsync=False)
    window.set_minimum_size(*_SMALLEST)
    return window


def run_window(
    window: pyglet.window.Window, loop: Loop, interface: Interface, focus_delay: float
) -> None:
    painter = Painter(window, loop, interface.picture)
    interface.on_change = painter.repaint
    # pyglet holds handlers weakly.
    handlers = _Handlers(window, loop, interface, painter, focus_delay)
    window.push_handlers(handlers)
    loop.wake = pyglet.app.platform_event_loop.notify
    pyglet.app.event_loop = _EventLoop(loop)
    try:
        pyglet.app.run(None)
    finally:
        window.close()


class _Handlers:
    def __init__(
        self,
        window: pyglet.window.Window,
        loop: Loop,
        interface: Interface,
        painter: Painter,
        focus_delay: float,
    ) -> None:
        self._window, self._loop, self._interface = window, loop, interface
        self._painter, self._focus_delay = painter, focus_delay
        self._cancel_return: Callable[[], None] = lambda: None

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if name := key_name(symbol, modifiers):
            self._press(name)
        return EVENT_HANDLED  # Or Escape would close the window.

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTIONS:
            self._press(MOTIONS[motion])

    def on_deactivate(self) -> None:
        self._cancel_return()
        # On X11, pyglet would take a key let go in another window, such as Tab, for still held.
        getattr(self._window, "pressed_keys", set()).clear()
        self._loop.run(self._interface.lose_focus)

    def on_activate(self) -> None:
        self._cancel_return = self._loop.later(self._focus_delay, self._interface.regain_focus)

    def on_expose(self) -> None:
        self._painter.repaint()

    def on_resize(self, width: int, height: int) -> None:
        self._painter.repaint()

    def on_close(self) -> bool:
        self._loop.stop()
        return EVENT_HANDLED

    def _press(self, name: str) -> None:
        self._loop.run(partial(self._interface.press, name))
