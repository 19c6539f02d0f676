"""Opens the best window that this machine allows: one that draws, or else a blank one."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet.app
import pyglet.gl
import pyglet.window
from pyglet.window import key

from copas.devices.window.keys import x11_symbol

_SIZES = {"small": (480, 280), "medium": (720, 420), "large": (1020, 595)}
_SMALLEST = (240, 140)


class KeyWindow(pyglet.window.Window):  # type: ignore[misc]
    draws = True
    _shift = 0

    def take_size(self, name: str) -> None:
        if name in _SIZES:
            self.set_size(*_SIZES[name])
        else:
            self.set_location(self.screen.x, self.screen.y)
            self.set_size(self.screen.width, self.screen.height)

    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
        """pyglet's hook on X11, the only place where a key's position is known."""
        # With the mouse over the window, keys come to its inner view, where dead keys do not work.
        ev.xany.window = self._window
        text, symbol = super()._event_text_symbol(ev)
        return text, x11_symbol(symbol, ev.xkey.keycode)

    def _get_window_proc(self, handlers: Any) -> Callable[[int, int, int, int], Any]:
        """pyglet's hook on Windows, which sees each message in its turn.

        pyglet tracks Shift by scan code, which misses one that a screen reader sends, and the
        system can go on reporting one that was let go in another window.
        """
        from pyglet.libs.win32 import constants as win32

        handle = super()._get_window_proc(handlers)
        downs, ups = (win32.WM_KEYDOWN, win32.WM_SYSKEYDOWN), (win32.WM_KEYUP, win32.WM_SYSKEYUP)

        def note_shift(window: int, message: int, code: int, details: int) -> Any:
            if message == win32.WM_KILLFOCUS or (message in downs + ups and code == win32.VK_SHIFT):
                self._shift = key.MOD_SHIFT if message in downs else 0
            return handle(window, message, code, details)

        return note_shift

    def _get_modifiers(self, *details: int) -> int:
        """Another hook on Windows."""
        return int(super()._get_modifiers(*details) & ~key.MOD_SHIFT | self._shift)


def _nothing(*arguments: object) -> None:
    pass


class BlankWindow(KeyWindow):
    """A window without the parts of pyglet's that need OpenGL 3.3."""

    draws = False
    _create_projection = _on_internal_resize = _on_internal_scale = _nothing


class _NoGraphics:
    """A stand-in for an OpenGL configuration and its context. Windows needs neither for keys."""

    _context = None

    @property
    def config(self) -> "_NoGraphics":
        return self

    def is_complete(self) -> bool:
        return True

    attach = set_current = set_vsync = flip = destroy = _nothing


def open_window(*, visible: bool = True) -> KeyWindow:
    """Raises if there can be no window at all."""
    new_config: Any = pyglet.gl.Config
    try:
        config = new_config(double_buffer=True, major_version=3, minor_version=3)
        window = _new(KeyWindow, config=config)
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException:  # pyglet's ShaderException is not an Exception.
        for half_made in list(pyglet.app.windows):
            with suppress(Exception):
                half_made.close()
            pyglet.app.windows.discard(half_made)
        if sys.platform == "win32":
            window = _new(BlankWindow, config=_NoGraphics(), context=_NoGraphics())
        else:
            window = _new(BlankWindow, config=new_config(double_buffer=True))
    window.set_minimum_size(*_SMALLEST)
    if visible:
        window.set_visible(True)
        window.activate()
    return window


def _new(kind: type[KeyWindow], **graphics: object) -> KeyWindow:
    # Unseen at first, or a screen reader would announce a window that then fails.
    return kind(
        *_SIZES["medium"], caption="Copas", resizable=True, vsync=False, visible=False, **graphics
    )
