"""Declares how the coach's slow work is handed to a server, for a visitor in a browser."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class CoachRefusal(Exception):
    """Raised for work that the server will not do now. `message` is the ID of the reason."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class RemoteCoach(Protocol):
    """Runs work that can be pickled, perhaps in another process, and then `done` on this thread.

    `done` is given a function that returns the result or raises, perhaps a `CoachRefusal`. That
    is also the answer to work that was still waiting when the same player asked for more.
    """

    def __call__(self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]) -> None: ...
