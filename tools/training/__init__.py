"""Trains the networks of the hard and expert levels. See docs/training.md."""

import copas.bots.learned  # noqa: F401 - It keeps NumPy to one thread, if it loads first.
