"""Keeps computing threads from holding the GIL while the interface has a key to answer.

The interface runs on one thread (`ui/core/scheduler.py`). The bots, the analysis of rounds and the
placing of sounds compute on others, and all of them share Python's global interpreter lock.

The interface's thread releases the GIL at every system call, and drawing the window makes hundreds.
Each time, a computing thread takes the lock and keeps it for a whole switch interval, so a key
would wait for hundreds of intervals. `cli` sets the short `SWITCH_INTERVAL`, and this module takes
the computing threads out of the contest:

- The window's loop calls `set_ui_busy` around its work.
- Long work on another thread calls `yield_to_ui` often, and sleeps there while the loop is busy.

Work that nobody is waiting for, such as grading a finished round, runs in `run_at_idle_priority`.
There `yield_to_ui` also sleeps until the scheduler and every other computing thread have been idle
for `_IDLE_SECONDS`. So such work stops at the next key, announcement or bot's turn.

In a terminal, on a server and in the library nothing calls `set_ui_busy`, so work of normal
priority never waits.
"""

import time
from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

# How many seconds a background thread may hold the GIL while the interface waits to answer a key.
SWITCH_INTERVAL = 0.0001
_LONGEST_YIELD_SECONDS = 0.05  # So that a window that is always busy cannot stop the bots.
_IDLE_SECONDS = 0.1
_ui_is_free = Event()
_ui_is_free.set()
_has_idle_priority = ContextVar("has_idle_priority", default=False)
_last_busy = -_IDLE_SECONDS


def set_ui_busy(is_busy: bool) -> None:
    if is_busy:
        _ui_is_free.clear()
    else:
        _ui_is_free.set()


def postpone_idle_work() -> None:
    """Notes that other work is going on now, so that idle-priority work goes on waiting."""
    global _last_busy
    _last_busy = time.monotonic()


def yield_to_ui() -> None:
    """Sleeps while more urgent work runs. Long work calls it every fraction of a millisecond."""
    if _has_idle_priority.get():
        while (wait := _last_busy + _IDLE_SECONDS - time.monotonic()) > 0:
            time.sleep(wait)
    else:
        postpone_idle_work()
    if not _ui_is_free.is_set():
        _ui_is_free.wait(_LONGEST_YIELD_SECONDS)


def run_at_idle_priority(work: Callable[[], T]) -> T:
    """Runs `work` on this thread, but only while nothing else is being done.

    The work may sleep in `yield_to_ui` for any length of time, so it must hold no lock there.
    """
    token = _has_idle_priority.set(True)
    try:
        return work()
    finally:
        _has_idle_priority.reset(token)
