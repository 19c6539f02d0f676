"""Reads and writes a table's file.

The first line is the whole `RoomState`. Each later line is a move or a line of chat, appended
without a sync so that a move is quick. Any other change rewrites the file durably.
"""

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
    # The name is hashed, since it is a secret and may not be a valid file name.
    return folder / f"{sha256(name.encode()).hexdigest()[:32]}.jsonl"


def decode_table(data: bytes) -> RoomState:
    """Parses a table's file of any version. It drops a last line that a crash cut short."""
    if b"\0" not in data[:4] and b"\n" in data and not data.endswith((b'"', b"}")):
        # Drop a torn last line first, since half a character would make the encoding be
        # misdetected.
        data = data.rpartition(b"\n")[0]
    first, *later = decode_text(data).split("\n")
    state = TABLE_FORMAT.parse_json(first.encode(), RoomState)
    if state.version == 1 and state.removed:
        state.trusted = [person.key for person in (*state.people, *state.lapsed)]
    state.version = VERSION
    for line in filter(str.strip, later):
        try:
            entry = msgspec.json.decode(line, type=str | Chat)
        except (msgspec.DecodeError, RecursionError):
            break  # The line was torn by a crash, so nobody had been told of it.
        if isinstance(entry, Chat):
            append_line(state, entry)
        elif state.game:
            state.game.moves.append(entry)
    return state


class Journal:
    """Remembers how much of a room is in its file, and works out the next write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._revision: int | None = None
        self._moves = 0
        self._lines_said = 0

    @property
    def is_behind(self) -> bool:
        """Whether the file needs a full rewrite, as it does at first and after a failure."""
        return self._revision is None

    def next_write(self, state: RoomState, revision: int) -> tuple[Callable[[], None], bool] | None:
        """Returns a job that brings the file up to date, and whether that job syncs the disk.

        The job can run on another thread. With nothing to write, the result is None.
        """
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
