"""Lets the window's thread have Python to itself while it has something to do.

It lets go of Python at every call to the system, and a drawing makes hundreds. Each time, a
thinking thread would keep it for a whole turn, and a key would wait for them all.
"""

from threading import Event

_MOST_WAITED = 0.05  # So that a window that never rests cannot stop the thinking.
_is_free = Event()
_is_free.set()


def claim(claimed: bool) -> None:
    if claimed:
        _is_free.clear()
    else:
        _is_free.set()


def give_way() -> None:
    """For long work on another thread, to call every fraction of a millisecond."""
    if not _is_free.is_set():
        _is_free.wait(_MOST_WAITED)
