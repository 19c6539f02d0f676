"""Runs computer players in low-priority processes, so that they never delay the server's loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import replace
from threading import Thread

from copas.bots.levels import MoveRequest
from copas.coach.hints import preload_networks
from copas.rules.cards import Card
from copas.table.table import MoveChooser

_MAX_SEARCH_PROCESSES = 4
# For each search process. With a longer queue, an expert plays the hard level's move instead.
_SEARCHES_WAITING = 2


class _Pool:
    """A pool of worker processes at one priority, with a count of its unfinished jobs."""

    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self.busy = 0
        self._niceness = niceness
        self._executor = self._start_executor()

    def submit(
        self, work: MoveChooser, done: Callable[[MoveChooser], None], tries: int = 2
    ) -> None:
        """Runs a job. If a worker has died, the pool is replaced and the job is run again."""

        def finished(future: asyncio.Future[tuple[Card, ...]]) -> None:
            self.busy -= 1
            if future.cancelled():
                return
            if isinstance(future.exception(), BrokenExecutor) and tries > 1:
                self.submit(work, done, tries - 1)
            else:
                done(future.result)

        try:
            submitted = self._executor.submit(work)
        except BrokenExecutor:
            self._executor = self._start_executor()
            submitted = self._executor.submit(work)
        self.busy += 1
        asyncio.wrap_future(submitted).add_done_callback(finished)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _start_executor(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        executor = ProcessPoolExecutor(self.size, context, _init_worker, (self._niceness,))
        for _ in range(self.size):
            executor.submit(int)  # Starts a process now, not in the middle of a game.
        return executor


class BotPool:
    """Runs the bots' moves for `copas serve`. An expert's slow search has a pool of its own.

    Any work that is not a move, such as a visitor's hint, goes to that pool too.
    """

    def __init__(self) -> None:
        self._quick_pool = _Pool(1, niceness=2)
        self._search_pool = _Pool(min(_MAX_SEARCH_PROCESSES, max(1, (os.cpu_count() or 1) - 1)), 19)

    def __call__(self, work: MoveChooser, done: Callable[[MoveChooser], None]) -> None:
        search_pool = self._search_pool
        if not isinstance(work, MoveRequest):
            search_pool.submit(work, done)
        elif work.level != "expert":
            self._quick_pool.submit(work, done)
        elif search_pool.busy < search_pool.size * (1 + _SEARCHES_WAITING):
            search_pool.submit(work, done)
        else:
            self._quick_pool.submit(replace(work, level="hard"), done)

    def close(self) -> None:
        self._quick_pool.close()
        self._search_pool.close()


def _init_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    Thread(target=_exit_with_parent, daemon=True).start()
    preload_networks()


def _exit_with_parent() -> None:
    """Exits when the parent does, since a server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
