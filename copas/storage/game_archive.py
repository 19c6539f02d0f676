"""Stores finished games, one file each, with an index of their results."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from threading import Lock
from typing import TypeVar

from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS, FileFormat
from copas.storage.files import write_durably
from copas.storage.game_format import RESULTS_INDEX_FORMAT, decode_results, encode_results
from copas.storage.write_queue import WriteQueue
from copas.table.record import GAME_ID_PATTERN
from copas.table.result import GameResult

T = TypeVar("T")


class GameArchive:
    """Keeps `finished/` and `results.json` in a folder. Every method may block.

    There is one archive for games against computers, and one for games with friends. The index is
    only a cache that saves reading every game, and it is repaired from the games' own files.
    """

    def __init__(
        self,
        folder: Path,
        write_queue: WriteQueue,
        game_format: FileFormat,
        decode_result: Callable[[bytes], GameResult | None],
    ) -> None:
        self._folder = folder / "finished"
        self._index_path = folder / "results.json"
        self._write_queue = write_queue
        self._game_format = game_format
        self._decode_result = decode_result
        self._lock = Lock()
        # The results hold for as long as the folder lists these file names.
        self._cached_names: list[str] | None = None
        self._cached_results: list[GameResult] = []

    def __contains__(self, game_id: str) -> bool:
        return os.path.exists(self.path(game_id))  # noqa: PTH110 - Path.exists can raise.

    def path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def ids(self) -> set[str]:
        return game_ids(list_file_names(self._folder), (".json",))

    def add(self, game_id: str, data: bytes) -> None:
        write_durably(self.path(game_id), data)

    def read(self, game_id: str, parse: Callable[[str, bytes], T]) -> T | None:
        """Returns `parse(game_id, data)`, or None if the game's file is missing or unusable."""
        with suppress(*DO_NOT_OVERWRITE_ERRORS):
            path = self.path(game_id)
            return self._game_format.read(path, partial(parse, game_id), self._write_queue.warn)
        return None

    def results(self) -> list[GameResult]:
        """Returns the result of every game, oldest first."""
        with self._lock:
            names = list_file_names(self._folder)
            if names != self._cached_names:
                ids = game_ids(names, (".json",))
                self._cached_results = self._read_and_repair_index(ids)
                # A game that could not be read is tried again next time.
                self._cached_names = names if len(self._cached_results) == len(ids) else None
            return self._cached_results

    def _read_and_repair_index(self, ids: set[str]) -> list[GameResult]:
        indexed, may_write = RESULTS_INDEX_FORMAT.read_cache(self._index_path, decode_results)
        results = [result for result in indexed or [] if result.id in ids]
        for game_id in ids - {result.id for result in results}:
            if result := self.read(game_id, self._parse_result):
                results.append(result)
        results.sort(key=attrgetter("finished"))
        if may_write and results != (indexed or []):
            self._write_queue.submit(str(self._index_path), partial(self._write_index, results))
        return results

    def _parse_result(self, game_id: str, data: bytes) -> GameResult:
        if (result := self._decode_result(data)) is None:
            raise ValueError("a finished game needs a result")
        return result._replace(id=game_id)

    def _write_index(self, results: list[GameResult]) -> None:
        with suppress(OSError):  # The index is a cache, so a failure costs only time.
            write_durably(self._index_path, encode_results(results))


def list_file_names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - Making a Path for each of 10,000 games is slow.
    except OSError:
        return []


def game_ids(file_names: list[str], suffixes: tuple[str, ...]) -> set[str]:
    """Returns the stems of the names that have one of these suffixes and are valid game IDs."""
    stems = {name.rpartition(".")[0] for name in file_names if name.endswith(suffixes)}
    return set(filter(GAME_ID_PATTERN.fullmatch, stems))
