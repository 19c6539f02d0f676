"""Decides when to draw: only after a change, and out of the keys' way."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from copas.devices.window.key_window import KeyWindow
from copas.ui.app import App
from copas.ui.core.scheduler import Scheduler, Timer

if TYPE_CHECKING:
    from copas.devices.window.renderer import Renderer

# Long enough for the speech and audio threads to have had their turn.
_DELAY = 0.02


class Painter:
    def __init__(self, window: KeyWindow, scheduler: Scheduler, app: App) -> None:
        self._window: Any = window
        self._scheduler = scheduler
        self._app = app
        self._size = "medium"
        self._drawn_size = window.get_size()
        self.renderer: Renderer | None = None
        self._timer = Timer(scheduler)

    def load(self) -> None:
        """Nothing is painted until this is called. Text needs much of pyglet, so it takes long."""

        def start(renderer: "Callable[[], Renderer]") -> None:
            self.renderer = renderer()
            self.repaint()

        if self._window.draws:
            self._scheduler.run_in_background(partial(_new_drawing, self._window), start)

    def repaint(self) -> None:
        if self.renderer:
            self._timer.start(_DELAY, partial(self._step, self._painting(self.renderer)))

    def turn_page(self, step: int) -> bool:
        if has_moved := bool(self.renderer and self.renderer.panes.turn_page(step)):
            self.repaint()
        return has_moved

    def _step(self, painting: Iterator[None]) -> None:
        # First, so that a repaint asked for in mid-step, by a resize, replaces this painting.
        self._timer.start(0, partial(self._step, painting))
        try:
            self._window.switch_to()
            next(painting)
        except StopIteration:
            self._timer.cancel()
        except Exception:
            # A failure is announced, which would ask for another painting: once is enough.
            self._timer.cancel()
            self.renderer = None
            raise

    def _painting(self, renderer: "Renderer") -> Iterator[None]:
        preferences = self._app.context.preferences
        if preferences.window_size != self._size:
            self._size = preferences.window_size
            self._window.set_named_size(self._size)
            yield
        yield from renderer.paint(self._app.picture(), preferences.type_size, preferences.colours)
        self._window.flip()
        if self._drawn_size != self._window.get_size():
            self._drawn_size = self._window.get_size()
            self.repaint()  # The first frame after a resize may go to a buffer of the old size.
        yield
        _return_spare_memory()


def _new_drawing(window: KeyWindow) -> "Renderer":
    if sys.platform == "win32":
        # pyglet makes COM objects as it loads, and they have to outlive this thread.
        ctypes.oledll.ole32.CoIncrementMTAUsage(ctypes.byref(ctypes.c_void_p()))
    from copas.devices.window.renderer import Renderer

    return Renderer(window)


def _return_spare_memory() -> None:
    """The GNU C library keeps what fonts and shaders used while loading, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
