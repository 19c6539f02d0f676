"""A table's latest lines of chat, kept for anyone who is cut off as they are said."""

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import Chat, Refusal, Say
from copas.net.server.room_state import Person, RoomState


def append_line(kept: RoomState, line: Chat) -> None:
    kept.chat, kept.lines_said = [*kept.chat, line][-limits.CHAT_KEPT :], kept.lines_said + 1


class ChatLog:
    def __init__(self, kept: RoomState) -> None:
        self._kept = kept
        self._allowances: dict[int, TokenBucket] = {}

    def lines_for(self, person: Person) -> list[Chat]:
        first_kept = self._kept.lines_said - len(self._kept.chat)
        return self._kept.chat[max(0, person.chat_from - first_kept) :]

    def add(self, person: Person, say: Say) -> Chat | None:
        """None for a line that has been sent again after a cut."""
        line = Chat(f"{person.id}-{say.id[:32]}", person.id, person.name, say.text)
        if any(earlier.id == line.id for earlier in self._kept.chat):
            return None
        allowance = self._allowances.get(person.id) or TokenBucket(limits.CHAT)
        self._allowances = {each: a for each, a in self._allowances.items() if not a.is_full}
        self._allowances[person.id] = allowance
        if not allowance.take():
            raise Refusal("chat-too-fast")
        append_line(self._kept, line)
        return line
