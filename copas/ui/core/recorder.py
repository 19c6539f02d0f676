"""The last minutes of what was sent and heard, for a report. It holds nothing secret."""

from collections import deque
from collections.abc import Callable

_SECONDS, _MOST_ENTRIES = 300, 3000


class Recorder:
    """A ring of entries. Secrets can be said again at any time, so `has_secrets` stays on."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._entries: deque[tuple[float, str, str | int]] = deque(maxlen=_MOST_ENTRIES)
        self.has_secrets = False  # Chat, or a table's words or address.

    def add(self, kind: str, text: str = "", *, is_secret: bool = False) -> None:
        self._entries.append((self._now(), kind, len(text) if is_secret else text))

    def lines(self) -> list[str]:
        """Each starts with its seconds before now. Text that is left out leaves its length."""
        now = self._now()
        return [
            f"{when - now:.3f} {kind} {f'[{text}]' if isinstance(text, int) else text}".rstrip()
            for when, kind, text in self._entries
            if now - when <= _SECONDS
        ]
