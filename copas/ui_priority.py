"""Lets the window's thread have Python to itself while it has something to do.

It lets go of Python at every call to the system, and a drawing makes hundreds. Each time, a
thinking thread would keep it for a whole turn, and a key would wait for them all.

A chore is work that nobody waits for. It also gives way to all other thinking.
"""

import time
from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

_MOST_WAITED = 0.05  # So that a window that never rests cannot stop the thinking.
_CHORES_WAIT = 0.1  # Seconds after anything else was done.
_is_free = Event()
_is_free.set()
_is_chore = ContextVar("is_chore", default=False)
_last_busy = -_CHORES_WAIT


def set_ui_busy(claimed: bool) -> None:
    if claimed:
        _is_free.clear()
    else:
        _is_free.set()


def postpone_idle_work() -> None:
    global _last_busy
    _last_busy = time.monotonic()


def yield_to_ui() -> None:
    """For long work on another thread, to call every fraction of a millisecond."""
    if _is_chore.get():
        while (wait := _last_busy + _CHORES_WAIT - time.monotonic()) > 0:
            time.sleep(wait)
    else:
        postpone_idle_work()
    if not _is_free.is_set():
        _is_free.wait(_MOST_WAITED)


def run_at_idle_priority(work: Callable[[], T]) -> T:
    """It may be held up for any time, so it must hold no lock where it gives way."""
    was = _is_chore.set(True)
    try:
        return work()
    finally:
        _is_chore.reset(was)
