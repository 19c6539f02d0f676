"""Declares what the speech thread asks of a voice, and what the voice answers."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from copas.ui.core.ports import OutputCapabilities, SpeechOutcome

FINISH_SECONDS = 60.0  # The longest wait for last words, as the game closes.


@dataclass(frozen=True, slots=True)
class Utterance:
    """One line for a voice. Empty speech leaves the voice alone, and empty braille the display."""

    speech: str
    braille: str
    language: str
    interrupt: bool = False
    output: str = "auto"  # The player's `output` setting.
    rate: int = 0  # From -10 to 10, around the system voice's own speed.
    # Any thread may call it. Only the first call counts, and a voice that hangs may make none.
    on_end: Callable[[SpeechOutcome], None] = lambda outcome: None
    # Any thread may ask it whether the game saw a Shift that may have paused the screen reader.
    is_paused: Callable[[], bool] = lambda: False


class Delivery(NamedTuple):
    """Says which voice took an utterance, and what that voice can do."""

    voice: str  # A screen reader's name as in the `output` setting, or "system".
    brailled: bool = False
    lacks_language: bool = False  # No voice for the utterance's language is installed.
    reports_end: bool = False  # Whether the voice will call the utterance's `on_end`.
    capabilities: OutputCapabilities = OutputCapabilities(speaks=True)
    problem: str = ""  # The ID of a message on why a running screen reader did not take it.
    braille_advice: str = ""  # The ID of a message about settings that braille depends on.

    def satisfies(self, output: str) -> bool:
        """Returns whether this is what the player's `output` setting asks for."""
        return output in ("auto", self.voice) or (output == "braille" and self.brailled)


class NoVoice(Exception):
    """Raised when nothing can speak. Its argument is the ID of a message that says what to do."""


class Voice(Protocol):
    """A platform's whole way of speaking, which may choose among several back ends."""

    def say(self, utterance: Utterance) -> Delivery:
        """Starts or queues the utterance. Raises NoVoice if nothing can speak just now."""

    def stop(self) -> None: ...

    def finish(self) -> None:
        """Waits for any speech that the end of the process would cut off."""


def to_single_line(text: str) -> str:
    """Replaces control characters and line ends, which a voice or its protocol might obey."""
    barred = ("Cc", "Cs", "Zl", "Zp")
    return "".join(" " if unicodedata.category(c) in barred else c for c in text)
