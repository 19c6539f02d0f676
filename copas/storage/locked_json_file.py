"""Keeps a small JSON document that several running copies of Copas may change at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS, FileFormat
from copas.storage.files import try_lock, write_durably
from copas.storage.write_queue import WriteQueue

T = TypeVar("T")

_LOCK_SECONDS = 5.0


class LockedJsonFile(Generic[T]):
    """Reads and edits a JSON file under a lock, with a `.previous` backup. Only `read` blocks.

    `schema` is a dataclass, whose defaults are the content for a new player. A change is queued as
    a function, and is applied to whatever the file holds when it is written. That keeps the changes
    that another copy of Copas has made in the meantime.

    If the file is newer or unreadable, it is left alone, and the changes last only for this run.
    """

    def __init__(
        self, path: Path, file_format: FileFormat, schema: type[T], write_queue: WriteQueue
    ) -> None:
        self._copies = path, path.with_suffix(".previous")
        self._format = file_format
        self._schema = schema
        self._write_queue = write_queue
        self._edits: list[Callable[[T], None]] = []  # These are not yet on disk.
        self._lock = Lock()

    def read(self) -> T:
        """Returns a fresh copy of the document, including the changes that are not yet written."""
        with self._lock:
            return self._read_with_edits(self._edits[:])[0]

    def change(self, edit: Callable[[T], None]) -> None:
        """Queues an edit. It runs again at each `read` until it has been written."""
        self._edits.append(edit)
        self._write_queue.submit(str(self._copies[0]), self._write)

    def _read_with_edits(self, edits: list[Callable[[T], None]]) -> tuple[T, bool]:
        """Returns the edited document, and whether its file may be overwritten."""
        parse = partial(self._format.parse_json, schema=self._schema)
        stored = (self._format.read(path, parse, self._write_queue.warn) for path in self._copies)
        try:
            document, may_write = next(filter(None, stored), self._schema()), True
        except DO_NOT_OVERWRITE_ERRORS:
            document, may_write = self._schema(), False
        for edit in edits:
            edit(document)
        return document, may_write

    def _write(self) -> None:
        path, previous = self._copies
        if not (lock := try_lock(path.with_suffix(".lock"), _LOCK_SECONDS)):
            raise TimeoutError(path)
        with lock, self._lock:
            document, may_write = self._read_with_edits(edits := self._edits[:])
            if may_write:
                write_durably(path, self._format.encode_json(document), previous=previous)
                del self._edits[: len(edits)]
