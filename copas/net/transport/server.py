"""Accepts WebSockets, and guards against floods and slow readers below the level of messages."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, suppress
from email.utils import formatdate
from functools import partial
from http import HTTPStatus
from typing import Any

from websockets.asyncio import server
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import Event, State
from websockets.typing import Subprotocol

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import VERSION, NetError, Refused, ServerMessage, encode
from copas.net.transport import disable_nagle, shared_options
from copas.net.transport.http import PAGE_SUBPROTOCOL, HttpResponse

# Takes a peer's address, and counts the connection while its context is open. It raises NetError
# for a peer that is over its limit.
ConnectionLimit = Callable[[str], AbstractContextManager[None]]
# Answers a browser's request, or returns None to let it open the page's WebSocket.
BrowserHandler = Callable[["GuardedConnection"], Awaitable[HttpResponse | None]]

# Pings never reach a handler, so a flood of them is caught by parsing this many bytes at a time.
_SLICE_BYTES = 512
_MAX_REJECTED = 50  # Sockets over the server's limit that get an answer. Any more are dropped.
_REJECTION_TIMEOUT = 1.0  # How long a rejected socket has to send its request and get that answer.
_MAX_UNSENT_BYTES = 2 * limits.MAX_SERVER_MESSAGE_BYTES
_MAX_UNSENT_PAGE_BYTES = 500_000  # About a hundred pictures, of which only the last matters.
# Well above the limit on a page's message, so that its session can refuse a long one in words.
_MAX_PAGE_FRAME_BYTES = 65_536
_PIECE_BYTES = 32_768


class GuardedConnection(server.ServerConnection):
    """The server's end of one WebSocket, or of one plain HTTP request.

    All connections to a port share `open_connections`.
    """

    def __init__(
        self,
        open_connections: set["GuardedConnection"],
        limit: ConnectionLimit,
        *arguments: Any,
        **options: Any,
    ) -> None:
        super().__init__(*arguments, **options)
        self.peer = "127.0.0.1"  # A socket with no network address is on this machine.
        self.rejection: str | None = None  # The reason, if it is over a limit.
        self._open_connections = open_connections
        self._limit = limit
        self._cleanup = ExitStack()
        self._frames = TokenBucket(limits.FRAMES)
        self._is_flooding = False
        self._close_task: asyncio.Task[None] | None = None
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        disable_nagle(transport.get_extra_info("socket"))
        self._open_connections.add(self)
        self._set_deadline(limits.HANDSHAKE_TIMEOUT)
        peer = transport.get_extra_info("peername")
        if peer is None or len(self._open_connections) > limits.MAX_CONNECTIONS + _MAX_REJECTED:
            self.transport.abort()
            return
        if isinstance(peer, tuple):
            self.peer = peer[0]
        try:
            if len(self._open_connections) > limits.MAX_CONNECTIONS:
                raise NetError("server-full")
            self._cleanup.enter_context(self._limit(self.peer))
        except NetError as error:
            self.rejection = error.reason
            self._set_deadline(_REJECTION_TIMEOUT)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open_connections.discard(self)
        self._cleanup.close()
        self._set_deadline(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE_BYTES):
            if self._is_flooding or self.protocol.parser_exc:
                self.transport.pause_reading()
                if not self.is_page:
                    self.refuse("flood")
                return
            super().data_received(data[start : start + _SLICE_BYTES])

    def process_event(self, event: Event) -> None:
        if not self._frames.take():
            self._is_flooding = True
        super().process_event(event)

    @property
    def closed_cleanly(self) -> bool:
        """Whether the client sent a close frame."""
        return self.protocol.close_rcvd is not None

    @property
    def is_page(self) -> bool:
        """Whether this is a page's WebSocket, and not a desktop player's."""
        return self.protocol.subprotocol == PAGE_SUBPROTOCOL

    @property
    def port(self) -> int:
        """The port on which this arrived, or 0 if it came from inside the process."""
        return self.local_address[1] if isinstance(self.local_address, tuple) else 0

    @property
    def asks_for_websocket(self) -> bool:
        return "websocket" in self.header("Upgrade").lower()

    def header(self, name: str) -> str:
        """Returns every value of one of the request's headers, joined as HTTP defines."""
        assert self.request
        return ", ".join(self.request.headers.get_all(name))

    async def receive(self) -> str | bytes:
        if self._is_flooding and self.is_page:
            raise NetError("flood")
        try:
            return await self.recv()
        except ConnectionClosed:
            raise NetError("cut") from None

    def send_text(self, text: bytes) -> None:
        """Sends without waiting, so that a slow reader holds nobody up, and drops such a reader."""
        most = _MAX_UNSENT_PAGE_BYTES if self.is_page else _MAX_UNSENT_BYTES
        if self.transport.get_write_buffer_size() > most:
            self.transport.abort()
        elif not (self._close_task or self.transport.is_closing()):
            server.broadcast([self], text, text=True)

    def close_soon(self, code: int = CloseCode.NORMAL_CLOSURE, reason: str = "") -> None:
        self._close_task = self._close_task or asyncio.create_task(self.close(code, reason))

    def send_message(self, message: ServerMessage) -> None:
        self.send_text(encode(message))
        if isinstance(message, Refused) and message.final:
            self.close_soon(CloseCode.POLICY_VIOLATION, message.reason)

    def refuse(self, reason: str) -> None:
        self.send_message(Refused(VERSION, reason, final=True))

    async def route(self, answer_browser: BrowserHandler | None) -> Response | None:
        """Returns None if the request may become a WebSocket. Otherwise it sends the answer."""
        assert self.request
        is_for_page = PAGE_SUBPROTOCOL in self.header("Sec-WebSocket-Protocol")
        is_desktop = self.asks_for_websocket and not is_for_page
        answer: HttpResponse | None
        if self.rejection and (self.asks_for_websocket or not answer_browser):
            answer = HttpResponse(HTTPStatus.TOO_MANY_REQUESTS)
        elif self.request.method not in ("GET", "HEAD"):
            answer = HttpResponse(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
        elif is_desktop and "Origin" not in self.request.headers:
            answer = None
        elif is_desktop or not answer_browser:
            # No web page may use a visitor's browser to speak the desktop's protocol.
            answer = HttpResponse(HTTPStatus.FORBIDDEN)
        else:
            answer = await answer_browser(self)
            self.protocol.max_message_size = _MAX_PAGE_FRAME_BYTES
        if answer:
            return await self._send_answer(answer, has_body=self.request.method != "HEAD")
        self._set_deadline(None)
        return None

    async def _send_answer(self, answer: HttpResponse, *, has_body: bool) -> Response:
        """Sends the answer and closes. websockets would abort a slow download before its end."""
        headers = Headers(answer.headers, Date=formatdate(usegmt=True), Connection="close")
        if answer.status is not HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(answer.body))
        head = Response(answer.status.value, answer.status.phrase, headers)
        body = memoryview(answer.body if has_body else b"")
        # In pieces, so that no slow reader has a copy of a whole file waiting in memory.
        pieces = (body[at : at + _PIECE_BYTES] for at in range(0, len(body), _PIECE_BYTES))
        if not self.transport.is_closing():
            self._set_deadline(_REJECTION_TIMEOUT if self.rejection else limits.DOWNLOAD_TIMEOUT)
            self.transport.write(head.serialize())
        with suppress(OSError):
            for piece in pieces:
                if self.transport.is_closing():
                    break
                self.transport.write(piece)
                await self.drain()
        self.transport.close()
        await self.wait_closed()
        return head

    def _set_deadline(self, seconds: float | None) -> None:
        """Drops the connection after that long, unless this is called again before then."""
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.transport.abort) if seconds else None


