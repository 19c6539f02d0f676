"""Opens the best window that this machine allows: one that draws, or else a blank one."""

import sys
from contextlib import suppress
from typing import Any

import pyglet.app
import pyglet.gl
import pyglet.window
from pyglet.window import key

from copas.devices.window.keys import x11_symbol

TITLE = "Copas"
_SIZES = {"small": (480, 280), "medium": (720, 420), "large": (1020, 595)}
_SMALLEST = (240, 140)
_VK_SHIFT, _KEY_IS_DOWN = 0x10, 0x8000
_VK_LEFT_SHIFT, _VK_RIGHT_SHIFT = 0xA0, 0xA1


class KeyWindow(pyglet.window.Window):  # type: ignore[misc]
    draws = True

    def take_size(self, name: str) -> None:
        if name in _SIZES:
            self.set_size(*_SIZES[name])
        else:
            self.set_location(self.screen.x, self.screen.y)
            self.set_size(self.screen.width, self.screen.height)

    def forget_shift(self) -> None:
        """Windows can go on reporting a Shift that was let go in another window."""
        if sys.platform == "win32":
            from ctypes import c_ubyte, windll

            keys = (c_ubyte * 256)()
            if windll.user32.GetKeyboardState(keys):
                for shift in (_VK_SHIFT, _VK_LEFT_SHIFT, _VK_RIGHT_SHIFT):
                    keys[shift] = 0
                windll.user32.SetKeyboardState(keys)

    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
        """pyglet's hook on X11, the only place where a key's position is known."""
        # With the mouse over the window, keys come to its inner view, where dead keys do not work.
        ev.xany.window = self._window
        text, symbol = super()._event_text_symbol(ev)
        return text, x11_symbol(symbol, ev.xkey.keycode)

    if sys.platform == "win32":

        def _get_modifiers(self, *details: int) -> int:
            """pyglet tracks Shift by scan code, which misses one that a screen reader sends."""
            from ctypes import windll

            held = windll.user32.GetKeyState(_VK_SHIFT) & _KEY_IS_DOWN
            others = super()._get_modifiers(*details) & ~key.MOD_SHIFT
            return int(others | (key.MOD_SHIFT if held else 0))


class BlankWindow(KeyWindow):
    """Leaves out all of pyglet's window that needs OpenGL 3.3."""

    draws = False

    def _create_projection(self) -> None:
        pass

    def _on_internal_resize(self, *size: int) -> None:
        pass

    def _on_internal_scale(self, *scale: float) -> None:
        pass


class _NoGraphics:
    """Stands for both an OpenGL configuration and its context. Windows needs neither for keys."""

    _context = None

    @property
    def config(self) -> "_NoGraphics":
        return self

    def is_complete(self) -> bool:
        return True

    def _nothing(self, *arguments: object) -> None:
        pass

    attach = set_current = set_vsync = flip = destroy = _nothing


def open_window(*, visible: bool = True) -> KeyWindow:
    """Raises if there can be no window at all."""
    new_config: Any = pyglet.gl.Config
    try:
        window = _new(
            KeyWindow, config=new_config(double_buffer=True, major_version=3, minor_version=3)
        )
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
        *_SIZES["medium"], caption=TITLE, resizable=True, vsync=False, visible=False, **graphics
    )
