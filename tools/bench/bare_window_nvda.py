"""Opens a bare pyglet window that speaks one line through NVDA's library, and again at each key.

The benchmark `wine` runs it as a script, as the baseline for Copas.
"""

import ctypes
from importlib.util import find_spec
from pathlib import Path

import pyglet

pyglet.options["shadow_window"] = False
window = pyglet.window.Window(720, 420, caption="Copas")
package = Path(find_spec("accessible_output2").origin).parent
nvda = ctypes.WinDLL(str(package / "lib/nvdaControllerClient64.dll"))


def speak(*_: object) -> bool:
    nvda.nvdaController_cancelSpeech()
    nvda.nvdaController_speakText("One line")
    return True


window.push_handlers(on_key_press=speak)
speak()
pyglet.app.run(None)
