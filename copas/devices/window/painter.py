"""Decides when to draw: only after a change, and out of the keys' way."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from copas.devices.window.opening import KeyWindow
from copas.ui.app import App
from copas.ui.core.scheduler import Scheduler, Timer

if TYPE_CHECKING:
    from copas.devices.window.drawing import Drawing

# Long enough for the speech and audio threads to have had their turn.
_DELAY = 0.02


class Painter:
    def __init__(self, window: KeyWindow, scheduler: Scheduler, app: App) -> None:
        self._window: Any = window
        self._scheduler = scheduler
        self._app = app
        self._size = "medium"
        self._drawn_size = window.get_size()
        self._drawing: Drawing | None = None
        self._timer = Timer(scheduler)

    def load(self) -> None:
        """Nothing is painted until this is called. Text needs much of pyglet, so it takes long."""

        def start(drawing: "Callable[[], Drawing]") -> None:
            self._drawing = drawing()
            self.repaint()

        if self._window.draws:
            self._scheduler.background(_new_drawing, start)

    def repaint(self) -> None:
        if self._drawing:
            self._timer.start(_DELAY, partial(self._step, self._painting(self._drawing)))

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
            self._drawing = None
            raise

    def _painting(self, drawing: "Drawing") -> Iterator[None]:
        size, colours = self._app.look()
        if size != self._size:
            self._size = size
            self._window.take_size(size)
            yield
        yield from drawing.lay_out(self._app.picture(), colours, *self._window.get_size())
        yield
        drawing.draw(self._window)
        self._window.flip()
        if self._drawn_size != self._window.get_size():
            self._drawn_size = self._window.get_size()
            self.repaint()  # The first frame after a resize may go to a buffer of the old size.
        yield
        _return_spare_memory()


def _new_drawing() -> "Drawing":
    if sys.platform == "win32":
        # pyglet makes COM objects as it loads, and they have to outlive this thread.
        ctypes.oledll.ole32.CoIncrementMTAUsage(ctypes.byref(ctypes.c_void_p()))
    from copas.devices.window.drawing import Drawing

    return Drawing()


def _return_spare_memory() -> None:
    """The GNU C library keeps what fonts and shaders used while loading, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
