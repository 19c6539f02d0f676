"""What the interface needs from the outside world."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Output(Protocol):
    """Every call but `examine` returns at once."""

    def say(self, speech: str, braille: str, *, language: str, interrupt: bool) -> None: ...

    def stop_speech(self) -> None: ...

    def play(self, cue: str, pan: float, volume: float) -> None: ...

    def examine(self) -> Sequence[str]:
        """What was found of the voice, braille, audio and window, and how to mend it."""


class Clipboard(Protocol):
    def copy(self, text: str) -> bool: ...

    def paste(self, then: Callable[[str], None]) -> None: ...


class NoClipboard:
    """A terminal copies and pastes by itself."""

    def copy(self, text: str) -> bool:
        return False

    def paste(self, then: Callable[[str], None]) -> None:
        then("")


class Scheduler(Protocol):
    def now(self) -> float: ...

    def later(self, delay: float, action: Callable[[], None]) -> Callable[[], None]:
        """Returns what cancels it."""

    def background(
        self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]
    ) -> None: ...

    def post(self, action: Callable[[], None]) -> None:
        """This and `report` are safe from any thread."""

    def report(self, error: Exception) -> None: ...

    def stop(self) -> None: ...


class Timer:
    """One pending action at most: starting it again replaces the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.cancel: Callable[[], None] = lambda: None

    def start(self, delay: float, action: Callable[[], None]) -> None:
        self.cancel()
        self.cancel = self._scheduler.later(delay, action)
