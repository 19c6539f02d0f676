"""Passes clicks and turns of the wheel to the game."""

from functools import partial

from pyglet.window import mouse

from copas.devices.window.painter import Painter
from copas.ui.app import App
from copas.ui.core.scheduler import Scheduler

_MAX_STEPS = 10  # The most taken from one event of a wheel that spins freely.


class MouseHandler:
    """Handles pyglet's mouse events, by what has been drawn under the pointer."""

    def __init__(self, scheduler: Scheduler, app: App, painter: Painter) -> None:
        self._scheduler = scheduler
        self._app = app
        self._painter = painter
        self._wheel_remainder = 0.0  # A touchpad sends fractions of a step.

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if not (renderer := self._painter.renderer):
            return
        target = renderer.panes.target_at(*renderer.line_position(x, y))
        if button == mouse.RIGHT:
            self._scheduler.run(self._app.right_click)
        elif button == mouse.LEFT and target is not None:
            self._scheduler.run(partial(self._app.click, target))

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._wheel_remainder -= up
        steps = int(self._wheel_remainder)
        self._wheel_remainder -= steps
        if not (renderer := self._painter.renderer):
            return
        pane, step = renderer.panes.at(renderer.line_position(x, y)[1]), 1 if steps > 0 else -1
        for _ in range(min(abs(steps), _MAX_STEPS)):
            if pane.has_more_to_read(step) and pane.scroll(step):
                self._painter.repaint()
            elif pane is renderer.panes.rows:
                self._scheduler.run(partial(self._app.wheel, step))
