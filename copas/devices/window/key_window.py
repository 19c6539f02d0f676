"""Opens the window as early as it can, and makes it draw later if this machine allows.

It postpones the private hooks of pyglet's window that need OpenGL 3.3. Until `start_drawing`
succeeds the window is blank, and only takes keys.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any

import pyglet.app

if sys.platform == "win32":
    from pyglet.gl import Config as _PlatformConfig

    from copas.devices.window.win32 import WindowsWindow as _PlatformWindow
    from copas.devices.window.win32 import pump_messages_while
elif sys.platform == "darwin":
    from pyglet.gl import Config as _PlatformConfig

    from copas.devices.window.cocoa_window import MacWindow as _PlatformWindow
else:
    from copas.devices.window.x11 import X11Config as _PlatformConfig
    from copas.devices.window.x11 import X11Window as _PlatformWindow

_SIZES = {"small": (480, 360), "medium": (720, 540), "large": (1020, 680)}
_SMALLEST = (240, 140)


class KeyWindow(_PlatformWindow):
    """The game's window: the platform's own class, with what all platforms share."""

    draws = False
    shown_at = 0.0  # By `time.perf_counter`, which is the scheduler's clock too.

    def load_graphics_driver(self) -> None:
        """Does the slow part of `start_drawing` in advance. Any thread may call it."""
        if isinstance(self.context, _NoGraphics):
            with suppress(Exception):
                self.screen.get_best_config(_modern_config())

    def start_drawing(self) -> None:
        """Sets up OpenGL 3.3 for this window. Where there is none, `draws` stays False."""
        try:
            if isinstance(self.context, _NoGraphics):
                self._attach_graphics()
            self.switch_to()
            super()._create_projection()
        except (SystemExit, KeyboardInterrupt):
            raise
        except BaseException:  # pyglet's ShaderException is not an Exception.
            return
        self.draws = True
        self._on_internal_resize(*self.get_size())

    def set_named_size(self, name: str) -> None:
        """Applies the `window-size` setting. A name that is not in `_SIZES` fills the screen."""
        scale = self.scale if pyglet.options.dpi_scaling == "scaled" else 1
        whole = int(self.screen.width / scale), int(self.screen.height / scale)
        if name not in _SIZES:
            self.set_location(self.screen.x, self.screen.y)
        self.set_size(*map(min, _SIZES.get(name, whole), whole))

    def _attach_graphics(self) -> None:
        config: Any = self.screen.get_best_config(_modern_config())
        context = config.create_context(None)
        context.attach(self.canvas)
        self._config, self._context = config, context
        self.switch_to()
        self.set_vsync(False)

    def _create_projection(self) -> None:
        """Does nothing. pyglet calls it as the window opens, to compile shaders."""

    def _on_internal_resize(self, width: int, height: int) -> None:
        if self.draws:
            super()._on_internal_resize(width, height)

    def _on_internal_scale(self, scale: float, dpi: int) -> None:
        if self.draws:
            super()._on_internal_scale(scale, dpi)


KeyWindow.register_event_type("on_key_repeat")


def _do_nothing(*arguments: object) -> None:
    pass


class _NoGraphics:
    """A stand-in for an OpenGL configuration and its context. Windows needs neither for keys."""

    _context = None

    @property
    def config(self) -> "_NoGraphics":
        return self

    def is_complete(self) -> bool:
        return True

    attach = set_current = set_vsync = flip = destroy = _do_nothing


def open_window(*, visible: bool, load: Callable[[], None]) -> KeyWindow:
    """Opens the window, or raises if there can be none at all.

    `load` imports modules early. It runs on another thread, and has ended when this returns. Its
    failure is ignored, since that will recur where the modules are used.
    """

    def try_to_load() -> None:
        with suppress(Exception):
            load()

    loading = Thread(target=try_to_load, name="loading", daemon=True)
    if sys.platform == "win32":
        # A screen reader asks a new window for its name, and the first words wait for it to be
        # said. So the window comes first, and answers while the rest loads.
        window = _create(visible, config=_NoGraphics(), context=_NoGraphics())
        loading.start()
        pump_messages_while(loading.is_alive)
        return window
    # Here a window cannot open without its graphics driver, which is slow but leaves Python free.
    loading.start()
    try:
        return _create_with_graphics(visible)
    finally:
        loading.join()


def _create_with_graphics(visible: bool) -> KeyWindow:
    try:
        return _create(visible, config=_modern_config())
    except Exception:
        for half_made in list(pyglet.app.windows):
            with suppress(Exception):
                half_made.close()
            pyglet.app.windows.discard(half_made)
        return _create(visible, config=_config())


def _create(visible: bool, **graphics: Any) -> KeyWindow:
    # It starts hidden, or a screen reader would announce a window that then fails to open.
    window = KeyWindow(
        *_SIZES["medium"], caption="Copas", resizable=True, vsync=False, visible=False, **graphics
    )
    window.set_minimum_size(*_SMALLEST)
    if visible:
        window.set_visible(True)
        window.activate()
        window.shown_at = time.perf_counter()
    return window


def _modern_config() -> Any:
    return _config(major_version=3, minor_version=3)


def _config(**version: int) -> Any:
    new_config: Any = _PlatformConfig
    return new_config(double_buffer=True, **version)
