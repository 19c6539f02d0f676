"""The one thread on which the game runs: timers, and work handed over by other threads."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import NoReturn, TypeVar

from copas.ui_priority import hold_chores

T = TypeVar("T")
Action = Callable[[], None]


class Scheduler:
    """An event loop. Whoever drives it calls `run_due`, and sets `wake` to be roused."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self.wake: Action = lambda: None
        self.stopped = False
        self._on_error = on_error
        self._posted: deque[Action] = deque()
        self._timers: dict[object, tuple[float, Action]] = {}  # Few, so they need no order.
        self._working = 0

    @property
    def idle(self) -> bool:
        """Whether nothing more will happen without a key."""
        return not (self._posted or self._timers or self._working)

    def now(self) -> float:
        return time.perf_counter()

    def later(self, delay: float, action: Action) -> Callable[[], object]:
        """Returns what cancels it."""
        self._timers[timer := object()] = self.now() + delay, action
        return partial(self._timers.pop, timer, None)

    def post(self, action: Action) -> None:
        """Safe from any thread."""
        self._posted.append(action)
        self.wake()

    def report(self, error: Exception) -> None:
        """Safe from any thread."""
        self.post(partial(self._on_error, error))

    def background(self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]) -> None:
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
            hold_chores()
            try:
                action()
            except Exception as error:
                self._on_error(error)

    def run_due(self) -> float | None:
        """Returns the seconds until something more is due, or None if nothing is."""
        for _ in range(len(self._posted)):
            self.run(self._posted.popleft())
        now = self.now()
        for timer, (due, action) in sorted(self._timers.items(), key=lambda each: each[1][0]):
            if due <= now and timer in self._timers:  # An earlier one may have cancelled it.
                del self._timers[timer]
                self.run(action)
        if self._posted or self.stopped:
            return 0.0
        return min((max(0.0, due - self.now()) for due, _ in self._timers.values()), default=None)


class Timer:
    """One pending action at most: starting it again replaces the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.cancel: Callable[[], object] = lambda: None

    def start(self, delay: float, action: Action) -> None:
        self.cancel()
        self.cancel = self._scheduler.later(delay, action)


def _raise(error: Exception) -> NoReturn:
    raise error
