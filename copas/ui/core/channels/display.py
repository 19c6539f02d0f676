"""What a braille display shows beside speech. It holds one message, so lines have to share it."""

from math import inf

from copas.narration.announcement import sentences
from copas.ui.core.channels.line import Kind, Line

_MOST_INTERJECTIONS = 3
_INTERJECTION_SECONDS = 0.5
_MOST_UNREAD = 10
_TOGETHER_SECONDS = 0.005


class Display:
    """Makes each message from the latest line and those that it must not replace."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._shown_at = -inf
        self._asides: list[tuple[str, float]] = []  # Each stays until a key, or its time.

    def clear(self, *, keep_notices: bool) -> None:
        """At a key, which shows that the player has read the display."""
        self._lines = []
        self._asides = [each for each in self._asides if keep_notices and each[1] == inf]

    def show(self, line: Line, now: float, *, is_stepping: bool) -> str:
        if line.kind is Kind.NOTICE and not is_stepping:
            self._asides.append((line.told.shown, inf))
        elif line.kind is Kind.INTERJECTION and not is_stepping:
            passing = [each for each in self._asides if each[1] < inf][: _MOST_INTERJECTIONS - 1]
            notices = [each for each in self._asides if each[1] == inf]
            self._asides = [(line.told.shown, now + _INTERJECTION_SECONDS), *passing, *notices]
            self._lines = []
        else:
            unread = [each for each in self._lines if each.kind is not Kind.PASSING_EVENT]
            # With no voice to wait for, a remark goes out with the line that it is about.
            is_joined = line.kind is Kind.REPORT and now - self._shown_at < _TOGETHER_SECONDS
            self._lines = [*unread[-_MOST_UNREAD:], line] if is_stepping or is_joined else [line]
            self._shown_at = now
        asides = (text for text, until in self._asides if now < until)
        return sentences(*(each.told.shown for each in self._lines), *asides)
