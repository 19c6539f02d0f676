"""A yardstick for starts under Wine: a bare window that speaks through accessible_output2."""

import sys

sys.modules["_wmi"] = None  # As in Copas.

import pyglet  # noqa: E402
from accessible_output2.outputs.auto import Auto  # noqa: E402

pyglet.options["shadow_window"] = False
window = pyglet.window.Window(720, 420, caption="Copas")
Auto().get_first_available_output().speak("One line")
pyglet.app.run(None)
