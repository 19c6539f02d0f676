"""Declares what the interface needs from the outside world. `cli` and `devices` provide it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

from copas.narration.cues import Cue, SoundRoute

# Shows a page in the player's browser, and returns whether one has taken it. It blocks.
OpenInBrowser = Callable[[Path], bool]


class SpeechOutcome(Enum):
    """How the speaking of a line ended, as far as the voice can tell."""

    SPOKEN = auto()  # It was spoken to its end.
    CUT = auto()  # It was interrupted.
    OVER = auto()  # It was either spoken or cut, and the voice cannot tell which.
    UNTIMED = auto()  # The voice took it, but will never report its end.


class OutputCapabilities(NamedTuple):
    """What an output can do, and how it reacts to keys. The defaults describe printed text."""

    speaks: bool = False
    is_screen_reader: bool = False  # It is one, speaking or not, or one runs beside it.
    keys_cut: bool = False  # Any key but Shift silences it, even one that the game ignores.
    shift_pauses: bool = False  # As in NVDA.
    shift_cuts: bool = False  # As in Orca.
    braille_fades: bool = False  # A message leaves the display after a few seconds.
    resends_held_keys: bool = False  # A held key's repeats arrive as new presses, as with JAWS.
    # A screen reader itself reads whatever has the focus, as on a page, so Copas does not say it.
    reads_focus: bool = False
    queues_lines: bool = False  # A line that comes early waits its turn, as in a live region.
    has_buttons: bool = False  # It shows the picture's buttons, and may have no keyboard.


class Output(Protocol):
    """The voice, the braille display and the cues. Every call but `diagnose` returns at once."""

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
        """Speaks one text and brailles the other. Either may be empty.

        `on_end` is called later, on the interface's thread, or never if the voice hangs.
        """

    def stop_speech(self) -> None: ...

    def expect_pause(self, is_paused: bool) -> None:
        """Says whether Shift may have paused the voice, so that silence is not taken for an end."""

    def play(self, cue: Cue, route: SoundRoute, volume: float) -> None: ...

    def log(self, kind: str, text: str = "") -> None:
        """Adds an entry to the transcript, if one is kept."""

    def diagnose(self) -> Sequence[str]:
        """Returns what was found of the voice, braille, audio and window, with advice. Blocks."""


class Clipboard:
    """A clipboard that does nothing, for terminals, which have their own.

    The window uses a subclass.
    """

    def copy(self, text: str, then: Callable[[], None]) -> bool:
        """Calls `then` once the text is in the clipboard, now or later.

        It returns False if it cannot copy. A failure that comes later is told by the device itself.
        """
        return False

    def paste(self, then: Callable[[str], None]) -> None:
        """Calls `then` with the clipboard's text, now or later."""
        then("")
