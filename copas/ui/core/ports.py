"""What the interface needs from the outside world."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Output(Protocol):
    """A voice, a display and speakers. Every call but `examine` returns at once."""

    def say(self, speech: str, braille: str, *, language: str, interrupt: bool) -> None: ...

    def stop_speech(self) -> None: ...

    def play(self, cue: str, pan: float, volume: float) -> None: ...

    def examine(self) -> Sequence[str]:
        """What was found of the voice, braille, audio and window, and how to mend it."""


class Clipboard:
    """The clipboard of a terminal, which copies and pastes by itself. A window has a real one."""

    def copy(self, text: str) -> bool:
        return False

    def paste(self, then: Callable[[str], None]) -> None:
        then("")
