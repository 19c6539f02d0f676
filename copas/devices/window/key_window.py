"""Opens the best window that this machine allows: one that draws, or else a blank one."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet.app
import pyglet.gl

if sys.platform == "win32":
    from copas.devices.window.win32 import WindowsWindow as _PlatformWindow
    from copas.devices.window.win32 import pump_messages_during
elif sys.platform == "darwin":
    from copas.devices.window.cocoa_window import MacWindow as _PlatformWindow
else:
    from copas.devices.window.x11 import X11Window as _PlatformWindow

_SIZES = {"small": (480, 360), "medium": (720, 540), "large": (1020, 680)}
_SMALLEST = (240, 140)


class KeyWindow(_PlatformWindow):
    """The game's window: the platform's own class, with what all platforms share."""

    draws = True

    def stay_responsive(self, work: Callable[[], object]) -> None:
        """Does slow work, while the window goes on answering messages if it has to.

        That is needed only on Windows, where a screen reader asks a new window for its name.
        """
        if sys.platform == "win32":
            pump_messages_during(work)
        else:
            work()

    def set_named_size(self, name: str) -> None:
        """Applies the `window-size` setting. A name that is not in `_SIZES` fills the screen."""
        scale = self.scale if pyglet.options.dpi_scaling == "scaled" else 1
        whole = int(self.screen.width / scale), int(self.screen.height / scale)
        if name not in _SIZES:
            self.set_location(self.screen.x, self.screen.y)
        self.set_size(*map(min, _SIZES.get(name, whole), whole))


KeyWindow.register_event_type("on_key_repeat")


def _do_nothing(*arguments: object) -> None:
    pass


class BlankWindow(KeyWindow):
    """A window that only takes keys. It turns off pyglet's private hooks that need OpenGL 3.3."""

    draws = False
    _create_projection = _on_internal_resize = _on_internal_scale = _do_nothing  # type: ignore[assignment]


class _NoGraphics:
    """A stand-in for an OpenGL configuration and its context. Windows needs neither for keys."""

    _context = None

    @property
    def config(self) -> "_NoGraphics":
        return self

    def is_complete(self) -> bool:
        return True

    attach = set_current = set_vsync = flip = destroy = _do_nothing


def open_window(*, visible: bool = True) -> KeyWindow:
    """Opens the window, or raises if there can be none at all."""
    new_config: Any = pyglet.gl.Config
    try:
        config = new_config(double_buffer=True, major_version=3, minor_version=3)
        window = _create(KeyWindow, config=config)
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException:  # pyglet's ShaderException is not an Exception.
        for half_made in list(pyglet.app.windows):
            with suppress(Exception):
                half_made.close()
            pyglet.app.windows.discard(half_made)
        if sys.platform == "win32":
            window = _create(BlankWindow, config=_NoGraphics(), context=_NoGraphics())
        else:
            window = _create(BlankWindow, config=new_config(double_buffer=True))
    window.set_minimum_size(*_SMALLEST)
    if visible:
        window.set_visible(True)
        window.activate()
    return window


def _create(kind: type[KeyWindow], **graphics: object) -> KeyWindow:
    # It starts hidden, or a screen reader would announce a window that then fails to open.
    return kind(
        *_SIZES["medium"], caption="Copas", resizable=True, vsync=False, visible=False, **graphics
    )
