"""The window: it takes keys, and shows in large type what has been said."""

import pyglet

# Before any other part of pyglet loads. A shadow window would need a display, and costs time.
pyglet.options["shadow_window"] = False
pyglet.options["debug_gl"] = False
