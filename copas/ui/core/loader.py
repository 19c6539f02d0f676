"""Runs slow work, such as reading files, in the background so that no key is blocked."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from copas.narration.cues import Cue
from copas.storage.game_store import GameInUse
from copas.storage.os_errors import file_error_cause
from copas.ui.core.awaited_job import AwaitedJob
from copas.ui.core.scheduler import Scheduler, Timer
from copas.ui.core.speaker import Speaker

T = TypeVar("T")

_SAY_LOADING_AFTER = 0.25
_SAY_PROGRESS_EVERY = 4.0


class Loader:
    """Runs background work whose result answers a key, and says "loading" if it is slow.

    A job is cancelled when another starts, or when the player moves to another screen. A file
    error is spoken as a refusal.
    """

    def __init__(self, speaker: Speaker, scheduler: Scheduler) -> None:
        self._speaker = speaker
        self._scheduler = scheduler
        say_loading = partial(speaker.say_message, "loading")
        self._awaited = AwaitedJob(scheduler, _SAY_LOADING_AFTER, say_loading)
        self._may_cancel = False

    def load(
        self,
        work: Callable[[], T],
        then: Callable[[T], None],
        if_dropped: Callable[[T], None] = lambda result: None,
    ) -> None:
        """Runs `work` and passes its result to `then`, or to `if_dropped` if it was cancelled."""
        self._run(self._begin(), work, partial(self._answer, then), if_dropped)

    def run_to_completion(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Runs work that changes something, and calls `then` wherever the player has gone."""
        self.load(work, then, then)
        self._may_cancel = False

    def load_each(self, steps: Sequence[Callable[[], T]], then: Callable[[list[T]], None]) -> None:
        """Runs long work step by step, speaking its progress. Cancelling skips the later steps."""
        job = self._begin()

        def run_next(results: list[T], progress_said_at: float) -> None:
            if len(results) == len(steps):
                self._answer(then, results)
                return
            if (now := self._scheduler.now()) - progress_said_at >= _SAY_PROGRESS_EVERY:
                self._speaker.say_message(
                    "loading-progress", percent=100 * len(results) // len(steps)
                )
                progress_said_at = now
            self._run(
                job,
                steps[len(results)],
                lambda found: run_next([*results, found], progress_said_at),
            )

        run_next([], self._scheduler.now())

    def load_best(
        self,
        estimates: Callable[[], Iterable[T]],
        default: T,
        seconds: float,
        then: Callable[[T], None],
    ) -> None:
        """Passes the last of some ever better estimates to `then`, or the best after `seconds`.

        So a file that is locked, or that cannot be read, costs only accuracy.
        """
        job, best, deadline = self._begin(), default, Timer(self._scheduler)

        def improve() -> None:
            nonlocal best
            with suppress(OSError):
                for estimate in estimates():
                    best = estimate
                    if not self._awaited.is_current(job):
                        return

        def finish(nothing: None = None) -> None:
            deadline.cancel()
            if self._awaited.is_current(job):
                self._answer(then, best)

        deadline.start(seconds, finish)
        self._run(job, improve, finish, finish)

    @property
    def is_loading(self) -> bool:
        return self._awaited.is_waiting

    def cancel(self) -> None:
        if self._awaited.is_waiting and self._may_cancel:
            self._awaited.end()
            self._speaker.notify(self._speaker.language("loading-cancelled"))

    def _begin(self) -> object:
        self._may_cancel = True
        return self._awaited.begin()

    def _run(
        self,
        job: object,
        work: Callable[[], T],
        then: Callable[[T], None],
        if_dropped: Callable[[T], None] = lambda result: None,
    ) -> None:
        def done(outcome: Callable[[], T]) -> None:
            try:
                result = outcome()
            except Exception as error:
                if self._awaited.is_current(job):
                    self._awaited.end()
                if isinstance(error, GameInUse):
                    self._speaker.say_message("game-in-use", Cue.REFUSAL)
                elif isinstance(error, OSError):
                    why = self._speaker.language(file_error_cause(error))
                    self._speaker.say_message("cannot-do", Cue.REFUSAL, cause=why)
                else:
                    raise
            else:
                (then if self._awaited.is_current(job) else if_dropped)(result)

        self._scheduler.run_in_background(work, done)

    def _answer(self, then: Callable[[T], None], result: T) -> None:
        self._awaited.end()
        with self._speaker.answering(is_late=True):
            then(result)
