"""Tests what the game loads and answers on Windows, between its start and its first words."""

import pytest

from testkit.logs import complete_lines
from tests.devices.processes import copas_after

pytestmark = pytest.mark.xdist_group("wine")

# Asks for the window's name in the middle of each long import, and makes the first words slow.
WATCH = """
import ctypes, sys, threading, time
import copas.cli
from copas.devices.speech.backend_chain import BackendChain
from copas.devices.window.key_window import KeyWindow
from pyglet import gl

def note(*words):
    with open("start.txt", "a") as log:
        print(*words, file=log)

def ask_name(module):
    user, name = ctypes.WinDLL("user32"), ctypes.create_unicode_buffer(20)
    user.SendMessageTimeoutW(user.FindWindowW(None, "Copas"), 0x0D, 20, name, 0, 30_000, None)
    note(module, name.value)

def on_import(event, arguments):
    if event == "import" and arguments[0] in ("copas.ui.app", "pyglet.text"):
        (asker := threading.Thread(target=ask_name, args=[arguments[0]])).start()
        asker.join()

def say_first(readers, utterance, say=BackendChain.say):
    BackendChain.say = say
    time.sleep(0.5)
    needless = {"pyglet.text", "pyglet.media", "numpy", "win32api", "accessible_output2"}
    note("first words", *needless & sys.modules.keys())
    return say(readers, utterance)

def flip_first(window):
    del KeyWindow.flip
    pixels = ctypes.create_string_buffer(4 * 720 * 420)
    gl.glReadPixels(0, 0, 720, 420, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    note("painted", "text" if any(pixels.raw[::4]) else "nothing")

KeyWindow.flip = flip_first
sys.addaudithook(on_import)
BackendChain.say = say_first
"""


def test_the_window_has_its_name_while_it_loads_and_nothing_needless_loads_first(pc):
    (log := pc.sandbox.folder / "start.txt").unlink(missing_ok=True)
    pc.start("--lang en", copas_after(WATCH, pc.wine.python))
    assert complete_lines(log) == [
        *("copas.ui.app Copas", "first words", "pyglet.text Copas", "painted text")
    ]
