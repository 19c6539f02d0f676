"""Stores what a server remembers of each visitor in a browser, in one small file for each.

A file holds no secret and no token. It is named by a hash of the browser's secret, and the token of
each seat is worked out from that secret. So a lost file costs a name, some settings, progress in
the course and a rating, and never a seat.
"""

import hmac
import time
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from copas.coach.grade_book import GradedRound
from copas.net import limits
from copas.net.address import table_key
from copas.net.messages import Code, Count, Name
from copas.storage.file_format import FileFormat
from copas.storage.files import make_private_folder, write_durably
from copas.storage.write_queue import WriteQueue

VISITOR_FORMAT = FileFormat(2, 65_536)
MAX_VISITED_TABLES, MAX_ROUNDS = 4, 100
MAX_LESSONS, MAX_POSITIONS = 100, 1000  # Over twice what the course has. Past them the oldest go.

TableName = Annotated[str, Meta(max_length=2 * limits.MAX_TABLE_NAME)]


class VisitedTable(Struct):
    """A table at which a visitor has had a place. The last five fields are those of `SavedSeat`."""

    name: TableName  # Words joined by hyphens, as in its link.
    is_solo: bool = False  # It is the visitor's own game against computers.
    game: str = ""
    heard: Count = 0
    unfinished: bool = False
    chat: list[Code] = []
    muted: list[Name] = []


class VisitorRecord(Struct):
    """All that is kept of one browser."""

    settings: dict[str, bool | int | str] = {}  # Those that the visitor has changed, by name.
    name: Name = ""
    link: TableName = ""  # The table in the link by which they last came.
    current: TableName = ""  # The table that they are at.
    used: Count = 0  # When they were last there, in seconds since 1970.
    # The latest comes first.
    tables: Annotated[list[VisitedTable], Meta(max_length=MAX_VISITED_TABLES)] = []
    # Their progress in the course, as in `ProgressData`.
    lessons: Annotated[list[str], Meta(max_length=MAX_LESSONS)] = []
    positions: Annotated[dict[str, bool], Meta(max_length=MAX_POSITIONS)] = {}
    # Their latest rounds against the matched level, oldest first, which give their rating.
    rounds: Annotated[list[GradedRound], Meta(max_length=MAX_ROUNDS)] = []


def seat_token(secret: str, table: str) -> str:
    """Returns the token of this browser's seat at a table. No name has any part in it."""
    return hmac.new(secret.encode(), table_key(table).encode(), sha256).hexdigest()[:32]


class VisitorStore:
    """Reads and writes the visitors' files in `folder`, and keeps them within their limits.

    A record changes with every card that is heard. So `save` only notes it, and `flush` queues the
    writes. Everything but the writing itself runs on the server's loop.
    """

    def __init__(self, folder: Path, write_queue: WriteQueue) -> None:
        self._folder = folder
        self._write_queue = write_queue
        self._changed: dict[Path, VisitorRecord] = {}
        self._unwritten: dict[Path, bytes] = {}  # Queued, and so newer than the file.
        self._read_only: set[Path] = set()  # A later release wrote these.
        self._file_count = 0  # Only the write queue's thread uses it.

    def load(self, secret: str) -> VisitorRecord:
        """Returns the browser's record, or a blank one. It reads at most one small file."""
        path, parse = self._path(secret), partial(VISITOR_FORMAT.parse_json, schema=VisitorRecord)
        if record := self._changed.get(path):
            return record
        if data := self._unwritten.get(path):
            return parse(data)
        record, may_write = VISITOR_FORMAT.read_cache(path, parse)
        if may_write:
            self._read_only.discard(path)
        elif path.exists():
            self._read_only.add(path)
        return record or VisitorRecord()

    def save(self, secret: str, record: VisitorRecord, *, is_urgent: bool = False) -> None:
        if (path := self._path(secret)) not in self._read_only:
            self._changed[path] = record
            if is_urgent:
                self._submit(path)

    def flush(self) -> None:
        for path in list(self._changed):
            self._submit(path)

    def expire(self) -> None:
        """Queues the deletion of the files that are long unused."""
        self._write_queue.submit("expire visitors", self._expire)

    def _path(self, secret: str) -> Path:
        return self._folder / f"{sha256(secret.encode()).hexdigest()[:32]}.json"

    def _submit(self, path: Path) -> None:
        self._unwritten[path] = data = VISITOR_FORMAT.encode_json(self._changed.pop(path))
        self._write_queue.submit(str(path), partial(self._write, path, data))

    def _write(self, path: Path, data: bytes) -> None:
        is_new = not path.exists()
        make_private_folder(self._folder)
        write_durably(path, data)
        if self._unwritten.get(path) is data:
            self._unwritten.pop(path, None)
        self._file_count += is_new
        if self._file_count > limits.MAX_VISITOR_FILES:
            self._expire()

    def _expire(self) -> None:
        """Deletes old files. Past the limit it keeps the latest nine tenths, to leave some room."""
        used: dict[Path, float] = {}
        for path in self._folder.glob("*.json*"):
            with suppress(OSError):
                used[path] = path.stat().st_mtime
        oldest = time.time() - limits.VISITOR_FILE_LIFETIME
        kept = sorted((path for path in used if used[path] >= oldest), key=used.__getitem__)
        if len(kept) > limits.MAX_VISITOR_FILES:
            kept = kept[-(limits.MAX_VISITOR_FILES * 9 // 10) :]
        for path in used.keys() - kept:
            with suppress(OSError):
                path.unlink()
        self._file_count = len(kept)
