"""The one thread on which the game runs: timers, and work handed over by other threads."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import NamedTuple, NoReturn, TypeVar

from copas.ui_priority import postpone_idle_work

T = TypeVar("T")
Action = Callable[[], None]


class _Due(NamedTuple):
    time: float
    action: Action
    is_upkeep: bool


class Scheduler:
    """An event loop. Whoever drives it calls `run_due`, and sets `wake` to be roused."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self.wake: Action = lambda: None
        self.on_idle: Action = lambda: None  # Called each time that the loop becomes idle.
        self.stopped = False
        self._on_error = on_error
        self._posted: deque[Action] = deque()
        self._timers: dict[object, _Due] = {}  # Few, so they need no order.
        self._working = 0
        self._has_run = False  # Since it was last idle.

    @property
    def is_idle(self) -> bool:
        """Whether nothing more will happen without a key."""
        is_waiting = any(not due.is_upkeep for due in self._timers.values())
        return not (self._posted or self._working or is_waiting)

    def now(self) -> float:
        return time.perf_counter()

    def call_later(
        self, delay: float, action: Action, *, is_upkeep: bool = False
    ) -> Callable[[], object]:
        """Returns what cancels it. Upkeep tells the player nothing new, so the loop stays idle."""
        self._timers[timer := object()] = _Due(self.now() + delay, action, is_upkeep)
        return partial(self._timers.pop, timer, None)

    def post(self, action: Action) -> None:
        """Safe from any thread."""
        self._posted.append(action)
        self.wake()

    def report_error(self, error: Exception) -> None:
        """Safe from any thread."""
        self.post(partial(self._on_error, error))

    def run_in_background(
        self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]
    ) -> None:
        def finish(outcome: Callable[[], T]) -> None:
            self._working -= 1
            done(outcome)

        def run() -> None:
            try:
                result = work()
            except Exception as error:
                self.post(partial(finish, partial(_raise, error)))
            else:
                self.post(partial(finish, lambda: result))

        self._working += 1
        self.spawn(run)

    def spawn(self, run: Action) -> None:
        """Starts background work. A test overrides it to run the work by hand."""
        Thread(target=run, daemon=True).start()

    def stop(self) -> None:
        """Safe from any thread. The action under way is finished first."""
        self.stopped = True
        self.wake()

    def run(self, action: Action) -> None:
        """Run an action now. Its failure is reported, and the game goes on."""
        if not self.stopped:
            postpone_idle_work()
            self._has_run = True
            try:
                action()
            except Exception as error:
                self._on_error(error)

    def run_due(self) -> float | None:
        """Returns the seconds until something more is due, or None if nothing is."""
        for _ in range(len(self._posted)):
            self.run(self._posted.popleft())
        now = self.now()
        for timer, due in sorted(self._timers.items(), key=lambda each: each[1].time):
            if due.time <= now and timer in self._timers:  # An earlier one may have cancelled it.
                del self._timers[timer]
                self.run(due.action)
        if self._posted or self.stopped:
            return 0.0
        if self._has_run and self.is_idle:
            self._has_run = False
            self.on_idle()
        return min((max(0.0, due.time - self.now()) for due in self._timers.values()), default=None)


class Timer:
    """One pending action at most: starting it again replaces the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.cancel: Callable[[], object] = lambda: None

    def start(self, delay: float, action: Action, *, is_upkeep: bool = False) -> None:
        self.cancel()
        self.cancel = self._scheduler.call_later(delay, action, is_upkeep=is_upkeep)


def _raise(error: Exception) -> NoReturn:
    raise error
