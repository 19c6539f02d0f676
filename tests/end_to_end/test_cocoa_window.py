"""Tests macOS's window on pyglet's own Cocoa code, with a stand-in for Objective-C."""

import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pytest

from copas.devices.window.keys import key_name

# The key codes of the top row, from 1 to 0, and what a French Mac types with them.
TOP_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
FRENCH = "&é\"'(§è!çà"


@pytest.fixture
def mac(monkeypatch):
    import pyglet.app

    methods, events, classes = {}, [], {}

    def subclass(base, name):
        def add(function):
            return methods.setdefault((name, function.__name__), function)

        return SimpleNamespace(**dict.fromkeys(("method", "classmethod"), lambda encoding: add))

    cocoapy = MagicMock(ObjCSubclass=subclass, cfstring_to_string=str, __spec__=None)
    cocoapy.ObjCClass = lambda name: classes.setdefault(name, MagicMock())
    cocoapy.cocoapy, cocoapy.__path__ = cocoapy, [str(Path(pyglet.__path__[0], "libs/darwin"))]
    stand_ins = ("libs.darwin", "libs.darwin.cocoapy", "window.cocoa.pyglet_delegate")
    with patch.dict(sys.modules, {f"pyglet.{name}": cocoapy for name in stand_ins}):
        import_module("pyglet.libs.darwin.quartzkey")
        module = import_module("copas.devices.window.cocoa_window")
        monkeypatch.setattr(module.CocoaWindow, "__init__", lambda self: None)
        monkeypatch.setattr(pyglet.app, "platform_event_loop", MagicMock())
        window = module.MacWindow()
        window.close = lambda: None
        window.dispatch_event = lambda *event: events.append(event)
        monkeypatch.setattr(pyglet.app, "windows", [window])
        monkeypatch.setattr(module.pyglet_view, "getModifiers", lambda nsevent: 0)

        def key_down(code, character):
            nsevent = SimpleNamespace(
                keyCode=lambda: code, charactersIgnoringModifiers=lambda: character, isARepeat=bool
            )
            methods["PygletView", "keyDown_"](SimpleNamespace(_window=window), nsevent)
            return key_name(*events.pop()[1:])

        def is_ended_by(apple_event):
            """Mimics AppKit's `terminate:`, which ends the process unless the delegate refuses."""
            manager = cocoapy.ObjCClass("NSAppleEventManager").sharedAppleEventManager()
            manager.currentAppleEvent.return_value = apple_event
            ask = methods.get(("_AppDelegate", "applicationShouldTerminate_"))
            return not ask or ask(None, None) == 1

        yield SimpleNamespace(key_down=key_down, is_ended_by=is_ended_by, events=events)


@pytest.mark.parametrize("characters", [FRENCH, "1234567890", "!@#$%^&*()"])
def test_the_top_row_gives_digits_on_any_layout_and_with_shift(mac, characters):
    assert "".join(map(mac.key_down, TOP_ROW, characters)) == "1234567890"


def test_latin_letters_go_by_character_and_others_by_position(mac):
    french_a, french_comma, russian_s, french_u_grave = (12, "a"), (46, ","), (1, "ы"), (39, "ù")
    names = [mac.key_down(*key) for key in (french_a, french_comma, russian_s, french_u_grave)]
    assert names == ["a", "comma", "s", "unknown"]


def quit_event(**attributes):
    known = {int.from_bytes(f"{name}?".encode()): value for name, value in attributes.items()}
    return SimpleNamespace(attributeDescriptorForKeyword_=known.get)


@pytest.mark.parametrize("apple_event", [None, quit_event()], ids=["Command+Q", "the Dock"])
def test_quitting_closes_the_window_and_leaves_the_process_to_save(mac, apple_event):
    assert not mac.is_ended_by(apple_event)
    assert mac.events == [("on_close",)]


def test_a_log_out_is_not_stopped(mac):
    assert mac.is_ended_by(quit_event(why="rlgo"))
