"""Saves, lists and resumes the player's games, one file each.

A game in progress is games/unfinished/ID.json, and ID.previous is the save before it. While a copy
of Copas plays the game, it holds a lock on ID.lock, so that no other copy can. When the game's end
has been announced, it is written to games/finished/ and the unfinished files are removed.

A move is announced before it is on disk. A forced kill or a power cut within about 0.1 seconds of a
move, or longer on a slow disk, therefore goes back to the save before. The tests kill the process;
a real power cut has not been tried.
"""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from copas.rules.events import GameOver
from copas.storage import game_format
from copas.storage.file_format import DO_NOT_OVERWRITE_ERRORS
from copas.storage.files import remove_file, try_lock, write_durably
from copas.storage.game_archive import GameArchive, game_ids, list_file_names
from copas.storage.game_format import GAME_FORMAT
from copas.storage.os_errors import file_error_cause
from copas.storage.play_order import PlayOrder
from copas.storage.progress import LearningProgress
from copas.storage.review_cache import ReviewCache
from copas.storage.shared_game_store import SharedGameStore
from copas.storage.write_queue import WriteQueue
from copas.table.record import GameRecord
from copas.table.replay import Replay
from copas.table.result import GameResult
from copas.table.shared_replay import SharedReplay

if TYPE_CHECKING:
    from copas.storage.practice import PracticeGames

T = TypeVar("T")

_SUFFIXES = (".json", ".previous")  # These are an unfinished game's copies, newest first.
# A game dated more seconds than this ahead of the clock does not push later games' dates forward.
_MAX_CLOCK_SETBACK = 86_400


class GameInUse(Exception):
    """Another copy of Copas is playing that game."""


