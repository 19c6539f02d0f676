"""Listens, greets each connection, and hands its requests to its table."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Collection, Coroutine
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, cast
from urllib.parse import unquote

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from copas.net import limits
from copas.net.address import table_key
from copas.net.limits import TokenBucket
from copas.net.messages import Hello, Move, Refusal, read_hello, read_request
from copas.net.quiet import QUIET
from copas.net.server.connection import Connection
from copas.net.server.gate import Gate
from copas.net.server.room import Room
from copas.net.server.rooms import Rooms, Troubles
from copas.table.table import Background

SWEEP_EVERY = 5.0
_SWEEPS_TO_EXPIRY = 720
_TIME_TO_CLOSE = 2.0


def run(serving: Coroutine[Any, Any, None]) -> None:
    """Windows' usual loop stops listening for good if one caller hangs up as it is accepted."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serving)


class OwnTable(NamedTuple):
    """A player who hosts serves this one table, which only their token can open."""

    name: str
    token: str


class Server:
    def __init__(
        self,
        folder: Path,
        background: Background,
        troubles: Troubles,
        on_error: Callable[[Exception], None],
        *,
        proxies: Collection[str] = (),
        only: OwnTable | None = None,
    ) -> None:
        self._rooms, self._gate = Rooms(folder, background, troubles), Gate(proxies)
        self._on_error, self._only = on_error, only

    @asynccontextmanager
    async def listening(self, listener: socket.socket) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_exception_handler(self._report)
        connection: Any = partial(Connection, self._gate)
        async with serve(
            self._attend,
            create_connection=connection,
            origins=[None],  # No web page may use a visitor's browser to reach this.
            compression=None,
            server_header=None,
            open_timeout=limits.TIME_TO_GREET,
            ping_interval=limits.PING_EVERY,
            ping_timeout=limits.TIME_TO_PONG,
            close_timeout=_TIME_TO_CLOSE,
            max_size=limits.MAX_REQUEST_BYTES,
            logger=QUIET,
            backlog=1024,
            sock=listener,
        ):
            sweeping = asyncio.create_task(self._sweep())
            try:
                yield
            finally:
                sweeping.cancel()
                await self._rooms.close(for_good=self._only is not None)

    async def _sweep(self) -> None:
        for sweeps in count():
            if sweeps % _SWEEPS_TO_EXPIRY == 0:
                await self._rooms.expire_files()
            await asyncio.sleep(SWEEP_EVERY)
            self._rooms.sweep()
            self._gate.sweep()

    async def _attend(self, opened: ServerConnection) -> None:
        connection, gate = cast(Connection, opened), self._gate
        assert connection.request
        caller = gate.caller(connection.peer, connection.request.headers.get_all("X-Forwarded-For"))
        counted: AbstractContextManager[None] = nullcontext()
        if gate.is_proxy(connection.peer):
            counted = gate.connection(caller)
        try:
            with counted, suppress(ConnectionClosed):
                hello = await self._greeting(connection)
                name = table_key(unquote(connection.request.path.rpartition("/")[2]))
                room = await self._room_for(name, hello, caller)
                room.admit(hello, connection)
                try:
                    await self._take_requests(connection, room)
                finally:
                    room.depart(connection)
        except Refusal as refusal:
            connection.refuse(refusal.reason)
        except Exception as error:
            self._on_error(error)
            connection.refuse("server-error")

    async def _greeting(self, connection: Connection) -> Hello:
        try:
            async with asyncio.timeout(limits.TIME_TO_GREET):
                return read_hello(await connection.recv())
        except TimeoutError:
            raise Refusal("no-greeting") from None

    async def _room_for(self, name: str, hello: Hello, caller: str) -> Room:
        only = self._only
        is_served = 0 < len(name) <= limits.MAX_TABLE_NAME and (not only or name == only.name)
        room = await self._rooms.find(name) if is_served else None
        is_host = only is not None and hello.token == only.token
        if not (is_host or (room and room.knows(hello.token))):
            self._gate.try_name(caller)
        if room:
            return room
        if not is_served or (only and not is_host):
            raise Refusal("no-such-table")
        return self._rooms.create(name, hello.setup)

    async def _take_requests(self, connection: Connection, room: Room) -> None:
        requests, moves = TokenBucket(limits.REQUESTS), TokenBucket(limits.MOVES)
        async for frame in connection:
            request = read_request(frame)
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
