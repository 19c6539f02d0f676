"""The player's games with friends, in a folder that the first release does not look in."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS
from copas.storage.files import remove_file, write_durably
from copas.storage.game_archive import GameArchive
from copas.storage.game_format import (
    SHARED_GAME_FORMAT,
    decode_shared,
    decode_shared_result,
    encode_shared,
)
from copas.storage.write_queue import WriteQueue
from copas.table.shared_record import SharedRecord
from copas.table.shared_replay import SharedReplay

MAX_UNFINISHED = 100  # As many as the seats that are kept.


class SharedGameStore:
    """`save` returns at once. `date_finish` gives the time at which a game finishes."""

    def __init__(
        self, folder: Path, write_queue: WriteQueue, date_finish: Callable[[str], int]
    ) -> None:
        self.finished = GameArchive(folder, write_queue, SHARED_GAME_FORMAT, decode_shared_result)
        self._unfinished = folder / "unfinished"
        self._write_queue = write_queue
        self._date_finish = date_finish
        self._latest: SharedRecord | None = None

    def save(self, record: SharedRecord) -> None:
        """Adds to what is known of that game. One with events is finished, and is kept once."""
        if (record := record.merged_with(self._latest)) != self._latest:
            self._latest = record
            self._write_queue.submit(f"game {record.id}", partial(self._write, record))

    def past_game(self, game_id: str) -> SharedReplay | None:
        return self.finished.read(game_id, _replay)

    def _write(self, record: SharedRecord) -> None:
        path, may_write = self._unfinished / f"{record.id}.json", True
        try:
            earlier = SHARED_GAME_FORMAT.read(
                path, partial(decode_shared, record.id), self._write_queue.warn
            )
            record = record.merged_with(earlier)
        except DO_NOT_OVERWRITE_ERRORS:
            may_write = False
        if record.id not in self.finished and record.own_moves:  # With none, it was only watched.
            if record.events:
                result = SharedReplay(record).result(self._date_finish(record.id))
                self.finished.add(record.id, encode_shared(record, result))
            elif may_write:
                write_durably(path, encode_shared(record))
        if record.id in self.finished and may_write:
            self._tidy(path)

    def _tidy(self, ended: Path) -> None:
        """The game is safe by now. Those whose end was never heard would pile up."""
        with suppress(OSError):
            remove_file(ended)
            others = sorted(self._unfinished.glob("*.json"), key=lambda path: path.stat().st_mtime)
            for path in others[:-MAX_UNFINISHED]:
                remove_file(path)


def _replay(game_id: str, data: bytes) -> SharedReplay:
    if not (record := decode_shared(game_id, data)).events:
        raise ValueError(game_id)
    return SharedReplay(record)