class GameStore:
    """Keeps the games against computers, and holds the other stores that belong with them.

    `save`, `release` and `has_unsaved` return at once. The other methods may block.
    """

    def __init__(self, home: Path, write_queue: WriteQueue) -> None:
        self.home = home
        self.write_queue = write_queue
        self._unfinished = home / "games/unfinished"
        self._finished = GameArchive(home / "games", write_queue, GAME_FORMAT, _decode_result)
        self.shared = SharedGameStore(home / "games/friends", write_queue, self._assign_finish_time)
        self.reviews = ReviewCache(home, write_queue, self.played_at, lambda: self.practice.ids())
        self.progress = LearningProgress(home, write_queue)
        self.played_this_run: set[str] = set()  # The IDs of the games saved since start-up.
        self._order = PlayOrder(home, write_queue)
        self._locks: dict[str, ExitStack] = {}
        # Without this, a second thread could mistake our own file lock for another copy's.
        self._locks_mutex = Lock()
        self._latest_save = 0.0  # The time of the newest save, as of when a game was last locked.

    @cached_property
    def practice(self) -> "PracticeGames":
        """Tells which games are practice. It is imported on first use, to keep the start quick."""
        from copas.storage.practice import PracticeGames

        return PracticeGames(self.home, self.write_queue, self._local_ids, self.peek)

    @property
    def has_unsaved(self) -> bool:
        """Whether the latest save of some game has failed."""
        return any(key.startswith("game ") for key in self.write_queue.failing)

    def unfinished_ids(self) -> set[str]:
        return {each for each in self._saved_ids() if not self._has_ended(each)}

    def peek(self, game_id: str) -> GameRecord | None:
        """Reads a game against computers, without warning of a damaged file or renaming it."""
        copies = (self._unfinished / f"{game_id}{suffix}" for suffix in _SUFFIXES)
        paths = self._finished.path(game_id), *copies
        found = (
            GAME_FORMAT.read_cache(path, partial(_decode_record, game_id))[0] for path in paths
        )
        return next(filter(None, found), None)

    def save(self, record: GameRecord, *, finished: bool = False) -> None:
        self.played_this_run.add(record.id)
        write = self._finish if finished else self._write
        self.write_queue.submit(f"game {record.id}", partial(write, record))

    def release(self, game_id: str) -> None:
        """Unlocks the game after its queued saves, so that another copy of Copas can resume it."""
        self.write_queue.submit(f"{game_id} release", partial(self._unlock, game_id))

    def discard(self, game_id: str) -> None:
        """Deletes an unfinished game. Raises GameInUse if another copy of Copas is playing it."""
        # This cancels any failed save, whose retry would bring the game back.
        self.write_queue.submit(f"game {game_id}", lambda: None)
        self.write_queue.flush()
        self._lock(game_id)
        if record := self.peek(game_id):  # The log of deals must remember that its cards were seen.
            self.practice.note_end(record, self.unfinished_ids())
        self._remove_unfinished(game_id)

    def unfinished(self) -> list[GameRecord]:
        """Returns the unfinished games, the most recently played first."""
        self.write_queue.flush()
        found = (
            self._read_newest_copy(game_id, _decode_record) for game_id in self._ids_by_recency()
        )
        return [record for record in found if record]

    def resume(self, game_id: str | None) -> Replay | None:
        """Locks and replays that game, or with no ID the latest one that is not in use.

        Returns None if there is no usable game. Raises GameInUse instead if one was skipped because
        another copy of Copas is playing it.
        """
        self.write_queue.flush()
        in_use = False
        for candidate in [game_id] if game_id else self._ids_by_recency():
            try:
                self._lock(candidate)
            except GameInUse:
                in_use = True
                continue
            except OSError as error:
                self.write_queue.warn("cannot-save", cause=file_error_cause(error))
            if replay := self._read_newest_copy(candidate, _decode_replay):
                return replay
            self._unlock(candidate)
        if in_use:
            raise GameInUse
        return None

    def past_game(self, game_id: str) -> Replay | SharedReplay | None:
        """Replays a finished game, whether it was against computers or with friends."""
        local = self._finished.read(game_id, _decode_finished_replay)
        return local or self.shared.past_game(game_id)

    def results(self) -> list[GameResult]:
        """Returns the results of all finished games, with those among friends, oldest first.

        It also removes any unfinished files that a finished game has left behind.
        """
        self.write_queue.flush()
        for game_id in filter(self._has_ended, self._saved_ids()):
            if self._finished.read(game_id, lambda _, data: _decode_result(data)):
                self.write_queue.submit(f"{game_id} tidy", partial(self._clean_up, game_id))
        return self._all_results()

    def played_at(self) -> dict[str, float]:
        """Returns a time for each game, by ID, that sorts the games in the order of play."""
        finished = self._order.sort_times(self.results())
        latest = max(finished.values(), default=0)
        unfinished = {
            # One that is being played comes after the finished ones, even if the clock is behind.
            each: max(self.saved_at(each), latest + 1 if each in self.played_this_run else 0)
            for each in self.unfinished_ids()
        }
        return {**unfinished, **finished}

    def saved_at(self, game_id: str) -> float:
        """Returns when an unfinished game was last saved, or 0 if it has no file."""
        for suffix in _SUFFIXES:
            with suppress(OSError):
                return (self._unfinished / f"{game_id}{suffix}").stat().st_mtime
        return 0

    def close(self) -> None:
        self.write_queue.flush()
        for game_id in list(self._locks):
            self._unlock(game_id)

    def _all_results(self) -> list[GameResult]:
        results = self._finished.results() + self.shared.finished.results()
        times = self._order.sort_times(results)
        return sorted(results, key=lambda result: times[result.id])

    def _assign_finish_time(self, game_id: str) -> int:
        """Returns the time for a game that finishes now, and sorts it after every other game.

        If the clock has gone back by less than a day, the time is just after the latest game's.
        Otherwise the game keeps the clock's time, and only `PlayOrder` moves it.
        """
        now, earlier = int(time.time()), self._all_results()
        times = (result.finished for result in earlier)
        finished = max([now, *(each + 1 for each in times if each < now + _MAX_CLOCK_SETBACK)])
        self._order.put_last(game_id, finished, earlier)
        self.played_this_run.add(game_id)
        return finished

    def _write(self, record: GameRecord) -> None:
        self._lock(record.id)
        path, previous = (self._unfinished / f"{record.id}{suffix}" for suffix in _SUFFIXES)
        write_durably(path, game_format.encode_game(record), previous=previous)
        # Continue picks the newest file, which must be this one even if the clock has gone back.
        if self.saved_at(record.id) <= self._latest_save:
            with suppress(OSError):
                os.utime(path, (self._latest_save + 2,) * 2)  # FAT rounds times to 2 seconds.

    def _finish(self, record: GameRecord) -> None:
        result = Replay(record).result(self._assign_finish_time(record.id))
        self._finished.add(record.id, game_format.encode_game(record, result))
        self._clean_up(record.id)
        self.practice.note_end(record, self.unfinished_ids())

    def _clean_up(self, game_id: str) -> None:
        """Removes a finished game's unfinished files. After a failure, `results` tries again."""
        with suppress(OSError):
            self._remove_unfinished(game_id)
        self._unlock(game_id)

    def _remove_unfinished(self, game_id: str) -> None:
        temporaries = self._unfinished.glob(f"{game_id}.json.*.tmp")
        for path in (
            *temporaries,
            *(self._unfinished / f"{game_id}{end}" for end in _SUFFIXES[::-1]),
        ):
            remove_file(path)
        self._unlock(game_id)
        with suppress(OSError):
            (self._unfinished / f"{game_id}.lock").unlink()

    def _lock(self, game_id: str) -> None:
        with self._locks_mutex:
            if game_id in self._locks:
                return
            if (lock := try_lock(self._unfinished / f"{game_id}.lock")) is None:
                raise GameInUse
            self._locks[game_id] = lock
        self._latest_save = max(map(self.saved_at, self._saved_ids()), default=0)

    def _unlock(self, game_id: str) -> None:
        with self._locks_mutex:
            if lock := self._locks.pop(game_id, None):
                lock.close()

    def _has_ended(self, game_id: str) -> bool:
        """Returns whether the game is in the archive.

        A crash as a game ends can leave an unfinished save of it too, which must not be resumed.
        """
        return game_id in self._finished

    def _saved_ids(self) -> set[str]:
        return game_ids(list_file_names(self._unfinished), _SUFFIXES)

    def _local_ids(self) -> set[str]:
        """Returns the IDs of the games against computers, finished or not."""
        return self._saved_ids() | self._finished.ids()

    def _ids_by_recency(self) -> list[str]:
        ids = self.unfinished_ids()
        return sorted(ids, key=lambda each: (self.saved_at(each), each), reverse=True)

    def _read_newest_copy(self, game_id: str, read: Callable[[str, bytes], T]) -> T | None:
        """Reads an unfinished game, from its backup if the main file is missing or damaged."""
        if self._has_ended(game_id):
            return None
        for path in (self._unfinished / f"{game_id}{suffix}" for suffix in _SUFFIXES):
            # A file that remains is newer or unreadable, and using the backup would overwrite it.
            if (found := self._read(path, read)) or path.exists():
                return found
        return None

    def _read(self, path: Path, read: Callable[[str, bytes], T]) -> T | None:
        with suppress(*DO_NOT_OVERWRITE_ERRORS):
            return GAME_FORMAT.read(path, partial(read, path.stem), self.write_queue.warn)
        return None


def _decode_record(game_id: str, data: bytes) -> GameRecord:
    """Decodes a game with its file's name as its ID, so that a copied file is a separate game."""
    return replace(game_format.decode_game(data)[0], id=game_id)


def _decode_replay(game_id: str, data: bytes) -> Replay:
    return Replay(_decode_record(game_id, data))


def _decode_finished_replay(game_id: str, data: bytes) -> Replay:
    if not isinstance((replay := _decode_replay(game_id, data)).events[-1], GameOver):
        raise ValueError(game_id)
    return replay


def _decode_result(data: bytes) -> GameResult | None:
    return game_format.decode_game(data)[1]
