"""Every event announced, to step through."""

from collections import deque

MAX_ENTRIES = 20_000  # About 250 rounds.


class History:
    def __init__(self) -> None:
        self._entries: deque[str] = deque(maxlen=MAX_ENTRIES)
        self._position: int | None = None

    def add(self, speech: str, braille: str) -> None:
        if self._position and len(self._entries) == MAX_ENTRIES:
            self._position -= 1
        self._entries.append(f"{speech}\n{braille}")  # One string takes half the memory.

    def release(self) -> None:
        """The next step starts again from the latest entry."""
        self._position = None

    def step(self, by: int) -> tuple[str, str, bool] | None:
        """The speech and braille of the entry reached, and whether an end stopped the step."""
        if not self._entries:
            return None
        wanted = (len(self._entries) if self._position is None else self._position) + by
        self._position = min(max(wanted, 0), len(self._entries) - 1)
        speech, _, braille = self._entries[self._position].partition("\n")
        return speech, braille, wanted != self._position
