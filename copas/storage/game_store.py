"""The player's games, one file each. `save` and `release` return at once; the rest may block."""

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
from copas.table.record import GameRecord, GameResult
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay

if TYPE_CHECKING:
    from copas.storage.practice import PracticeGames

T = TypeVar("T")

_COPIES = (".json", ".previous")  # Of an unfinished game, newest first.
_MOST_SETBACK = 86_400  # A game further ahead than this had a wrong date, not to be handed on.


class GameInUse(Exception):
    """Another copy of Copas is playing that game."""


class GameStore:
    """The saved games, unfinished and finished, with their results and reviews."""

    def __init__(self, home: Path, write_queue: WriteQueue) -> None:
        self.home = home
        self.write_queue = write_queue
        self._unfinished = home / "games/unfinished"
        self._finished = GameArchive(home / "games", write_queue, GAME_FORMAT, _result)
        self.shared = SharedGameStore(home / "games/friends", write_queue, self._date_finish)
        self.reviews = ReviewCache(home, write_queue, self.played_at, lambda: self.practice.ids())
        self.progress = LearningProgress(home, write_queue)
        self.played_this_run: set[str] = (
            set()
        )  # The IDs of the games saved since this copy started.
        self._order = PlayOrder(home, write_queue)
        self._locks: dict[str, ExitStack] = {}
        self._latest_save = 0.0  # Of any game, when one was last taken up.
        self._locking = Lock()  # Or a second thread would take our own lock for another copy's.

    @cached_property
    def practice(self) -> "PracticeGames":
        from copas.storage.practice import PracticeGames

        return PracticeGames(self.home, self.write_queue, self._local_ids, self.peek)

    @property
    def has_unsaved(self) -> bool:
        """Whether the latest save of some game has failed."""
        return any(key.startswith("game ") for key in self.write_queue.failing)

    def unfinished_ids(self) -> set[str]:
        return {each for each in self._saved_ids() if not self._has_ended(each)}

    def peek(self, game_id: str) -> GameRecord | None:
        """Reads a game against computers without telling of damage, or setting a file aside."""
        copies = (self._unfinished / f"{game_id}{suffix}" for suffix in _COPIES)
        paths = self._finished.path(game_id), *copies
        found = (GAME_FORMAT.read_cache(path, partial(_record, game_id))[0] for path in paths)
        return next(filter(None, found), None)

    def save(self, record: GameRecord, *, finished: bool = False) -> None:
        self.played_this_run.add(record.id)
        write = self._finish if finished else self._write
        self.write_queue.submit(f"game {record.id}", partial(write, record))

    def release(self, game_id: str) -> None:
        """Lets another copy of Copas take the game up."""
        self.write_queue.submit(f"{game_id} release", partial(self._unlock, game_id))

    def discard(self, game_id: str) -> None:
        self.write_queue.submit(
            f"game {game_id}", lambda: None
        )  # Or a failed save would bring it back.
        self.write_queue.flush()
        self._lock(game_id)
        if record := self.peek(game_id):  # Its cards have been seen, which must outlast the file.
            self.practice.note_end(record, self.unfinished_ids())
        self._remove_unfinished(game_id)

    def unfinished(self) -> list[GameRecord]:
        """The one played last comes first."""
        self.write_queue.flush()
        found = (self._newest_good(game_id, _record) for game_id in self._by_recency())
        return [record for record in found if record]

    def resume(self, game_id: str | None) -> Replay | None:
        """That game, or else the latest that is free. Raises InUse if none is."""
        self.write_queue.flush()
        in_use = False
        for candidate in [game_id] if game_id else self._by_recency():
            try:
                self._lock(candidate)
            except GameInUse:
                in_use = True
                continue
            except OSError as error:
                self.write_queue.warn("cannot-save", cause=file_error_cause(error))
            if played := self._newest_good(candidate, _replay):
                return played
            self._unlock(candidate)
        if in_use:
            raise GameInUse
        return None

    def past_game(self, game_id: str) -> Replay | SharedReplay | None:
        return self._finished.read(game_id, _finished_replay) or self.shared.past_game(game_id)

    def results(self) -> list[GameResult]:
        """Against computers and with friends, oldest first."""
        self.write_queue.flush()
        for game_id in filter(self._has_ended, self._saved_ids()):
            if self._finished.read(game_id, lambda _, data: _result(data)):
                self.write_queue.submit(f"{game_id} tidy", partial(self._tidy, game_id))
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
        for suffix in _COPIES:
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

    def _date_finish(self, game_id: str) -> int:
        """Returns the time for a game that finishes now, and puts it after every other game."""
        now, earlier = int(time.time()), self._all_results()
        times = (result.finished for result in earlier)
        finished = max([now, *(each + 1 for each in times if each < now + _MOST_SETBACK)])
        self._order.put_last(game_id, finished, earlier)
        self.played_this_run.add(game_id)
        return finished

    def _write(self, record: GameRecord) -> None:
        self._lock(record.id)
        path, previous = (self._unfinished / f"{record.id}{suffix}" for suffix in _COPIES)
        write_durably(path, game_format.encode_game(record), previous=previous)
        if self.saved_at(record.id) <= self._latest_save:  # The clock has gone back.
            with suppress(OSError):
                os.utime(path, (self._latest_save + 2,) * 2)  # FAT counts in two seconds.

    def _finish(self, record: GameRecord) -> None:
        result = Replay(record).result(self._date_finish(record.id))
        self._finished.add(record.id, game_format.encode_game(record, result))
        self._tidy(record.id)
        self.practice.note_end(record, self.unfinished_ids())

    def _tidy(self, game_id: str) -> None:
        """A finished game is safe by now, so what cannot be removed waits for the next start."""
        with suppress(OSError):
            self._remove_unfinished(game_id)
        self._unlock(game_id)

    def _remove_unfinished(self, game_id: str) -> None:
        drafts = self._unfinished.glob(f"{game_id}.json.*.tmp")
        for path in (*drafts, *(self._unfinished / f"{game_id}{end}" for end in _COPIES[::-1])):
            remove_file(path)
        self._unlock(game_id)
        with suppress(OSError):
            (self._unfinished / f"{game_id}.lock").unlink()

    def _lock(self, game_id: str) -> None:
        with self._locking:
            if game_id in self._locks:
                return
            if (lock := try_lock(self._unfinished / f"{game_id}.lock")) is None:
                raise GameInUse
            self._locks[game_id] = lock
        self._latest_save = max(map(self.saved_at, self._saved_ids()), default=0)

    def _unlock(self, game_id: str) -> None:
        with self._locking:
            if lock := self._locks.pop(game_id, None):
                lock.close()

    def _has_ended(self, game_id: str) -> bool:
        """A kill as a game ends can leave an earlier save of it, which must not be played on."""
        return game_id in self._finished

    def _saved_ids(self) -> set[str]:
        return game_ids(list_file_names(self._unfinished), _COPIES)

    def _local_ids(self) -> set[str]:
        """Returns the IDs of the games against computers, finished or not."""
        return self._saved_ids() | self._finished.ids()

    def _by_recency(self) -> list[str]:
        ids = self.unfinished_ids()
        return sorted(ids, key=lambda each: (self.saved_at(each), each), reverse=True)

    def _newest_good(self, game_id: str, read: Callable[[str, bytes], T]) -> T | None:
        if self._has_ended(game_id):
            return None
        for path in (self._unfinished / f"{game_id}{suffix}" for suffix in _COPIES):
            # One that is still there is newer or unreadable: playing on would overwrite it.
            if (found := self._read(path, read)) or path.exists():
                return found
        return None

    def _read(self, path: Path, read: Callable[[str, bytes], T]) -> T | None:
        with suppress(*DO_NOT_OVERWRITE_ERRORS):
            return GAME_FORMAT.read(path, partial(read, path.stem), self.write_queue.warn)
        return None


def _record(game_id: str, data: bytes) -> GameRecord:
    """The file's name is what counts, so that a copy of a file is a game of its own."""
    return replace(game_format.decode_game(data)[0], id=game_id)


def _replay(game_id: str, data: bytes) -> Replay:
    return Replay(_record(game_id, data))


def _finished_replay(game_id: str, data: bytes) -> Replay:
    if not isinstance((played := _replay(game_id, data)).events[-1], GameOver):
        raise ValueError(game_id)
    return played


def _result(data: bytes) -> GameResult | None:
    return game_format.decode_game(data)[1]
