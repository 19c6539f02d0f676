"""Runs the interface and the table on one thread, from timers and from posted actions.

Screens, channels and the table are used only on that thread, so they need no locks, and none of
them may block. Whatever is slow has another thread: the bots, speech, audio, saving, the network
and the transcript. Those threads hand their results back with `post` and their errors with
`report_error`. An error is logged and spoken, and the game goes on.

The scheduler has no loop of its own. The window or the terminal calls `run_due` from its loop, and
tests call it with a clock that they move by hand. `copas/ui_priority.py` explains how computing
threads are kept from delaying this one.
"""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import NamedTuple, NoReturn, TypeVar

from copas.ui_priority import postpone_idle_work

T = TypeVar("T")
Action = Callable[[], None]


class _TimerEntry(NamedTuple):
    time: float
    action: Action
    is_upkeep: bool


class Scheduler:
    """Holds the timers and the posted actions, for an event loop that runs elsewhere.

    That loop calls `run_due`, and sets `wake` to a function that ends its wait early.
    """

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self.wake: Action = lambda: None
        self.on_idle: Action = lambda: None  # Called each time that the loop becomes idle.
        self.stopped = False
        self._on_error = on_error
        self._posted: deque[Action] = deque()
        self._timers: dict[object, _TimerEntry] = {}  # There are too few to need a heap.
        self._background_jobs = 0
        self._has_run_since_idle = False

    @property
    def is_idle(self) -> bool:
        """Whether nothing more will happen without a key."""
        is_waiting = any(not entry.is_upkeep for entry in self._timers.values())
        return not (self._posted or self._background_jobs or is_waiting)

    def now(self) -> float:
        return time.perf_counter()

    def call_later(
        self, delay: float, action: Action, *, is_upkeep: bool = False
    ) -> Callable[[], object]:
        """Runs `action` after `delay` seconds. Returns a function that cancels it.

        An upkeep timer, such as the one that refreshes braille, tells the player nothing new. So
        the scheduler counts as idle while it waits.
        """
        self._timers[timer := object()] = _TimerEntry(self.now() + delay, action, is_upkeep)
        return partial(self._timers.pop, timer, None)

    def post(self, action: Action) -> None:
        """Queues an action for the scheduler's thread. Any thread may call this."""
        self._posted.append(action)
        self.wake()

    def report_error(self, error: Exception) -> None:
        """Passes an error to `on_error`. Any thread may call this."""
        self.post(partial(self._on_error, error))

    def run_in_background(
        self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]
    ) -> None:
        """Runs `work` on a new thread, and then `done` on the scheduler's thread.

        `done` is given a function that returns the work's result, or raises its error.
        """

        def finish(outcome: Callable[[], T]) -> None:
            self._background_jobs -= 1
            done(outcome)

        def run() -> None:
            try:
                result = work()
            except Exception as error:
                self.post(partial(finish, partial(_raise, error)))
            else:
                self.post(partial(finish, lambda: result))

        self._background_jobs += 1
        self.spawn(run)

    def spawn(self, run: Action) -> None:
        """Starts a thread. Tests override this to run the work by hand."""
        Thread(target=run, daemon=True).start()

    def stop(self) -> None:
        """Ends the loop after the action under way. Any thread may call this."""
        self.stopped = True
        self.wake()

    def run(self, action: Action) -> None:
        """Runs an action now. If it fails, the error is reported and the game goes on."""
        if not self.stopped:
            postpone_idle_work()
            self._has_run_since_idle = True
            try:
                action()
            except Exception as error:
                self._on_error(error)

    def run_due(self) -> float | None:
        """Runs what is due. Returns the seconds until more is due, or None if no timer is set."""
        for _ in range(len(self._posted)):
            self.run(self._posted.popleft())
        now = self.now()
        for timer, entry in sorted(self._timers.items(), key=lambda each: each[1].time):
            if entry.time <= now and timer in self._timers:  # An earlier one may have cancelled it.
                del self._timers[timer]
                self.run(entry.action)
        if self._posted or self.stopped:
            return 0.0
        if self._has_run_since_idle and self.is_idle:
            self._has_run_since_idle = False
            self.on_idle()
        return min(
            (max(0.0, entry.time - self.now()) for entry in self._timers.values()), default=None
        )


class Timer:
    """Holds at most one pending action. Starting it again replaces the earlier one."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.cancel: Callable[[], object] = lambda: None

    def start(self, delay: float, action: Action, *, is_upkeep: bool = False) -> None:
        self.cancel()
        self.cancel = self._scheduler.call_later(delay, action, is_upkeep=is_upkeep)


def _raise(error: Exception) -> NoReturn:
    raise error
