"""Runs the scheduler inside pyglet's event loop, and connects the window's events to the game."""

import sys
from collections.abc import Callable

import pyglet.app
from pyglet.app import EventLoop  # type: ignore[attr-defined]
from pyglet.event import EVENT_HANDLED

from copas.devices.shutdown import stop_on_shutdown
from copas.devices.window.key_window import KeyWindow
from copas.devices.window.mouse_handler import MouseHandler
from copas.devices.window.painter import Painter
from copas.ui.app import App
from copas.ui.core.scheduler import Action, Scheduler, Timer
from copas.ui_priority import set_ui_busy

if sys.platform == "darwin":
    from copas.devices.window.cocoa_key_handler import CocoaKeyHandler as KeyHandler
else:
    from copas.devices.window.key_handler import KeyHandler

_OPENING_SECONDS = 2.0
# On some Apple silicon, pyglet picks a loop that cannot be woken, and so polls at this interval.
# Its other loops sleep.
_POLL_SECONDS = 0.005


class _EventLoop(EventLoop):
    def __init__(self, scheduler: Scheduler) -> None:
        super().__init__()
        self._scheduler = scheduler

    def idle(self) -> float | None:
        set_ui_busy(True)
        timeout = self._scheduler.run_due()
        set_ui_busy(timeout == 0)
        if self._scheduler.stopped:
            self.exit()
        return timeout

    def enter_blocking(self) -> None:
        """Does nothing. pyglet would redraw the window, empty, for as long as it is dragged."""


def run_window(
    window: KeyWindow,
    scheduler: Scheduler,
    app: App,
    focus_delay: float,
    defer: Callable[[Action], None],
) -> None:
    """Runs the game until it stops. `defer` takes work that must wait for the first words."""
    painter = Painter(window, scheduler, app)
    app.on_change = repaint = painter.repaint
    app.on_scroll = painter.turn_page
    defer(painter.load)
    # pyglet holds handlers weakly.
    keys, focus = KeyHandler(scheduler, app), _FocusHandler(scheduler, app, focus_delay)
    mouse = MouseHandler(scheduler, app, painter)
    window.push_handlers(keys, mouse, focus, on_expose=repaint, on_resize=lambda *size: repaint())
    if sys.platform == "win32":
        from copas.devices.window.win32 import Controls, MessagePump

        def controls() -> Controls | None:
            """Returns the native controls, which are loaded only once a screen needs one."""
            if not window.controls and app.context.stack.has_control:
                from copas.devices.window.win32_controls import NativeControls

                window.controls = NativeControls(window, scheduler, app)
            return window.controls

        app.controls.is_available = True
        pyglet.app.platform_event_loop = MessagePump(keys.takes_text, controls)
    scheduler.wake = pyglet.app.platform_event_loop.notify
    stop_on_shutdown(scheduler)
    pyglet.app.event_loop = _EventLoop(scheduler)
    try:
        pyglet.app.run(_POLL_SECONDS)
    finally:
        set_ui_busy(False)
        # Closing waits for the voice, so after a signal the line is cut short. Windows ends the
        # process by itself.
        if sys.platform != "win32" and not app.context.speaker.is_closing:
            app.context.speaker.stop()
        window.close()


class _FocusHandler:
    def __init__(self, scheduler: Scheduler, app: App, delay: float) -> None:
        self._scheduler = scheduler
        self._app = app
        self._focus_delay = delay
        self._return_timer = Timer(scheduler)
        self._opened_at = scheduler.now()
        self._has_had_focus = False

    def on_deactivate(self) -> None:
        self._return_timer.cancel()
        if self._has_had_focus:
            self._scheduler.run(self._app.lose_focus)

    def on_activate(self) -> None:
        # If the window opened behind another, its first focus is announced like a return to it.
        if not self._has_had_focus and self._scheduler.now() > self._opened_at + _OPENING_SECONDS:
            self._scheduler.run(self._app.lose_focus)
        self._has_had_focus = True
        self._return_timer.start(self._focus_delay, self._app.regain_focus)

    def on_close(self) -> bool:
        self._scheduler.run(self._app.quit)
        return EVENT_HANDLED  # The window stays until the goodbye has been heard.
