"""What the interface needs from the outside world."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from copas.narration.cues import Cue, SoundRoute


class SpeechOutcome(Enum):
    """What became of a line's speech."""

    SPOKEN = auto()  # To its end.
    CUT = auto()
    OVER = auto()  # One of those two, and the voice cannot tell which.
    UNTIMED = auto()  # It was handed over, and nothing will tell of its end.


class OutputCapabilities(NamedTuple):
    """How an output behaves. The defaults are those of printed lines."""

    speaks: bool = False
    keys_cut: bool = False  # Any key but Shift silences it, before the game sees that key.
    shift_pauses: bool = False
    shift_cuts: bool = False
    braille_fades: bool = False  # A message leaves the display after a few seconds.
    resends_held_keys: bool = False  # As fresh presses.


class Output(Protocol):
    """A voice, a display and speakers. Every call but `diagnose` returns at once."""

    @property
    def capabilities(self) -> OutputCapabilities: ...

    @property
    def is_audible(self) -> bool:
        """Whether there is a device for the cues."""

    def say(
        self,
        speech: str,
        braille: str,
        *,
        language: str,
        interrupt: bool,
        on_end: Callable[[SpeechOutcome], None],
    ) -> None:
        """Either text may be empty. `on_end` is called later, on the game's thread, if at all."""

    def stop_speech(self) -> None: ...

    def expect_pause(self, is_paused: bool) -> None:
        """While this is so, a silence of the voice is not the end of its line."""

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> None: ...

    def log(self, kind: str, text: str = "") -> None:
        """Adds an entry to the transcript, if one is kept."""

    def diagnose(self) -> Sequence[str]:
        """What was found of the voice, braille, audio and window, and how to mend it."""


class Clipboard:
    """The clipboard of a terminal, which copies and pastes by itself. A window has a real one."""

    def copy(self, text: str) -> bool:
        return False

    def paste(self, then: Callable[[str], None]) -> None:
        then("")
