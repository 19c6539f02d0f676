"""Keeps what has been announced, so that the player can step back through it."""

from collections import Counter, deque
from enum import StrEnum
from itertools import islice

from copas.narration.announcement import Announcement

MAX_ENTRIES = 20_000  # For each topic. That is about 250 rounds.


class Topic(StrEnum):
    """A topic is a filter on the history."""

    ALL = "all"
    GAME = "game"
    TRICKS = "tricks"
    CHAT = "chat"


class History:
    """Holds the past announcements of each topic, and the player's place in the current one."""

    def __init__(self) -> None:
        self.topic = Topic.ALL
        self._entries: dict[Topic, deque[str]] = {each: deque(maxlen=MAX_ENTRIES) for each in Topic}
        self._position: int | None = None
        self._dropped: Counter[Topic] = Counter()
        self.count = 0  # How many announcements have ever been added.

    @property
    def position(self) -> int:
        """The index in `lines` of the player's place, which is the latest until they step."""
        return len(self._entries[self.topic]) - 1 if self._position is None else self._position

    @property
    def dropped(self) -> int:
        """How many of the topic's oldest entries have had to make room for new ones."""
        return self._dropped[self.topic]

    def shorten(self, most: int) -> None:
        """Keeps at most this many entries of each topic from now on."""
        self._entries = {topic: deque(kept, most) for topic, kept in self._entries.items()}

    def add(self, announcement: Announcement, topic: Topic = Topic.ALL) -> None:
        entry = (
            f"{announcement.speech}\n{announcement.braille}"  # One string takes half the memory.
        )
        self.count += 1
        for each in {Topic.ALL, topic}:
            self._append(each, entry)
        if announcement.recap:
            self._append(Topic.TRICKS, f"{announcement.recap}\n{announcement.braille}")

    def reset_position(self) -> None:
        """Makes the next step start from the latest entry."""
        self._position = None

    def next_topic(self) -> None:
        topics = list(Topic)
        self.topic = topics[(topics.index(self.topic) + 1) % len(topics)]
        self.reset_position()

    def lines(self) -> list[str]:
        return [entry.partition("\n")[0] for entry in self._entries[self.topic]]

    def latest(self, count: int) -> list[str]:
        """Returns the speech of the last `count` announcements of any topic, oldest first."""
        newest = islice(reversed(self._entries[Topic.ALL]), count)
        return [entry.partition("\n")[0] for entry in newest][::-1]

    def step(self, by: int) -> tuple[Announcement, bool] | None:
        """Moves `by` entries, and returns the one reached and whether an end stopped the move."""
        if not (entries := self._entries[self.topic]):
            return None
        wanted = (len(entries) if self._position is None else self._position) + by
        self._position = min(max(wanted, 0), len(entries) - 1)
        speech, _, braille = entries[self._position].partition("\n")
        return Announcement(speech, braille), wanted != self._position

    def go_to(self, number: int) -> Announcement | None:
        """Moves to an entry and returns it, unless it is gone. `number` counts dropped ones too."""
        if number < self.dropped:
            return None
        self._position = number - self.dropped
        reached = self.step(0)
        return reached[0] if reached else None

    def _append(self, topic: Topic, entry: str) -> None:
        entries = self._entries[topic]
        if len(entries) == entries.maxlen:
            self._dropped[topic] += 1
            if topic is self.topic and self._position:
                self._position -= 1
        entries.append(entry)
