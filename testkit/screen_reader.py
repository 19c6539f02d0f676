"""Models how NVDA queues, cuts and pauses speech, with the faults of the real one.

It has no clock or thread of its own. Tests drive it in memory with a manual clock, and the
stand-ins under Wine load it by path, so it imports only the standard library.
"""

import re
from collections import deque
from dataclasses import dataclass

LATENCY = 0.01  # Seconds until a line starts. One that is cancelled sooner reports nothing.
MESSAGE_SECONDS = 4.0  # How long a braille message stays.


def speaking_time(text, words_a_minute):
    """Estimates seconds from syllables and pauses, on purpose unlike the game's own estimate."""
    syllables = len(re.findall(r"[aeiouyà-ü]+", text.lower())) + 1.4 * sum(map(str.isdigit, text))
    pauses = len(re.findall("[,:;]", text)) + 1.5 * len(re.findall("[.!?] ", text))
    return (0.65 * syllables + 0.5 * pauses + 0.3) * 60 / words_a_minute


@dataclass
class SpokenLine:
    """Records one line of speech: when it was sent, started and ended."""

    text: str
    sent: float
    on_end: object  # It is called with whether the line was spoken to its end.
    started: float | None = None
    ended: float | None = None
    is_whole: bool = False


@dataclass
class BrailleMessage:
    """Records one braille message, and how long it stayed on the display."""

    text: str
    shown: float
    gone: float


class ScreenReader:
    """Speaks lines from a queue and shows braille messages, and keeps a record of both.

    `now()` gives the time. `later(seconds, action)` sets a timer, and returns what cancels it.
    `duration(text, words_a_minute)` gives the seconds that a line takes.
    """

    def __init__(self, now, later, words_a_minute=175, *, speech_off=False, duration=speaking_time):
        self.words_a_minute = words_a_minute
        self.speech_off = speech_off
        self.on_change = lambda what, line: None  # `what` is "start", "end" or "cut".
        self.lines = []
        self.messages = []
        self._duration = duration
        self._now = now
        self._later = later
        self._queue = deque()
        self._stop_timer = lambda: None
        self._due = 0.0
        self._paused_remainder = None  # While paused, the seconds to the next start or end.

    @property
    def heard(self):
        """The texts of the lines that were spoken to their end."""
        return [line.text for line in self.lines if line.is_whole]

    @property
    def showing(self):
        """The text that is on the braille display now."""
        return "".join(each.text for each in self.messages[-1:] if self._now() < each.gone)

    @property
    def is_speaking(self):
        """Like NVDA's `isSpeaking`, it is false while a line is only queued, or is paused."""
        return (
            bool(self._queue)
            and self._queue[0].started is not None
            and self._paused_remainder is None
        )

    def speak(self, text, on_end=lambda is_whole: None):
        """Queues a line. With no text, or with speech off, `on_end` is never called."""
        if self.speech_off or not text.strip():
            return
        if self._paused_remainder is not None:  # New speech throws paused speech away.
            self.cancel()
        self.lines.append(line := SpokenLine(text, self._now(), on_end))
        self._queue.append(line)
        if len(self._queue) == 1:
            self._wait(LATENCY)

    def cancel(self):
        """Empties the queue. Only a line that has started is told that it was cut."""
        self._stop_timer()
        self._paused_remainder = None
        cut, self._queue = self._queue, deque()
        if cut and cut[0].started is not None:
            self._finish(cut[0], is_whole=False)

    def key(self, name):
        """Reacts to a key before the game sees it: Shift pauses or resumes, and any other cuts."""
        if name != "shift":
            self.cancel()
        elif self._paused_remainder is None:
            self._stop_timer()
            self._paused_remainder = max(0.0, self._due - self._now())
        else:
            remainder, self._paused_remainder = self._paused_remainder, None
            if self._queue:
                self._wait(remainder)

    def braille(self, text):
        now = self._now()
        for last in self.messages[-1:]:
            last.gone = min(last.gone, now)
        self.messages.append(BrailleMessage(text, now, now + MESSAGE_SECONDS))

    def _wait(self, seconds):
        self._due = self._now() + seconds
        self._stop_timer = self._later(seconds, self._advance)

    def _advance(self):
        line = self._queue[0]
        if line.started is None:
            line.started = self._now()
            self.on_change("start", line)
            self._wait(self._duration(line.text, self.words_a_minute))
            return
        self._queue.popleft()
        if self._queue:
            self._wait(LATENCY)
        self._finish(line, is_whole=True)

    def _finish(self, line, *, is_whole):
        line.ended = self._now()
        line.is_whole = is_whole
        self.on_change("end" if is_whole else "cut", line)
        line.on_end(is_whole)
