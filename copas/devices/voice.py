"""What the speech thread asks of each platform's way of speaking."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Utterance:
    speech: str
    braille: str
    language: str
    interrupt: bool


class NoVoice(Exception):
    """`message` names the text that says why, and how to get a voice."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class Voice(Protocol):
    def say(self, utterance: Utterance) -> None:
        """Raises NoVoice if nothing can speak now. A later call tries afresh."""

    def stop(self) -> None: ...

    def finish(self) -> None:
        """Wait for whatever would be cut off by the end of the process."""
