"""Accepts connections, and routes each one's requests to the room of its table."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Collection, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import unquote

from copas.net import limits
from copas.net.address import table_key
from copas.net.limits import TokenBucket
from copas.net.messages import Hello, Move, NetError, decode_hello, decode_request
from copas.net.server.connection_tracker import ClientConnection
from copas.net.server.hosted_table import HostedTable
from copas.net.server.rate_limiter import RateLimiter
from copas.net.server.room import Room
from copas.net.server.room_registry import RoomRegistry
from copas.net.server.site_gateway import SiteGateway
from copas.net.transport.http import Site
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


class PlayerConnection(ClientConnection, Protocol):
    """What the server needs of a player's connection, which need not be a socket."""

    @property
    def closed_cleanly(self) -> bool: ...

    async def receive(self) -> str | bytes:
        """Returns the next message. Raises NetError once the connection is closed."""

    def refuse(self, reason: str) -> None:
        """Sends a final refusal, and closes the connection."""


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
        per_address: int | None = None,
        hosted: HostedTable | None = None,
    ) -> None:
        self.rooms = RoomRegistry(folder, background, write_queue)
        self._limiter = RateLimiter(proxies, per_address)
        self.folder = folder
        self.background = background
        self.write_queue = write_queue
        self.on_error = on_error
        self.hosted = hosted
        self.per_address = per_address or limits.MAX_CONNECTIONS_PER_ADDRESS
        # The sites stop first, then the rooms, and the sockets last.
        self._sites = AsyncExitStack()
        self._listeners = AsyncExitStack()

    @asynccontextmanager
    async def serving(
        self, listener: socket.socket, site: Site | None = None
    ) -> AsyncIterator[None]:
        """Serves on the socket, to browsers too if there is a site, while the context is open."""
        asyncio.get_running_loop().set_exception_handler(self._report)
        async with self._listeners:
            await self.add_listener(listener, site)
            sweep_task = asyncio.create_task(self._sweep())
            try:
                async with self._sites:
                    yield
            finally:
                sweep_task.cancel()
                await self.rooms.close(for_good=self.hosted is not None)
        # Only now that every connection has closed is it known who missed the game's end.
        if self.hosted:
            await self.rooms.clear_finished()

    async def add_listener(self, listener: socket.socket, site: Site | None = None) -> None:
        """Serves the same tables on one more socket, until `serving` ends."""
        gateway = SiteGateway(site, self._limiter, self.on_error) if site else None

        async def handle(connection: GuardedConnection) -> None:
            if gateway and connection.is_page:
                await gateway.serve_page(connection)
            else:
                await self._handle_connection(connection)

        if site:
            await self._sites.enter_async_context(site.running())
        await self._listeners.enter_async_context(
            serve(listener, handle, self._limiter.limit_direct, gateway.answer if gateway else None)
        )

    async def is_unknown_table(self, name: str, client: str) -> bool:
        """Returns whether a browser is to be told that its link names no table.

        That answer counts as a guess. A client with no guesses left is told nothing, so that a
        right guess cannot stand out, and a player at that address can still reload their page.
        """
        if not self._limiter.may_guess(client):
            return False
        key = table_key(name)
        is_known = self._is_served(key) and (self.hosted or await self.rooms.find(key))
        # Other requests may have used the last guess while the table's file was looked for.
        if is_known or not self._limiter.may_guess(client):
            return False
        self._limiter.count_join_attempt(client)
        return True

    def allow_join_attempt(self, client: str) -> bool:
        """Counts one of the client's tries to join a table, and returns whether it had any left."""
        if is_allowed := self._limiter.may_guess(client):
            self._limiter.count_join_attempt(client)
        return is_allowed

    def _is_served(self, name: str) -> bool:
        hosted = self.hosted
        return 0 < len(name) <= limits.MAX_TABLE_NAME and (not hosted or hosted.serves(name))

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
        name = unquote(connection.request.path.rpartition("/")[2])
        try:
            with self._limiter.limit_players(client):
                await self.serve_player(connection, name, client)
        except NetError as error:
            connection.refuse(error.reason)

    async def serve_player(
        self, connection: PlayerConnection, name: str, client: str, *, may_open: bool = True
    ) -> None:
        """Serves one player at the table of that name, until their connection closes."""
        try:
            hello = await self._receive_hello(connection)
            room = await self._room_for(table_key(name), hello, client, may_open=may_open)
            room.join(hello, connection, is_host=self._is_host(hello))
            try:
                await self._handle_requests(connection, room)
            finally:
                room.connection_closed(connection)
                if self.hosted and connection.closed_cleanly:
                    room.confirm_receipt(hello.token)
        except NetError as error:
            connection.refuse(error.reason)
        except Exception as error:
            self.on_error(error)
            connection.refuse("server-error")

    async def _receive_hello(self, connection: PlayerConnection) -> Hello:
        try:
            async with asyncio.timeout(limits.HANDSHAKE_TIMEOUT):
                return decode_hello(await connection.receive())
        except TimeoutError:
            raise NetError("no-greeting") from None

    def _is_host(self, hello: Hello) -> bool:
        return self.hosted is not None and hello.token == self.hosted.token

    async def _room_for(self, name: str, hello: Hello, client: str, *, may_open: bool) -> Room:
        """Finds or creates the room. A join with no known token counts against the client."""
        hosted, is_served = self.hosted, self._is_served(name)
        if hosted and is_served:
            name = hosted.name
        room = await self.rooms.find(name) if is_served else None
        is_host = self._is_host(hello)
        if not (is_host or (room and room.state.person_with_token(hello.token))):
            self._limiter.count_join_attempt(client)
        if room:
            return room
        if not (is_served and may_open) or (hosted and not is_host):
            raise NetError("no-such-table")
        return self.rooms.create(name, hello.setup)

    async def _handle_requests(self, connection: PlayerConnection, room: Room) -> None:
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
            self.on_error(error)
