"""The one thread on which the game runs: timers, and work handed over by other threads."""

import heapq
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from threading import Thread
from typing import NoReturn, TypeVar

T = TypeVar("T")
Action = Callable[[], None]


class Loop:
    """An event loop. Whoever drives it calls `run_due`, and sets `wake` to be roused."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self.wake: Action = lambda: None
        self.stopped = False
        self._on_error = on_error
        self._posted: deque[Action] = deque()
        self._timers: list[tuple[float, int]] = []
        self._timed: dict[int, Action] = {}
        self._timer_ids = count()
        self._working = 0

    @property
    def idle(self) -> bool:
        """Whether nothing more will happen without a key."""
        return not (self._posted or self._timed or self._working)

    def now(self) -> float:
        return time.perf_counter()

    def later(self, delay: float, action: Action) -> Action:
        timer = next(self._timer_ids)
        self._timed[timer] = action
        heapq.heappush(self._timers, (self.now() + delay, timer))
        return partial(self._cancel, timer)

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
            try:
                action()
            except Exception as error:
                self._on_error(error)

    def run_due(self) -> float | None:
        """Returns the seconds until something more is due, or None if nothing is."""
        for _ in range(len(self._posted)):
            self.run(self._posted.popleft())
        now = self.now()
        while self._timers and (self._timers[0][0] <= now or self._timers[0][1] not in self._timed):
            if action := self._timed.pop(heapq.heappop(self._timers)[1], None):
                self.run(action)
        if self._posted or self.stopped:
            return 0.0
        return max(0.0, self._timers[0][0] - self.now()) if self._timers else None

    def _cancel(self, timer: int) -> None:
        self._timed.pop(timer, None)


def _raise(error: Exception) -> NoReturn:
    raise error
