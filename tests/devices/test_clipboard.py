"""Tests the clipboard of Windows and macOS on a fake pyperclip. tests/wine uses the real one."""

import sys

import pytest

from copas.devices.clipboard import SystemClipboard
from testkit.player import ManualScheduler


class FakePyperclip:
    """Stands in for the module, and fails while `is_busy` is set."""

    class PyperclipException(RuntimeError):
        pass

    text, is_busy = "", False

    def copy(self, text):
        self.paste()
        self.text = text

    def paste(self):
        if self.is_busy:
            raise self.PyperclipException
        return self.text


@pytest.fixture
def system(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyperclip", system := FakePyperclip())
    return system


def test_no_key_waits_and_a_paste_never_overtakes_a_copy(system):
    loop, told = ManualScheduler(), []
    clipboard, work = SystemClipboard(loop, told.append), loop.hold_work()
    assert clipboard.copy("first", lambda: told.append("copied"))
    assert clipboard.copy("até já", lambda: told.append("copied again"))
    clipboard.paste(told.append)
    assert (system.text, told, len(work)) == ("", [], 1)
    loop.release_work()
    loop.advance(0)
    assert told == ["copied", "copied again", "até já"]


def test_a_busy_clipboard_is_reported_and_works_again_afterwards(system):
    loop, told = ManualScheduler(), []
    clipboard = SystemClipboard(loop, told.append)
    system.is_busy = True
    clipboard.copy("lost", lambda: told.append("copied"))
    clipboard.paste(told.append)
    loop.advance(0)
    assert told == ["clipboard-not-copied", "clipboard-not-pasted"]
    system.is_busy = False
    clipboard.copy("kept", lambda: told.append("copied"))
    loop.advance(0)
    assert (system.text, told[2:]) == ("kept", ["copied"])
