"""Decides when to draw the window: only after a change, and never in the way of a key."""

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

# A repaint waits this long, so that the speech and audio threads go first.
_DELAY_SECONDS = 0.02


class Painter:
    """Runs the renderer one small step at a time from the scheduler, with keys in between."""

    def __init__(self, window: KeyWindow, scheduler: Scheduler, app: App) -> None:
        self._window: Any = window
        self._scheduler = scheduler
        self._app = app
        self._size = "medium"
        self._drawn_size = window.get_size()
        self.renderer: Renderer | None = None
        self._timer = Timer(scheduler)

    def load(self) -> None:
        """Loads OpenGL and the renderer in the background. Nothing is painted until that is done.

        Both are slow, so this is left until after the first words.
        """
        window, in_background = self._window, self._scheduler.run_in_background

        def load_renderer(_: object) -> None:
            window.start_drawing()
            if window.draws:
                in_background(partial(_create_renderer, window), start)

        def start(renderer: "Callable[[], Renderer]") -> None:
            self.renderer = renderer()
            self.repaint()

        in_background(window.load_graphics_driver, load_renderer)

    def repaint(self) -> None:
        if self.renderer:
            self._timer.start(_DELAY_SECONDS, partial(self._step, self._paint(self.renderer)))

    def turn_page(self, step: int) -> bool:
        if has_moved := bool(self.renderer and self.renderer.panes.turn_page(step)):
            self.repaint()
        return has_moved

    def _step(self, painting: Iterator[None]) -> None:
        # The next step is scheduled first, so that a repaint requested during this one replaces it.
        self._timer.start(0, partial(self._step, painting))
        try:
            self._window.switch_to()
            next(painting)
        except StopIteration:
            self._timer.cancel()
        except Exception:
            # Drawing stops for good. The error is announced, which would repaint and fail again.
            self._timer.cancel()
            self.renderer = None
            raise

    def _paint(self, renderer: "Renderer") -> Iterator[None]:
        preferences = self._app.context.preferences
        if preferences.window_size != self._size:
            self._size = preferences.window_size
            self._window.set_named_size(self._size)
            yield
        yield from renderer.paint(self._app)
        self._window.flip()
        if sys.platform == "win32" and (place := renderer.cursor_place()):
            self._window.move_caret(*place)
        if self._drawn_size != self._window.get_size():
            self._drawn_size = self._window.get_size()
            self.repaint()  # The first frame after a resize may go to a buffer of the old size.
        yield
        _return_spare_memory()


def _create_renderer(window: KeyWindow) -> "Renderer":
    if sys.platform == "win32":
        # pyglet makes COM objects as it loads, and they have to outlive this thread.
        ctypes.oledll.ole32.CoIncrementMTAUsage(ctypes.byref(ctypes.c_void_p()))
    from copas.devices.window.renderer import Renderer

    return Renderer(window)


def _return_spare_memory() -> None:
    """Asks glibc to free the memory that fonts and shaders used while they loaded."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
