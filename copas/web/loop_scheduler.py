"""Drives a `Scheduler` from an asyncio loop, so that many apps can share one thread."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from copas.ui.core.scheduler import Action, Scheduler


class LoopScheduler(Scheduler):
    """A scheduler that runs on the event loop on which it was made.

    It calls `after_batch` each time that it has run all that is due, and for the last time once it
    has been stopped.
    """

    def __init__(self, on_error: Callable[[Exception], None], after_batch: Action) -> None:
        super().__init__(on_error)
        self.wake = self._wake
        self._after_batch = after_batch
        self._loop = asyncio.get_running_loop()
        self._loop_thread = threading.get_ident()
        self._is_awake = False  # A batch is about to run.
        self._is_finished = False
        self._has_run = False  # Something has run since the last call of `after_batch`.
        self._alarm: asyncio.TimerHandle | None = None

    def call_later(
        self, delay: float, action: Action, *, is_upkeep: bool = False
    ) -> Callable[[], object]:
        self._wake()  # The loop may be asleep until a later timer.
        return super().call_later(delay, action, is_upkeep=is_upkeep)

    def run(self, action: Action) -> None:
        self._has_run = True
        super().run(action)

    def _wake(self) -> None:
        if threading.get_ident() != self._loop_thread:
            with suppress(RuntimeError):  # Work may end after the loop has closed.
                self._loop.call_soon_threadsafe(self._wake)
        elif not (self._is_awake or self._is_finished):
            self._is_awake = True
            self._loop.call_soon(self._run_batch)

    def _run_batch(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        delay = self.run_due()
        self._is_awake = False
        if self.stopped:
            self._is_finished = True
        elif delay == 0:  # Other sessions get their turn, and then this batch goes on.
            self._wake()
            return
        elif delay is not None:
            self._alarm = self._loop.call_later(delay, self._wake)
        if self._has_run or self.stopped:
            self._has_run = False
            self._after_batch()
