"""Runs the game's window, which takes the keys and shows in large type what has been said.

`key_window.py` opens the window, and `event_loop.py` runs the scheduler inside pyglet's loop. Keys
go through the platform's module and `key_handler.py` to `App`. For drawing, the top screen gives a
`Picture`. `rows.py` and `table_rows.py` turn it into rows of text, `layout.py` wraps those,
`panes.py` scrolls them, `renderer.py` draws them, and `painter.py` decides when. A click or a turn
of the wheel runs the same commands as a key. On Windows, a text field and a document are native
controls instead, which start at `win32_controls.py`.

pyglet is pinned to one version, because Copas relies on parts that it does not promise. `x11.py`,
`win32.py`, `cocoa_window.py`, `clipboard.py`, `key_window.py` and `../audio_driver.py` each say
which. Check them all before an upgrade.
"""

import os
import sys

import pyglet

# These must be set before any other part of pyglet loads. A shadow window would need a display, and
# costs time.
pyglet.options["shadow_window"] = False
pyglet.options["debug_gl"] = False
if sys.platform != "darwin":  # macOS scales every window by itself.
    pyglet.options["dpi_scaling"] = "scaled"
# pyglet would load this large picture library for text, which does not use it.
sys.modules["pyglet.image.codecs.gdkpixbuf2"] = None  # type: ignore[assignment]
# Where Mesa draws without a graphics card, optimising shaders costs more than text could gain.
os.environ.setdefault("GALLIVM_PERF", "nopt")
