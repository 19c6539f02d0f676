"""What the speech thread asks of each platform's way of speaking."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from copas.ui.core.ports import OutputCapabilities, SpeechOutcome

FINISH_SECONDS = 60.0  # The longest wait for last words, as the game closes.


@dataclass(frozen=True, slots=True)
class Utterance:
    """A line. With no speech it leaves the voice alone, and with no braille the display."""

    speech: str
    braille: str
    language: str
    interrupt: bool = False
    output: str = "auto"
    rate: int = 0  # From -10 to 10, around the system voice's own speed.
    # For any thread. Only the first call counts, and a voice that hangs may make none.
    on_end: Callable[[SpeechOutcome], None] = lambda outcome: None
    # For any thread. Whether the game saw a Shift that may have paused the screen reader.
    is_paused: Callable[[], bool] = lambda: False


class Delivery(NamedTuple):
    """How an utterance was delivered."""

    voice: str  # A screen reader's name as an output, or "system".
    brailled: bool = False
    lacks_language: bool = False
    reports_end: bool = False  # Whether the voice will call the utterance's `on_end`.
    capabilities: OutputCapabilities = OutputCapabilities(speaks=True)
    problem: str = ""  # The message that says why a screen reader that runs did not take it.
    braille_advice: str = ""  # The ID of a message about settings that braille depends on.

    def is_by(self, output: str) -> bool:
        return output in ("auto", self.voice) or (output == "braille" and self.brailled)


class NoVoice(Exception):
    """The lack of any voice. Its argument names the message that says why, and how to get one."""


class Voice(Protocol):
    def say(self, utterance: Utterance) -> Delivery:
        """Raises NoVoice if nothing can speak now. A later call tries afresh."""

    def stop(self) -> None: ...

    def finish(self) -> None:
        """Wait for whatever would be cut off by the end of the process."""


def to_single_line(text: str) -> str:
    """With no control characters or line ends, which a voice or its protocol might obey."""
    barred = ("Cc", "Cs", "Zl", "Zp")
    return "".join(" " if unicodedata.category(c) in barred else c for c in text)
