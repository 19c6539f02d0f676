"""Tells a key that is held, or pressed twice, from a new press."""

_SLOWEST_REPEAT = 0.3  # Seconds between the presses that a held key sends.
_TWICE_SECONDS = 0.9
RESEND_DELAY = 0.6  # JAWS sends a held key again as a fresh press, first after 512 ms.
# What a window gives as the text of a dead key, whose accent waits for the next letter.
PENDING_ACCENT = "\0"


def is_character(key: str) -> bool:
    """Returns whether this key may type something in a text field."""
    return len(key) == 1 or key in ("space", "comma", "period", "unknown")


class DoublePressDetector:
    def __init__(self) -> None:
        self._last_key = ""
        self._pressed_at = 0.0
        self._counted_at = 0.0

    def add(self, key: str, now: float, double_press: float) -> tuple[bool, bool]:
        """Whether it asks its command for more, and whether it is too soon to be another move."""
        is_same, since = key == self._last_key, now - self._pressed_at
        is_held = since < min(double_press, _SLOWEST_REPEAT)
        doubled = is_same and (is_held or now - self._counted_at < double_press)
        self._last_key = key
        self._pressed_at = now
        if not doubled:
            self._counted_at = now
        return is_same and since < _TWICE_SECONDS, doubled
