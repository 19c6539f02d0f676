"""Chooses the window's clipboard, and implements the one for X11.

That one uses the private attributes of pyglet's X11 window, to paste without blocking.
"""

import sys
from collections.abc import Callable
from ctypes import string_at
from functools import partial
from typing import Any

from copas.devices.clipboard import SystemClipboard
from copas.ui.core.ports import Clipboard
from copas.ui.core.scheduler import Scheduler

_POLL_SECONDS, _MAX_POLLS = 0.01, 100


def open_clipboard(
    window: Any, scheduler: Scheduler, on_failure: Callable[[str], None]
) -> Clipboard:
    """Returns the platform's clipboard. On Linux pyperclip needs xclip, which is rarely there."""
    if sys.platform == "linux":
        return X11Clipboard(window, scheduler)
    return SystemClipboard(scheduler, on_failure)


class X11Clipboard(Clipboard):
    """Copies and pastes through the X selection, which the window itself owns after a copy."""

    def __init__(self, window: Any, scheduler: Scheduler) -> None:
        self._window = window
        self._scheduler = scheduler

    def copy(self, text: str, then: Callable[[], None]) -> bool:
        self._window.set_clipboard_text(text)
        if self._window._clipboard_str != text:
            return False
        then()
        return True

    def paste(self, then: Callable[[str], None]) -> None:
        window = self._window
        if window._clipboard_str is not None:
            then(window.get_clipboard_text())
            return
        # The program that copied has to answer, and pyglet would wait for that for ever.
        from pyglet.libs.x11 import xlib

        display, atom = window._x_display, window._clipboard_atom
        xlib.XDeleteProperty(display, window._window, atom)
        xlib.XConvertSelection(display, atom, window._utf8_atom, atom, window._window, 0)
        self._poll_for_reply(then, _MAX_POLLS if xlib.XGetSelectionOwner(display, atom) else 0)

    def _poll_for_reply(self, then: Callable[[str], None], polls_left: int) -> None:
        from pyglet.libs.x11 import xlib

        window = self._window
        data, size, kind = window.get_single_property(
            window._window, window._clipboard_atom, window._utf8_atom
        )
        text = string_at(data, size).decode(errors="replace") if size else ""
        xlib.XFree(data)
        if kind or not polls_left:
            then(text)
        else:
            self._scheduler.call_later(
                _POLL_SECONDS, partial(self._poll_for_reply, then, polls_left - 1)
            )
