"""A table's file: a line with its whole state, then a line for each move and chat line since."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path

import msgspec

from copas.net.messages import Chat, encode
from copas.net.server.chat_log import append_line
from copas.net.server.room_state import VERSION, RoomState
from copas.storage.file_format import FileFormat
from copas.storage.files import write_durably
from copas.text_files import decode_text

TABLE_FORMAT = FileFormat(VERSION, 1_000_000, if_damaged="table-damaged")


def table_path(folder: Path, name: str) -> Path:
    # A hash, since the name is a secret and could be anything.
    return folder / f"{sha256(name.encode()).hexdigest()[:32]}.jsonl"


def decode_table(data: bytes) -> RoomState:
    if b"\0" not in data[:4] and b"\n" in data and not data.endswith((b'"', b"}")):
        data = data.rpartition(b"\n")[0]  # Half a character would spoil the whole file's encoding.
    first, *later = decode_text(data).split("\n")
    state = TABLE_FORMAT.parse_json(first.encode(), RoomState)
    if state.version == 1 and state.removed:
        state.trusted = [person.key for person in (*state.people, *state.lapsed)]
    state.version = VERSION
    for line in filter(str.strip, later):
        try:
            entry = msgspec.json.decode(line, type=str | Chat)
        except (msgspec.DecodeError, RecursionError):
            break  # Torn by a kill, so nobody had been told of it.
        if isinstance(entry, Chat):
            append_line(state, entry)
        elif state.game:
            state.game.moves.append(entry)
    return state


class Journal:
    """One table's file, and how much of the table it holds."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._revision: int | None = None
        self._moves = 0
        self._lines_said = 0

    @property
    def is_behind(self) -> bool:
        return self._revision is None

    def next_write(self, state: RoomState, revision: int) -> tuple[Callable[[], None], bool] | None:
        """What brings the file up to date, for another thread, and whether it waits for a sync."""
        moves = state.game.moves if state.game else []
        new_lines = state.lines_said - self._lines_said
        entries = [*moves[self._moves :], *state.chat[len(state.chat) - new_lines :]]
        self._moves = len(moves)
        self._lines_said = state.lines_said
        if revision != self._revision:
            self._revision = revision
            if state.is_blank:
                return partial(self.path.unlink, missing_ok=True), True
            return partial(write_durably, self.path, encode(state) + b"\n"), True
        data = b"".join(encode(entry) + b"\n" for entry in entries)
        return (partial(self._append, data), False) if data else None

    def write_failed(self) -> None:
        self._revision = None

    def _append(self, data: bytes) -> None:
        # Not "ab", which would make a file with no first line if this one had been deleted.
        with self.path.open("r+b") as file:
            file.seek(0, 2)
            file.write(data)
