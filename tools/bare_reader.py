"""The Wine benchmark's yardstick: a bare window that calls accessible_output2 at each key."""

import sys

sys.modules["_wmi"] = None  # As in Copas.

import pyglet  # noqa: E402
from accessible_output2.outputs.auto import Auto  # noqa: E402

pyglet.options["shadow_window"] = False
window = pyglet.window.Window(720, 420, caption="Copas")
output = Auto().get_first_available_output()


def speak(*_: object) -> bool:
    output.speak("One line", interrupt=True)
    return True


window.push_handlers(on_key_press=speak)
speak()
pyglet.app.run(None)
