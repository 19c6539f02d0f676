"""Tests what the game loads and answers on Windows, between its start and its first words."""

import pytest

from testkit.logs import complete_lines
from testkit.waiting import wait_for
from tests.devices.processes import copas_after

pytestmark = pytest.mark.xdist_group("wine")

# Notes what has loaded at each step of the start. In the middle of each long import it asks for the
# window's name, and in the first it presses End. It also makes the first words slow.
WATCH = """
import ctypes, sys, threading, time
import copas.cli
from copas.devices.window.key_window import KeyWindow
from pyglet import gl

def note(*words):
    with open("start.txt", "a") as log:
        print(*words, file=log)

def loaded(*modules):
    return [*sys.modules.keys() & modules, *["OpenGL"] * bool(gl.current_context)]

def show(window, visible):
    super(KeyWindow, window).set_visible(visible)
    note("shown", *loaded("copas.rules", "copas.settings", "copas.narration", "argparse"))
    show.time = time.perf_counter()

def ask_name(module):
    user, name = ctypes.WinDLL("user32"), ctypes.create_unicode_buffer(20)
    window = user.FindWindowW(None, "Copas")
    user.SendMessageTimeoutW(window, 0x0D, 20, name, 0, 30_000, None)
    note(module, name.value)
    if module == "copas.settings.loading":
        user.PostMessageW(window, 0x100, 0x23, 1)

def on_import(event, arguments):
    module = arguments[0] if event == "import" else None
    if module in ("copas.settings.loading", "copas.ui.app", "pyglet.text"):
        (asker := threading.Thread(target=ask_name, args=[module])).start()
        asker.join()
    if module == "copas.devices.speech.windows.nvda":
        watch_voice(sys.modules["copas.devices.speech.backend_chain"].BackendChain)

def watch_voice(chain):
    def say_first(readers, utterance, say=chain.say):
        if not utterance.speech:
            note("voice prepared")
            return say(readers, utterance)
        chain.say = say
        waited = "after the title" * (time.perf_counter() - show.time >= 0.4)
        time.sleep(0.5)
        needless = loaded("pyglet.text", "pyglet.media", "numpy", "win32api", "accessible_output2")
        note("first words", waited, *needless)
        return say(readers, utterance)

    chain.say = say_first

def flip_first(window):
    del KeyWindow.flip
    pixels = ctypes.create_string_buffer(4 * 720 * 420)
    gl.glReadPixels(0, 0, 720, 420, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    note("painted", "text" if any(pixels.raw[::4]) else "nothing")

note("loaded by", type(gl.__loader__).__name__)
KeyWindow.set_visible, KeyWindow.flip = show, flip_first
sys.addaudithook(on_import)
"""


def test_the_window_shows_first_and_answers_while_only_what_the_first_words_need_loads(pc):
    (log := pc.sandbox.folder / "start.txt").unlink(missing_ok=True)
    (pc.sandbox.folder / "copas/settings.toml").write_text('lang = "en"\n')
    game = pc.sandbox.start(copas_after(WATCH, pc.wine.python))  # A shortcut gives no flags.
    try:
        wait_for(lambda: "painted" in "".join(complete_lines(log)), lambda: complete_lines(log))
    finally:
        pc.sandbox.stop(game)
    assert complete_lines(log) == [
        "loaded by _ListedLoader",
        "shown",
        "copas.settings.loading Copas",
        "copas.ui.app Copas",
        "voice prepared",
        "first words after the title",
        "pyglet.text Copas",
        "painted text",
    ]
    assert [line.split()[0] for line in pc.nvda.spoken()] == ["Main", "Quit,"]
