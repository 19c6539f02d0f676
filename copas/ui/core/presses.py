"""Tells a key that is held, or pressed twice, from a new press."""

from typing import NamedTuple

_SLOWEST_REPEAT = 0.3  # Seconds between the presses that a held key sends.
_TWICE_SECONDS = 0.9


class Press(NamedTuple):
    twice: bool  # Soon enough after the same key to ask its command for more.
    doubled: bool  # Too soon to be meant as another move.


class Presses:
    def __init__(self) -> None:
        self._last_key = ""
        self._pressed_at = 0.0
        self._counted_at = 0.0

    def add(self, key: str, now: float, double_press: float) -> Press:
        is_same, since = key == self._last_key, now - self._pressed_at
        is_held = since < min(double_press, _SLOWEST_REPEAT)
        doubled = is_same and (is_held or now - self._counted_at < double_press)
        self._last_key = key
        self._pressed_at = now
        if not doubled:
            self._counted_at = now
        return Press(is_same and since < _TWICE_SECONDS, doubled)
