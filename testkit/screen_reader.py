"""A model of NVDA, as unkind as the real one. It has no clock or thread of its own.

The tests drive it in memory with a clock that is moved by hand, and under Wine behind NVDA's own
RPC interface, so it imports only the standard library.
"""

import re
from collections import deque
from dataclasses import dataclass

LATENCY = 0.01  # Until a line starts. One that is cancelled sooner never reports anything.
MESSAGE_SECONDS = 4.0


def speaking_time(text, words_a_minute):
    """By syllables and pauses, and on purpose not as Copas estimates it."""
    syllables = len(re.findall(r"[aeiouyà-ü]+", text.lower())) + 1.4 * sum(map(str.isdigit, text))
    pauses = len(re.findall("[,:;]", text)) + 1.5 * len(re.findall("[.!?] ", text))
    return (0.65 * syllables + 0.5 * pauses + 0.3) * 60 / words_a_minute


@dataclass
class SpokenLine:
    text: str
    sent: float
    on_end: object  # Gets whether it was spoken to its end.
    started: float | None = None
    ended: float | None = None
    is_whole: bool = False


@dataclass
class BrailleMessage:
    text: str
    shown: float
    gone: float


class ScreenReader:
    """`later(seconds, action)` returns what cancels it. `lines` and `messages` keep everything."""

    def __init__(self, now, later, words_a_minute=175, *, speech_off=False):
        self.words_a_minute = words_a_minute
        self.speech_off = speech_off
        self.on_change = lambda what, line: None  # "start", "end" or "cut".
        self.lines = []
        self.messages = []
        self._now = now
        self._later = later
        self._queue = deque()
        self._stop_timer = lambda: None
        self._due = 0.0
        self._left = None  # While paused, the seconds to the next start or end.

    @property
    def heard(self):
        return [line.text for line in self.lines if line.is_whole]

    @property
    def showing(self):
        """What is under the fingers now."""
        return "".join(each.text for each in self.messages[-1:] if self._now() < each.gone)

    @property
    def is_speaking(self):
        """As NVDA's own: false while a line is only queued, or is paused."""
        return bool(self._queue) and self._queue[0].started is not None and self._left is None

    def speak(self, text, on_end=lambda is_whole: None):
        """With no text, or with speech off, `on_end` is never called."""
        if self.speech_off or not text.strip():
            return
        if self._left is not None:  # New speech throws paused speech away.
            self.cancel()
        self.lines.append(line := SpokenLine(text, self._now(), on_end))
        self._queue.append(line)
        if len(self._queue) == 1:
            self._wait(LATENCY)

    def cancel(self):
        """Only a line that has started is told that it was cut."""
        self._stop_timer()
        self._left = None
        cut, self._queue = self._queue, deque()
        if cut and cut[0].started is not None:
            self._finish(cut[0], is_whole=False)

    def key(self, name):
        """Before the game sees it."""
        if name != "shift":
            self.cancel()
        elif self._left is None:
            self._stop_timer()
            self._left = max(0.0, self._due - self._now())
        else:
            left, self._left = self._left, None
            if self._queue:
                self._wait(left)

    def braille(self, text):
        now = self._now()
        for last in self.messages[-1:]:
            last.gone = min(last.gone, now)
        self.messages.append(BrailleMessage(text, now, now + MESSAGE_SECONDS))

    def _wait(self, seconds):
        self._due = self._now() + seconds
        self._stop_timer = self._later(seconds, self._go_on)

    def _go_on(self):
        line = self._queue[0]
        if line.started is None:
            line.started = self._now()
            self.on_change("start", line)
            self._wait(speaking_time(line.text, self.words_a_minute))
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
