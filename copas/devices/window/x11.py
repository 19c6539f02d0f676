"""Takes over the window's key events on X11, through two private methods of pyglet's window.

It replaces `_event_key_view` to read each key's position, which Shift+Tab, AZERTY's digits and
non-Latin layouts need. A dead key's text is given as `PENDING_ACCENT`, so that Backspace can erase
the accent alone. It also extends `_map`, to notice the first focus, and shortens pyglet's search
for an OpenGL configuration.
"""

from ctypes import byref, c_int
from typing import Any, cast

from pyglet.gl import glx
from pyglet.gl.glx_info import GLXInfo
from pyglet.gl.xlib import XlibConfig, XlibDisplayConfig
from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import ViewEventHandler, XlibEventHandler, XlibWindow

from copas.devices.window.keys import SYSTEM_KEY
from copas.ui.core.key_presses import PENDING_ACCENT

_BY_POSITION = {23: key.TAB} | {10 + n: getattr(key, f"_{(n + 1) % 10}") for n in range(10)}
_LETTERS = {
    first + offset: getattr(key, letter)
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for offset, letter in enumerate(row)
}
_LAYOUT_KEYSYMS = range(0xFE01, 0xFE14)  # AltGr, and the keys that switch layouts.
_DEAD_KEYSYMS = range(0xFE50, 0xFE94)
_MEDIA_KEYSYMS = range(0x1008FF00, 0x10090000)


class X11Config(XlibConfig):
    """Asks for the best OpenGL configuration that has a double buffer.

    pyglet reads every property of hundreds that match, and then takes the first. Those thousands of
    calls would each wait for the GIL, while the game loads on another thread.
    """

    def match(self, canvas: Any) -> list[Any]:
        library: Any = glx
        new_config: Any = XlibDisplayConfig  # Its annotations call it abstract.
        display, count = canvas.display._display, c_int()
        wanted = (c_int * 5)(glx.GLX_DOUBLEBUFFER, True, glx.GLX_X_RENDERABLE, True, 0)
        found = library.glXChooseFBConfig(display, canvas.display.x_screen, wanted, byref(count))
        if not (found and count.value):
            return []
        return [new_config(canvas, GLXInfo(display), found[0], self)]


class X11Window(XlibWindow):
    """pyglet's Xlib window, with its own handling of keys."""

    _held: frozenset[int] = frozenset()

    def set_size(self, width: int, height: int) -> None:
        """Applies the screen's scale, which on X11 pyglet applies only to the first size."""
        super().set_size(int(width * self.scale), int(height * self.scale))

    def _map(self) -> None:
        """Checks for a focus given as the window appears, before pyglet listens for it."""
        super()._map()
        focused = xlib.Window()
        xlib.XGetInputFocus(self._x_display, byref(focused), byref(c_int()))
        if focused.value == cast(int, self._window):  # Its annotation is wrong.
            self._event_focusin(xlib.XEvent())

    def on_deactivate(self) -> None:
        self._held = frozenset()  # The held keys will be released in another window.

    @ViewEventHandler
    @XlibEventHandler(xlib.KeyPress)
    @XlibEventHandler(xlib.KeyRelease)
    def _event_key_view(self, ev: Any) -> None:
        """Replaces pyglet's handler, which reports neither a key's position nor most repeats."""
        # With the mouse over the window, keys come to its inner view, where dead keys do not work.
        ev.xany.window = self._window
        code, keysym = ev.xkey.keycode, xlib.XLookupKeysym(ev.xkey, 0)
        modifiers = self._translate_modifiers(ev.xkey.state)
        text, symbol = self._event_text_symbol(ev)
        if ev.type == xlib.KeyRelease:
            self._held -= {code}
            self.dispatch_event("on_key_release", symbol, modifiers)
            return
        if code:  # A character that a dead key has composed comes with no key code.
            event = "on_key_repeat" if code in self._held else "on_key_press"
            self._held |= {code}
            self.dispatch_event(event, _symbol(symbol, code, keysym), modifiers)
        if _shifted_keysym(ev.xkey) in _DEAD_KEYSYMS:
            text = text or PENDING_ACCENT
        if text and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self.dispatch_event("on_text", text)


def _shifted_keysym(event: Any) -> int:
    """Returns the key's symbol with Shift and AltGr applied, as many dead keys need one of them."""
    keysym = xlib.KeySym()
    xlib.XLookupString(event, None, 0, byref(keysym), None)
    return int(keysym.value)


def _symbol(symbol: int, keycode: int, keysym: int) -> int:
    """Returns the key's symbol. Tab, digits, and letters of non-Latin layouts go by position."""
    if keycode in _BY_POSITION:
        return int(_BY_POSITION[keycode])
    if keycode in _LETTERS and symbol == key.user_key(keycode):
        return int(_LETTERS[keycode])
    return SYSTEM_KEY if keysym in _LAYOUT_KEYSYMS or keysym in _MEDIA_KEYSYMS else symbol
