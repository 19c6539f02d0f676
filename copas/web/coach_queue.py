"""Queues the hints and reviews that visitors ask for, so that they cannot crowd out the games."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, NoReturn, TypeVar

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.ui.core.remote_coach import CoachRefusal

T = TypeVar("T")

# It is the server's `BackgroundRunner`, which runs any work that can be pickled.
Runner = Callable[[Callable[[], Any], Callable[[Callable[[], Any]], None]], None]


class _Job(NamedTuple):
    work: Callable[[], Any]
    done: Callable[[Callable[[], Any]], None]


class CoachQueue:
    """Runs the coach's work for all of a server's visitors, one job at a time and in turn.

    Each visitor has at most one job waiting, which their next question replaces.
    """

    def __init__(self, run: Runner) -> None:
        self._run = run
        self._waiting: dict[object, _Job] = {}
        self._is_busy = False

    def submit(self, asker: object, job: _Job) -> bool:
        """Queues a job, or returns False if too many are waiting."""
        if asker not in self._waiting and len(self._waiting) >= limits.MAX_COACH_WAITING:
            return False
        if replaced := self._waiting.get(asker):
            replaced.done(partial(_refuse, "loading-cancelled"))
        self._waiting[asker] = job
        self._start_next()
        return True

    def cancel(self, asker: object) -> None:
        self._waiting.pop(asker, None)

    def _start_next(self) -> None:
        if self._waiting and not self._is_busy:
            job = self._waiting.pop(next(iter(self._waiting)))
            self._is_busy = True
            self._run(job.work, partial(self._finish, job))

    def _finish(self, job: _Job, outcome: Callable[[], Any]) -> None:
        self._is_busy = False
        job.done(outcome)
        self._start_next()


class VisitorCoach:
    """One visitor's `RemoteCoach`. `post` runs an action on their scheduler."""

    def __init__(self, queue: CoachQueue, post: Callable[[Callable[[], None]], None]) -> None:
        self._queue = queue
        self._post = post
        self._questions = TokenBucket(limits.COACH_QUESTIONS)

    def __call__(self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]) -> None:
        def answer(outcome: Callable[[], T]) -> None:
            self._post(partial(done, outcome))

        if not self._questions.take():
            answer(partial(_refuse, "visitor-coach-too-fast"))
        elif not self._queue.submit(self, _Job(work, answer)):
            answer(partial(_refuse, "visitor-coach-busy"))

    def close(self) -> None:
        self._queue.cancel(self)


def _refuse(message: str) -> NoReturn:
    raise CoachRefusal(message)
