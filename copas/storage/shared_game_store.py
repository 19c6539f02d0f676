"""Stores the player's games with friends, under games/friends/.

While a game is being played, the server holds its state, and the unfinished file here only notes
which moves the player chose. The events are stored when the game ends.
"""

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

MAX_UNFINISHED = 100  # This matches the number of saved seats that are kept.


class SharedGameStore:
    """Saves and reads games with friends. `save` returns at once, and `past_game` may block.

    `assign_finish_time` is given the ID of a game that has just ended, and returns its time.
    """

    def __init__(
        self, folder: Path, write_queue: WriteQueue, assign_finish_time: Callable[[str], int]
    ) -> None:
        self.finished = GameArchive(folder, write_queue, SHARED_GAME_FORMAT, decode_shared_result)
        self._unfinished = folder / "unfinished"
        self._write_queue = write_queue
        self._assign_finish_time = assign_finish_time
        self._latest: SharedRecord | None = None

    def save(self, record: SharedRecord) -> None:
        """Merges the record into what is already stored of that game.

        A record with events is a finished game. It is archived once, and never rewritten.
        """
        if (record := record.merged_with(self._latest)) != self._latest:
            self._latest = record
            self._write_queue.submit(f"game {record.id}", partial(self._write, record))

    def past_game(self, game_id: str) -> SharedReplay | None:
        return self.finished.read(game_id, _decode_replay)

    def _write(self, record: SharedRecord) -> None:
        path, may_write = self._unfinished / f"{record.id}.json", True
        try:
            earlier = SHARED_GAME_FORMAT.read(
                path, partial(decode_shared, record.id), self._write_queue.warn
            )
            record = record.merged_with(earlier)
        except DO_NOT_OVERWRITE_ERRORS:
            may_write = False
        # A game in which the player made no move was only watched, and is not stored.
        if record.id not in self.finished and record.own_moves:
            if record.events:
                result = SharedReplay(record).result(self._assign_finish_time(record.id))
                self.finished.add(record.id, encode_shared(record, result))
            elif may_write:
                write_durably(path, encode_shared(record))
        if record.id in self.finished and may_write:
            self._clean_up(path)

    def _clean_up(self, ended_path: Path) -> None:
        """Removes a finished game's unfinished file, and any others beyond `MAX_UNFINISHED`.

        A game whose end the player never heard leaves such a file, and they would pile up.
        """
        with suppress(OSError):
            remove_file(ended_path)
            others = sorted(self._unfinished.glob("*.json"), key=lambda path: path.stat().st_mtime)
            for path in others[:-MAX_UNFINISHED]:
                remove_file(path)


def _decode_replay(game_id: str, data: bytes) -> SharedReplay:
    if not (record := decode_shared(game_id, data)).events:
        raise ValueError(game_id)
    return SharedReplay(record)
