"""Classifies key presses: those that type, and those that are held or pressed twice."""

import re

# Two presses closer together than this count as one. A console cannot tell a held key from a new
# press, so its time must outlast the delay before a key repeats. Every piped key is deliberate.
DOUBLE_PRESS_SECONDS = {"window": 0.3, "browser": 0.3, "console": 0.7, "pipe": 0.0}
_SLOWEST_REPEAT = 0.3  # Seconds between the presses that a held key sends.
_SECOND_PRESS_SECONDS = 0.9  # The longest gap between two presses that count as a pair.
RESEND_DELAY = 0.6  # JAWS sends a held key again as a fresh press, first after 512 ms.
# What a window gives as the text of a dead key, whose accent waits for the next letter.
PENDING_ACCENT = "\0"


def is_character(key: str) -> bool:
    """Returns whether this key may type something in a text field."""
    return len(key) == 1 or key in ("space", "comma", "period", "unknown")


def is_visible_character(key: str) -> bool:
    """Returns whether this key may start a text. Space cannot: fields drop a leading space."""
    return is_character(key) and key != "space"


def is_browsers_key(key: str) -> bool:
    """Returns whether a page leaves this key to the browser and its screen reader."""
    return bool(re.fullmatch(r"(.*\+)?(tab|f[0-9]+)|ctrl(\+page.*)?", key))


class DoublePressDetector:
    """Compares each key press with the one before it."""

    def __init__(self) -> None:
        self._last_key = ""
        self._pressed_at = 0.0
        self._counted_at = 0.0

    def add(self, key: str, now: float, double_press_seconds: float) -> tuple[bool, bool]:
        """Records a press, and returns whether it is a second press and whether it is doubled.

        A second press is deliberate, and asks some commands for more. A doubled press comes from a
        held key, or within `double_press_seconds` of the last one that counted, and must not make
        another move.
        """
        is_same, since = key == self._last_key, now - self._pressed_at
        is_held = since < min(double_press_seconds, _SLOWEST_REPEAT)
        doubled = is_same and (is_held or now - self._counted_at < double_press_seconds)
        self._last_key = key
        self._pressed_at = now
        if not doubled:
            self._counted_at = now
        return is_same and since < _SECOND_PRESS_SECONDS, doubled
