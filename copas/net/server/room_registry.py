"""Loads, saves and expires a server's rooms."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from copas.net import limits
from copas.net.messages import NetError, Setup
from copas.net.server.journal import TABLE_FORMAT, Journal, decode_table, table_path
from copas.net.server.room import Room
from copas.net.server.room_state import VERSION, RoomState
from copas.storage.file_format import NewerFormat
from copas.storage.os_errors import file_error_cause
from copas.storage.write_queue import WriteQueue
from copas.table.table import BackgroundRunner


@dataclass
class _LoadedRoom:
    """A room in memory, with its file and the task that is saving it, if there is one."""

    room: Room
    journal: Journal
    flush_task: "asyncio.Task[None] | None" = None


class RoomRegistry:
    """Holds a server's rooms by table name. Each is always on disk, and in memory while in use."""

    def __init__(self, folder: Path, background: BackgroundRunner, write_queue: WriteQueue) -> None:
        self._folder = folder
        self._background = background
        self._write_queue = write_queue
        self._loaded: dict[str, _LoadedRoom] = {}
        self._loading: dict[str, asyncio.Future[None]] = {}
        self._file_count = 0
        self.has_lobby = False
        # The pools are separate, so that no move waits behind another table's sync or replay.
        self._append_pool = ThreadPoolExecutor(2)
        self._sync_pool = ThreadPoolExecutor(4)
        self._read_pool = ThreadPoolExecutor(1)

    async def find(self, name: str) -> Room | None:
        """Returns the table's room, loading it from its file if need be."""
        if name not in self._loaded:
            if name not in self._loading:
                self._loading[name] = asyncio.ensure_future(self._load(name))
            await asyncio.shield(self._loading[name])
        return self._loaded[name].room if name in self._loaded else None

    def loaded(self) -> Iterator[tuple[str, Room]]:
        """Yields the rooms that are in use, with their names."""
        return ((name, loaded.room) for name, loaded in self._loaded.items())

    def create(self, name: str, setup: Setup) -> Room:
        if self._file_count >= limits.MAX_TABLE_FILES:
            raise NetError("server-full")
        self._add(name, room := Room(RoomState(VERSION, setup), self._background))
        self._file_count += 1
        return room

    def sweep(self) -> None:
        """Applies each room's timeouts, and unloads the rooms that are idle or deserted."""
        for name, loaded in list(self._loaded.items()):
            room = loaded.room
            room.sweep()
            is_idle = time.monotonic() - room.active_at >= limits.IDLE_TIMEOUT
            if loaded.flush_task or not (is_idle or room.is_deserted):
                continue
            if loaded.journal.is_behind and room.is_playing and not is_idle:
                self._flush_soon(loaded)  # Its last save failed, so it must stay in memory.
            else:
                room.close("idle")
                del self._loaded[name]
                if room.state.is_blank:
                    self._file_count -= 1

    async def expire_files(self) -> None:
        in_use = {loaded.journal.path for loaded in self._loaded.values()}
        self._file_count = await asyncio.to_thread(self._expire, in_use)

    async def close(self, *, for_good: bool) -> None:
        """Closes every room. Clients are told only with `for_good`; otherwise they just redial."""
        for loaded in list(self._loaded.values()):
            reason = "host-left" if loaded.room.is_playing else "table-closed"
            loaded.room.close(reason if for_good else None)
            if loaded.flush_task:
                await loaded.flush_task

    async def clear_finished(self) -> None:
        """Clears the file of each table whose players have all received their game's end.

        A host's server calls this as it stops. The file is deleted, or keeps only the settings and
        the admission lists if someone was removed. Any other file stays, so that a player who
        missed the end is sent it when the host reopens the table.
        """
        for loaded in list(self._loaded.values()):
            if loaded.flush_task:
                await loaded.flush_task
            if loaded.room.is_finished and (
                job := Journal(loaded.journal.path).next_write(
                    loaded.room.state.without_people(), 0
                )
            ):
                with suppress(OSError):
                    job[0]()

    def _add(self, name: str, room: Room) -> None:
        if len(self._loaded) >= limits.MAX_TABLES:
            raise NetError("server-full")
        self._loaded[name] = loaded = _LoadedRoom(room, Journal(table_path(self._folder, name)))
        room.request_flush = partial(self._flush_soon, loaded)
        room.can_list = self.has_lobby
        room.open()

    async def _load(self, name: str) -> None:
        try:
            read = partial(self._read, table_path(self._folder, name))
            if room := await asyncio.get_running_loop().run_in_executor(self._read_pool, read):
                self._add(name, room)
        finally:
            del self._loading[name]

    def _read(self, path: Path) -> Room | None:
        try:
            return TABLE_FORMAT.read(
                path,
                lambda data: Room(decode_table(data), self._background),
                self._write_queue.warn,
            )
        except NewerFormat:
            raise NetError("table-newer") from None
        except OSError:
            raise NetError("table-unreadable") from None

    def _flush_soon(self, loaded: _LoadedRoom) -> None:
        loaded.flush_task = loaded.flush_task or asyncio.create_task(self._flush(loaded))

    async def _flush(self, loaded: _LoadedRoom) -> None:
        """Saves the room and then sends its outbox, so that no crash loses what was sent."""
        room, loop = loaded.room, asyncio.get_running_loop()
        try:
            while True:
                outbox = room.outbox
                room.outbox = []
                if job := loaded.journal.next_write(room.state, room.revision):
                    write, syncs = job
                    executor = self._sync_pool if syncs else self._append_pool
                    try:
                        await loop.run_in_executor(executor, write)
                    except OSError as error:
                        loaded.journal.write_failed()
                        self._write_queue.warn("cannot-save", cause=file_error_cause(error))
                for client, message in outbox:
                    client.send_message(message)
                if not room.outbox and (not job or loaded.journal.is_behind):
                    return
        finally:
            loaded.flush_task = None

    def _expire(self, in_use: set[Path]) -> int:
        """Deletes the files of tables that are long unused, and returns how many files remain."""
        files, oldest = 0, time.time() - limits.TABLE_FILE_LIFETIME
        with suppress(OSError):
            for path in self._folder.glob("*.jsonl*"):
                with suppress(OSError):
                    is_old = path.stat().st_mtime < oldest and path.suffix != ".damaged"
                    if is_old and path not in in_use:
                        path.unlink()
                    else:
                        files += 1
        return files
