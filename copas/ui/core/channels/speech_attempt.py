"""This module holds what is known of one attempt to say a line."""

from dataclasses import dataclass
from math import inf

from copas.ui.core.channels.line import Line
from copas.ui.core.channels.speech_timing import SpeechTiming
from copas.ui.core.ports import SpeechOutcome

_CHORD_SECONDS = 1.5  # From the screen reader's own key to the next key of its command.


@dataclass(eq=False, slots=True)
class SpeechAttempt:
    """One attempt to say a line, from when it is sent to the voice until the next one is."""

    line: Line
    started: float
    due: float  # When it is taken to have ended or, if it is cut, when it waits again.
    is_cut: bool = False  # A key's answer may yet make the line needless.
    was_paused: bool = False
    outcome: SpeechOutcome | None = None  # As the voice reported it.
    ended: float = inf  # When the voice did so.

    @property
    def is_timed(self) -> bool:
        """Whether the voice reported its end, with no pause on the way."""
        return self.outcome in (SpeechOutcome.SPOKEN, SpeechOutcome.OVER) and not self.was_paused

    def was_cut_before(self, pressed: float, timing: SpeechTiming) -> bool:
        """Whether the screen reader's own key, which the game never sees, seems to have cut it.

        That is so if it ended too early, just before a Control or Shift that was pressed then.
        """
        if self.outcome is not SpeechOutcome.OVER or pressed > self.ended + _CHORD_SECONDS:
            return False
        return self.ended - self.started < timing.shortest_duration(self.line.sent_speech)
