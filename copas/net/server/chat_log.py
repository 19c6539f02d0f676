"""Keeps a table's latest lines of chat, for anyone who is disconnected when they are said."""

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import Chat, NetError, Say
from copas.net.server.room_state import Person, RoomState


def append_line(state: RoomState, line: Chat) -> None:
    state.chat = [*state.chat, line][-limits.CHAT_KEPT :]
    state.lines_said += 1


class ChatLog:
    """Keeps a room's chat, and enforces each person's rate limit."""

    def __init__(self, state: RoomState) -> None:
        self._state = state
        self._buckets: dict[int, TokenBucket] = {}

    def lines_for(self, person: Person) -> list[Chat]:
        """Returns the kept lines that were said since the person first joined."""
        first_kept = self._state.lines_said - len(self._state.chat)
        return self._state.chat[max(0, person.chat_from - first_kept) :]

    def add(self, person: Person, request: Say) -> Chat | None:
        """Adds and returns a line, or returns None if it was sent before. Raises NetError."""
        line = Chat(
            f"{person.id}-{request.id[:32]}", person.id, person.name, request.text, request.phrase
        )
        if any(earlier.id == line.id for earlier in self._state.chat):
            return None
        bucket = self._buckets.get(person.id) or TokenBucket(limits.CHAT)
        self._buckets = {each: b for each, b in self._buckets.items() if not b.is_full}
        self._buckets[person.id] = bucket
        if not bucket.take():
            raise NetError("chat-too-fast")
        append_line(self._state, line)
        return line
