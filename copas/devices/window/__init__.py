"""The window: it takes keys, and shows in large type what has been said."""

import os
import sys

import pyglet

# Before any other part of pyglet loads. A shadow window would need a display, and costs time.
pyglet.options["shadow_window"] = False
pyglet.options["debug_gl"] = False
if sys.platform != "darwin":  # Which scales every window by itself.
    pyglet.options["dpi_scaling"] = "scaled"
# pyglet would load this large picture library for text, which does not use it.
sys.modules["pyglet.image.codecs.gdkpixbuf2"] = None  # type: ignore[assignment]
# Where Mesa draws without a graphics card, optimising shaders costs more than text could gain.
os.environ.setdefault("GALLIVM_PERF", "nopt")
