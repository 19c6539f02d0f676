"""Accepts connections, and routes each one's requests to the room of its table."""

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
from copas.net.messages import Hello, Move, NetError, decode_hello, decode_request
from copas.net.server.rate_limiter import RateLimiter
from copas.net.server.room import Room
from copas.net.server.room_registry import RoomRegistry
from copas.net.transport.server import GuardedConnection, serve
from copas.storage.write_queue import WriteQueue
from copas.table.table import BackgroundRunner

SWEEP_INTERVAL = 5.0
_SWEEPS_TO_EXPIRY = 720  # Old files are deleted once an hour.


def run_event_loop(serving: Coroutine[Any, Any, None]) -> None:
    """Runs a server on a selector loop.

    The default loop on Windows stops listening for good if a client hangs up as it is being
    accepted.
    """
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serving)


class HostedTable(NamedTuple):
    """The only table of a server inside a host's game. Only the host's token can open it."""

    name: str
    token: str


class Server:
    """Serves any number of tables, or only `hosted`, and keeps their files in `folder`."""

    def __init__(
        self,
        folder: Path,
        background: BackgroundRunner,
        write_queue: WriteQueue,
        on_error: Callable[[Exception], None],
        *,
        proxies: Collection[str] = (),
        hosted: HostedTable | None = None,
    ) -> None:
        self.rooms = RoomRegistry(folder, background, write_queue)
        self._limiter = RateLimiter(proxies)
        self._on_error = on_error
        self._hosted = hosted

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        """Serves on the listening socket for as long as the context is open."""
        asyncio.get_running_loop().set_exception_handler(self._report)
        async with serve(listener, self._handle_connection, self._limiter.limit_direct):
            sweep_task = asyncio.create_task(self._sweep())
            try:
                yield
            finally:
                sweep_task.cancel()
                await self.rooms.close(for_good=self._hosted is not None)
        # Only now that every connection has closed is it known who missed the game's end.
        if self._hosted:
            await self.rooms.clear_finished()

    async def _sweep(self) -> None:
        """Applies the timeouts of rooms, files and rate limits, periodically."""
        for sweeps in count():
            if sweeps % _SWEEPS_TO_EXPIRY == 0:
                await self.rooms.expire_files()
            await asyncio.sleep(SWEEP_INTERVAL)
            self.rooms.sweep()
            self._limiter.sweep()

    async def _handle_connection(self, connection: GuardedConnection) -> None:
        assert connection.request
        forwarded_for = connection.request.headers.get_all("X-Forwarded-For")
        client = self._limiter.identify_client(connection.peer, forwarded_for)
        try:
            with self._limiter.limit_proxied(connection.peer, client):
                hello = await self._receive_hello(connection)
                name = table_key(unquote(connection.request.path.rpartition("/")[2]))
                room = await self._room_for(name, hello, client)
                room.join(hello, connection, is_host=self._is_host(hello))
                try:
                    await self._handle_requests(connection, room)
                finally:
                    room.connection_closed(connection)
                    if self._hosted and connection.closed_cleanly:
                        room.confirm_receipt(hello.token)
        except NetError as error:
            connection.refuse(error.reason)
        except Exception as error:
            self._on_error(error)
            connection.refuse("server-error")

    async def _receive_hello(self, connection: GuardedConnection) -> Hello:
        try:
            async with asyncio.timeout(limits.HANDSHAKE_TIMEOUT):
                return decode_hello(await connection.receive())
        except TimeoutError:
            raise NetError("no-greeting") from None

    def _is_host(self, hello: Hello) -> bool:
        return self._hosted is not None and hello.token == self._hosted.token

    async def _room_for(self, name: str, hello: Hello, client: str) -> Room:
        """Finds or creates the room. A join with no known token counts against the client."""
        hosted = self._hosted
        is_served = 0 < len(name) <= limits.MAX_TABLE_NAME and (not hosted or name == hosted.name)
        room = await self.rooms.find(name) if is_served else None
        is_host = self._is_host(hello)
        if not (is_host or (room and room.state.person_with_token(hello.token))):
            self._limiter.count_join_attempt(client)
        if room:
            return room
        if not is_served or (hosted and not is_host):
            raise NetError("no-such-table")
        return self.rooms.create(name, hello.setup)

    async def _handle_requests(self, connection: GuardedConnection, room: Room) -> None:
        requests, moves = TokenBucket(limits.REQUESTS), TokenBucket(limits.MOVES)
        while True:
            request = decode_request(await connection.receive())
            while isinstance(request, Move) and not moves.take():
                await asyncio.sleep(1 / limits.MOVES.per_second)
            is_granted = room.handle(connection, request)
            if not (is_granted and isinstance(request, Move)) and not requests.take():
                raise NetError("flood")

    def _report(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        # Windows reports here a socket that the other end has reset.
        error = context.get("exception")
        if isinstance(error, Exception) and not isinstance(error, ConnectionError):
            self._on_error(error)
