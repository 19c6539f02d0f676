"""Keeps the last minutes of what was pressed, sent and heard, for a problem report.

Text can be typed on any screen, by mistake too, and an answer can repeat it or name a person. So
no filter could be trusted to remove secrets. Instead, an entry records only the kind of thing that
happened, unless its text is known to hold nothing but Copas's own words.
"""

from collections import deque
from collections.abc import Callable

from copas.ui.core.key_presses import is_character

_KEPT_SECONDS = 300
_MAX_ENTRIES = 3000


class ActivityRecorder:
    """Holds the latest entries. Withheld text is replaced by its kind, in square brackets."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._entries: deque[tuple[float, str, str]] = deque(maxlen=_MAX_ENTRIES)

    def add(self, kind: str, text: str = "") -> None:
        """Adds an entry, whose text must be safe to pass on to a stranger."""
        self._entries.append((self._now(), kind, text))

    def add_key(self, key: str) -> None:
        without_modifiers = key.rpartition("+")[2]
        self.add("key", "[character]" if is_character(without_modifiers) else key)

    def lines(self) -> list[str]:
        """Returns the recent entries, each starting with its time in seconds relative to now."""
        now = self._now()
        return [
            f"{when - now:.3f} {kind} {text}".rstrip()
            for when, kind, text in self._entries
            if now - when <= _KEPT_SECONDS
        ]
