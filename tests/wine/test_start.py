"""From the start to the first words."""

import pytest

from tests.devices.processes import copas_after
from tools.rig import wait_for, whole_lines

pytestmark = pytest.mark.xdist_group("wine")

# Asks for the window's name in the middle of each long import, and makes the first words slow.
WATCH = """
import ctypes, sys, threading, time
from copas.devices.speech.readers import Readers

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

def say_first(readers, utterance, say=Readers.say):
    Readers.say = say
    time.sleep(0.5)
    needless = {"pyglet.text", "pyglet.media", "numpy", "win32api", "accessible_output2"}
    note("first words", *needless & sys.modules.keys())
    return say(readers, utterance)

sys.addaudithook(on_import)
Readers.say = say_first
"""


def test_the_window_has_its_name_while_it_loads_and_nothing_needless_loads_first(pc):
    pc.start("--lang en", copas_after(WATCH, pc.wine.python), settle=False)
    log = pc.rig.folder / "start.txt"
    wait_for(lambda: len(whole_lines(log)) == 3, "the painting to load")
    assert whole_lines(log) == ["copas.ui.app Copas", "first words", "pyglet.text Copas"]