@asynccontextmanager
async def serve(
    listener: socket.socket,
    handle: Callable[[GuardedConnection], Awaitable[None]],
    limit: ConnectionLimit,
    answer_browser: BrowserHandler | None = None,
) -> AsyncIterator[None]:
    """Runs `handle` for each WebSocket within the limits, for as long as the context is open."""
    open_connections: set[GuardedConnection] = set()
    create_connection: Any = partial(GuardedConnection, open_connections, limit)
    handler: Any = handle
    options = shared_options()
    options["open_timeout"] = None  # Each connection keeps its own deadline.

    async def route(connection: server.ServerConnection, _: Request) -> Response | None:
        assert isinstance(connection, GuardedConnection)
        return await connection.route(answer_browser)

    async with server.serve(
        handler,
        sock=listener,
        create_connection=create_connection,
        process_request=route,
        select_subprotocol=_select_subprotocol,
        server_header=None,
        max_size=limits.MAX_REQUEST_BYTES,
        backlog=1024,
        **options,
    ):
        try:
            yield
        finally:
            # Browsers open spare connections and leave them silent. Stopping would wait for those.
            for connection in list(open_connections):
                if connection.state is State.CONNECTING:
                    connection.transport.abort()


def _select_subprotocol(_: object, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return Subprotocol(PAGE_SUBPROTOCOL) if PAGE_SUBPROTOCOL in offered else None
