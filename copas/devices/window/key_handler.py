"""Passes the window's key events to the game.

The game is told of every key, even one that it has no use for, because a screen reader stops
speaking at any key:

- A key with a name in `keys.py` goes to `App.press`. Any other ordinary key, or one with Alt or the
  Windows key held, goes there as "unknown".
- Shift goes to `App.shift`. Control goes to `App.press`, and its release is passed on too.
- Alt, AltGr, the Windows key, Insert, the locks and the media keys go to `App.note_key_activity`.
- So do a held key's repeats, unless the screen wants them, as it does for the arrows.
"""

from functools import partial

from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from copas.devices.window.keys import SHIFTS, key_name
from copas.ui.app import App
from copas.ui.core.scheduler import Action, Scheduler
from copas.ui.core.screen import Screen
from copas.ui_priority import set_ui_busy

_CHORD = key.MOD_ALT | key.MOD_CTRL | key.MOD_WINDOWS


class KeyHandler:
    """Handles pyglet's key events.

    It expects `on_key_press` once for each key and `on_key_repeat` while the key is held, each
    followed by the key's text. The platforms' modules provide that order.
    """

    def __init__(self, scheduler: Scheduler, app: App) -> None:
        self._scheduler = scheduler
        self._app = app
        self._pressed_on = self._screen()
        self._drops_text = False

    def takes_text(self) -> bool:
        return self._screen().takes_text

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._pressed_on, self._drops_text = self._screen(), False
        if symbol in SHIFTS:
            # With another modifier, Shift does not pause speech, but may switch layouts.
            self._run(self._app.note_key_activity if modifiers & _CHORD else self._app.shift)
        elif symbol == key.F4 and modifiers & key.MOD_ALT:  # Not every desktop acts on it.
            self._run(self._app.quit)
        elif name := key_name(symbol, modifiers):
            self._run(partial(self._app.press, name))
        else:
            self._run(self._app.note_key_activity)
        return EVENT_HANDLED  # Otherwise pyglet would close the window at Escape.

    def on_key_repeat(self, symbol: int, modifiers: int) -> None:
        name, screen = key_name(symbol, modifiers), self._screen()
        # The letter that opened a prompt must not go on to fill it.
        self._drops_text = screen is not self._pressed_on
        if name and screen.auto_repeats(name):
            self._run(partial(self._app.press, name))
        elif symbol not in SHIFTS:
            self._run(self._app.note_key_activity)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in (key.LCTRL, key.RCTRL):
            self._run(self._app.release_control)

    def on_text(self, text: str) -> None:
        if not self._drops_text:
            self._run(partial(self._app.type, text))

    def _screen(self) -> Screen:
        stack = self._app.context.stack
        return stack.cover or (stack.top if stack else Screen())

    def _run(self, action: Action) -> None:
        set_ui_busy(True)  # The event loop clears this when it next has nothing to do.
        self._scheduler.run(action)
