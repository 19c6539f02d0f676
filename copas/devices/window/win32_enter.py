"""Tells a held Enter from a new one, after NVDA has taken that key in an edit control.

There NVDA swallows the real press, sends a press and a release of its own, and later swallows the
real release. If the control has closed meanwhile, the held key's first repeat reaches the window as
a new press, and would make a move. The next real press then arrives as a repeat.
"""

from math import inf

_LONGEST_DELAY = 1.1  # Windows starts to repeat a key after one second at most.


class EnterFilter:
    """Decides when a press of Enter counts. Times are in seconds."""

    def __init__(self) -> None:
        self._down_at = -inf
        self._counted_in_control_at = -inf
        self._awaits_release = False
        self._may_be_stuck = False  # No release has come since a doubtful press.

    def counts_press(self, now: float, *, is_repeat: bool, is_in_control: bool) -> bool:
        """Returns whether this press counts at once. A doubtful one counts only at its release."""
        is_new = not is_repeat or (self._may_be_stuck and now - self._down_at > _LONGEST_DELAY)
        is_doubtful = not is_in_control and now - self._counted_in_control_at < _LONGEST_DELAY
        self._down_at, self._awaits_release = now, is_new and is_doubtful
        self._may_be_stuck |= self._awaits_release
        if is_new and is_in_control:
            self._counted_in_control_at = now
        return is_new and not is_doubtful

    def counts_release(self) -> bool:
        """Returns whether this release shows that a doubtful press was a real one."""
        counts, self._awaits_release, self._may_be_stuck = self._awaits_release, False, False
        return counts

    def forget_press(self) -> None:
        """Drops a doubtful press, because another key has come before its release."""
        self._awaits_release = False
