"""A folder of finished games, with the index of their results. Every method may block."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypeVar

from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS, FileFormat
from copas.storage.files import write_durably
from copas.storage.game_format import RESULTS_INDEX_FORMAT, decode_results, encode_results
from copas.storage.write_queue import WriteQueue
from copas.table.record import GAME_ID_PATTERN, GameResult

T = TypeVar("T")


class ArchiveFormat(NamedTuple):
    """A kind of finished game."""

    format: FileFormat
    result_in: Callable[[bytes], GameResult | None]
    columns: tuple[str, ...]  # The fields of a result that it stores.


class GameArchive:
    """The index only saves reading every game, and is mended from them."""

    def __init__(self, folder: Path, write_queue: WriteQueue, kind: ArchiveFormat) -> None:
        self._folder = folder / "finished"
        self._index = folder / "results.json"
        self._write_queue = write_queue
        self._kind = kind
        self._lock = Lock()
        self._known: tuple[list[str], list[GameResult]] | None = (
            None  # The files, and their results.
        )

    def __contains__(self, game_id: str) -> bool:
        return os.path.exists(self.path(game_id))  # noqa: PTH110 - Path's raises.

    def path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def ids(self) -> set[str]:
        return game_ids(list_file_names(self._folder), (".json",))

    def add(self, game_id: str, data: bytes) -> None:
        write_durably(self.path(game_id), data)

    def read(self, game_id: str, parse: Callable[[str, bytes], T]) -> T | None:
        with suppress(*DO_NOT_OVERWRITE_ERRORS):
            path = self.path(game_id)
            return self._kind.format.read(path, partial(parse, game_id), self._write_queue.warn)
        return None

    def results(self) -> list[GameResult]:
        """Oldest first."""
        with self._lock:
            names = list_file_names(self._folder)
            if self._known and self._known[0] == names:
                return self._known[1]
            results = self._indexed(ids := game_ids(names, (".json",)))
            # A game that could not be read is tried again next time.
            self._known = (names, results) if len(results) == len(ids) else None
            return results

    def _indexed(self, ids: set[str]) -> list[GameResult]:
        indexed, may_write = RESULTS_INDEX_FORMAT.read_cache(self._index, decode_results)
        results = [result for result in indexed or [] if result.id in ids]
        for game_id in ids - {result.id for result in results}:
            if result := self.read(game_id, self._result):
                results.append(result)
        results.sort(key=attrgetter("finished"))
        if may_write and results != (indexed or []):
            self._write_queue.submit(str(self._index), partial(self._write_index, results))
        return results

    def _result(self, game_id: str, data: bytes) -> GameResult:
        if (result := self._kind.result_in(data)) is None:
            raise ValueError(game_id)
        return result._replace(id=game_id)

    def _write_index(self, results: list[GameResult]) -> None:
        with suppress(OSError):  # Only time is lost.
            write_durably(self._index, encode_results(results, self._kind.columns))


def list_file_names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - Paths for 10,000 games take too long to make.
    except OSError:
        return []


def game_ids(names: list[str], suffixes: tuple[str, ...]) -> set[str]:
    stems = {name.rpartition(".")[0] for name in names if name.endswith(suffixes)}
    return set(filter(GAME_ID_PATTERN.fullmatch, stems))
