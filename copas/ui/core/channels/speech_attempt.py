"""Records what is known about one attempt to speak a line."""

from dataclasses import dataclass
from math import inf

from copas.ui.core.channels.line import Line
from copas.ui.core.channels.speech_timing import SpeechTiming
from copas.ui.core.ports import SpeechOutcome

_CHORD_SECONDS = 1.5  # The longest time from a screen reader's modifier to the next key.


@dataclass(eq=False, slots=True)
class SpeechAttempt:
    """One sending of a line to the voice. A line that is said again gets a new attempt."""

    line: Line
    started: float
    due: float  # When it counts as ended or, if it is cut, when the line is queued again.
    is_cut: bool = False  # The line will be said again, unless the key's answer drops it.
    was_paused: bool = False
    outcome: SpeechOutcome | None = None  # As the voice reported it.
    ended: float = inf  # When the voice reported it.

    @property
    def is_timed(self) -> bool:
        """Whether its true duration is known: the voice reported its end, and it was not paused."""
        return self.outcome in (SpeechOutcome.SPOKEN, SpeechOutcome.OVER) and not self.was_paused

    def was_cut_before(self, pressed_at: float, timing: SpeechTiming) -> bool:
        """Returns whether the screen reader's own modifier, such as Insert, seems to have cut it.

        The game never sees that key. It infers it when the line ended too soon to have been spoken
        whole, just before a Control or Shift that went down at `pressed_at`.
        """
        if self.outcome is not SpeechOutcome.OVER or pressed_at > self.ended + _CHORD_SECONDS:
            return False
        return self.ended - self.started < timing.shortest_duration(self.line.sent_speech)
