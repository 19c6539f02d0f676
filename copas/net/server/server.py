"""Listens, greets each connection, and hands its requests to its table."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Collection, Coroutine
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from copas.net import limits
from copas.net.address import table_key
from copas.net.limits import TokenBucket
from copas.net.messages import Hello, Move, Refusal, read_hello, read_request
from copas.net.server.gate import Gate
from copas.net.server.room import Room
from copas.net.server.rooms import Rooms
from copas.net.transport.server import Connection, serve
from copas.storage.write_queue import WriteQueue
from copas.table.table import BackgroundRunner

SWEEP_EVERY = 5.0
_SWEEPS_TO_EXPIRY = 720


def run(serving: Coroutine[Any, Any, None]) -> None:
    """Windows' usual loop stops listening for good if one caller hangs up as it is accepted."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serving)


class OwnTable(NamedTuple):
    """The one table that a player who hosts serves, which only their token can open."""

    name: str
    token: str


class Server:
    def __init__(
        self,
        folder: Path,
        background: BackgroundRunner,
        write_queue: WriteQueue,
        on_error: Callable[[Exception], None],
        *,
        proxies: Collection[str] = (),
        only: OwnTable | None = None,
    ) -> None:
        self.rooms = Rooms(folder, background, write_queue)
        self._gate = Gate(proxies)
        self._on_error = on_error
        self._only = only

    @asynccontextmanager
    async def listening(self, listening: socket.socket) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_exception_handler(self._report)
        async with serve(listening, self._attend, self._gate.direct):
            sweeping = asyncio.create_task(self._sweep())
            try:
                yield
            finally:
                sweeping.cancel()
                await self.rooms.close(for_good=self._only is not None)
        # Only now that every connection has closed is it known who missed the game's end.
        if self._only:
            await self.rooms.clear_finished()

    async def _sweep(self) -> None:
        for sweeps in count():
            if sweeps % _SWEEPS_TO_EXPIRY == 0:
                await self.rooms.expire_files()
            await asyncio.sleep(SWEEP_EVERY)
            self.rooms.sweep()
            self._gate.sweep()

    async def _attend(self, connection: Connection) -> None:
        assert connection.request
        forwarded_for = connection.request.headers.get_all("X-Forwarded-For")
        caller = self._gate.caller(connection.peer, forwarded_for)
        try:
            with self._gate.proxied(connection.peer, caller):
                hello = await self._greeting(connection)
                name = table_key(unquote(connection.request.path.rpartition("/")[2]))
                room = await self._room_for(name, hello, caller)
                room.admit(hello, connection, is_host=self._is_host(hello))
                try:
                    await self._take_requests(connection, room)
                finally:
                    room.depart(connection)
                    if self._only and connection.closed_in_good_order:
                        room.confirm_receipt(hello.token)
        except Refusal as refusal:
            connection.refuse(refusal.reason)
        except Exception as error:
            self._on_error(error)
            connection.refuse("server-error")

    async def _greeting(self, connection: Connection) -> Hello:
        try:
            async with asyncio.timeout(limits.TIME_TO_GREET):
                return read_hello(await connection.receive())
        except TimeoutError:
            raise Refusal("no-greeting") from None

    def _is_host(self, hello: Hello) -> bool:
        return self._only is not None and hello.token == self._only.token

    async def _room_for(self, name: str, hello: Hello, caller: str) -> Room:
        only = self._only
        is_served = 0 < len(name) <= limits.MAX_TABLE_NAME and (not only or name == only.name)
        room = await self.rooms.find(name) if is_served else None
        is_host = self._is_host(hello)
        if not (is_host or (room and room.state.holder_of(hello.token))):
            self._gate.try_name(caller)
        if room:
            return room
        if not is_served or (only and not is_host):
            raise Refusal("no-such-table")
        return self.rooms.create(name, hello.setup)

    async def _take_requests(self, connection: Connection, room: Room) -> None:
        requests, moves = TokenBucket(limits.REQUESTS), TokenBucket(limits.MOVES)
        while True:
            request = read_request(await connection.receive())
            while isinstance(request, Move) and not moves.take():
                await asyncio.sleep(1 / limits.MOVES.a_second)
            is_granted = room.handle(connection, request)
            if not (is_granted and isinstance(request, Move)) and not requests.take():
                raise Refusal("flood")

    def _report(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        # Windows reports here a socket that the other end has reset.
        error = context.get("exception")
        if isinstance(error, Exception) and not isinstance(error, ConnectionError):
            self._on_error(error)
