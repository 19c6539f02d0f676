"""Adapts pyglet's window on macOS, through two of its private parts.

It replaces `getSymbol`, to read a key's position. It also adds a method to pyglet's application
delegate, so that Command+Q closes the window.
"""

from string import ascii_lowercase, digits
from typing import Any

import pyglet.app
from pyglet.app.cocoa import _AppDelegate_Implementation
from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window import key
from pyglet.window.cocoa import CocoaWindow, pyglet_view
from pyglet.window.cocoa.pyglet_view import getSymbol as symbol_by_character

_DIGITS = {getattr(quartzkey, f"QZ_{digit}"): getattr(key, f"_{digit}") for digit in digits}
_LETTERS = {getattr(quartzkey, f"QZ_{x}"): getattr(key, x.upper()) for x in ascii_lowercase}
_TERMINATE_CANCEL, _TERMINATE_NOW = 0, 1
_QUIT_REASON = int.from_bytes(b"why?")  # kAEQuitReason, which a log-out or a shutdown carries.


class MacWindow(CocoaWindow):
    """pyglet's Cocoa window, with those two changes in force."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        pyglet_view.getSymbol = _symbol
        # The delegate is set again, since AppKit may have cached which methods it had at first.
        loop: Any = pyglet.app.platform_event_loop
        loop.NSApp.setDelegate_(None)
        loop.NSApp.setDelegate_(loop.appdelegate)


def _symbol(nsevent: Any) -> Any:
    """Returns the key's symbol. Digits, and letters of non-Latin layouts, go by position."""
    code = nsevent.keyCode()
    return _DIGITS.get(code) or symbol_by_character(nsevent) or _LETTERS.get(code)


@_AppDelegate_Implementation._AppDelegate.method("Q@")  # type: ignore[untyped-decorator]
def applicationShouldTerminate_(delegate: Any, application: Any) -> int:
    """Makes Command+Q and the Dock's Quit close the window, which says goodbye and saves.

    AppKit would end the process on the spot. It still may at a log-out, which a refusal would stop.
    """
    objective_c: Any = cocoapy
    events = objective_c.ObjCClass("NSAppleEventManager")
    event = events.sharedAppleEventManager().currentAppleEvent()
    if event and event.attributeDescriptorForKeyword_(_QUIT_REASON):
        return _TERMINATE_NOW
    for window in list(pyglet.app.windows):
        window.dispatch_event("on_close")
    return _TERMINATE_CANCEL
