"""A small JSON document that several copies of Copas may change, with a last good copy."""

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
    """`schema` is a dataclass, whose defaults are those of a new player. Only `read` blocks."""

    def __init__(
        self, path: Path, kind: FileFormat, schema: type[T], write_queue: WriteQueue
    ) -> None:
        self._copies = path, path.with_suffix(".previous")
        self._format = kind
        self._schema = schema
        self._write_queue = write_queue
        self._edits: list[Callable[[T], None]] = []  # Not yet on disk.
        self._lock = Lock()

    def read(self) -> T:
        with self._lock:
            return self._edited(self._edits[:])[0]

    def change(self, edit: Callable[[T], None]) -> None:
        """The edit is made to whatever the file then holds."""
        self._edits.append(edit)
        self._write_queue.submit(str(self._copies[0]), self._write)

    def _edited(self, edits: list[Callable[[T], None]]) -> tuple[T, bool]:
        """With whether it may be written."""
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
            document, may_write = self._edited(edits := self._edits[:])
            if may_write:
                write_durably(path, self._format.encode_json(document), previous=previous)
                del self._edits[: len(edits)]
