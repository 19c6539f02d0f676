"""Accepts WebSockets, and guards against floods and slow readers below the level of messages."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import Any

from websockets.asyncio import server
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import Event

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import VERSION, NetError, Refused, ServerMessage, encode
from copas.net.transport import disable_nagle, shared_options

# Takes a peer's address, and counts the connection while its context is open. It raises NetError
# for a peer that is over its limit.
ConnectionLimit = Callable[[str], AbstractContextManager[None]]

# Pings never reach a handler, so a flood of them is caught by parsing this many bytes at a time.
_SLICE_BYTES = 512
_MAX_REJECTED = 50  # Sockets over the server's limit that get an HTTP 429. Any more are dropped.
_REJECTION_TIMEOUT = 1.0  # How long a rejected socket has to send its request and get that answer.
_MAX_UNSENT_BYTES = 2 * limits.MAX_SERVER_MESSAGE_BYTES


class GuardedConnection(server.ServerConnection):
    """The server's end of one WebSocket. All connections to a server share `open_connections`."""

    def __init__(
        self, open_connections: set[object], limit: ConnectionLimit, *arguments: Any, **options: Any
    ) -> None:
        super().__init__(*arguments, **options)
        self.peer = "127.0.0.1"  # A socket with no network address is on this machine.
        self._open_connections = open_connections
        self._limit = limit
        self._cleanup = ExitStack()
        self._frames = TokenBucket(limits.FRAMES)
        self._is_flooding = False
        self._is_rejected = False
        self._close_task: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        disable_nagle(transport.get_extra_info("socket"))
        self._open_connections.add(self)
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
        except NetError:
            self._is_rejected = True
            self.loop.call_later(_REJECTION_TIMEOUT, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open_connections.discard(self)
        self._cleanup.close()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_rejected:
            self.transport.write(b"HTTP/1.1 429 Too Many Requests\r\nContent-Length: 0\r\n\r\n")
            self.transport.close()
            return
        for start in range(0, len(data), _SLICE_BYTES):
            if self._is_flooding or self.protocol.parser_exc:
                self.transport.pause_reading()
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

    async def receive(self) -> str | bytes:
        try:
            return await self.recv()
        except ConnectionClosed:
            raise NetError("cut") from None

    def send_message(self, message: ServerMessage) -> None:
        """Sends without waiting, so that a slow reader holds nobody up, and drops such a reader."""
        if self.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:
            self.transport.abort()
        elif not (self._close_task or self.transport.is_closing()):
            server.broadcast([self], encode(message), text=True)
            if isinstance(message, Refused) and message.final:
                self._close_task = asyncio.create_task(
                    self.close(CloseCode.POLICY_VIOLATION, message.reason)
                )

    def refuse(self, reason: str) -> None:
        self.send_message(Refused(VERSION, reason, final=True))


def serve(
    listener: socket.socket,
    handle: Callable[[GuardedConnection], Awaitable[None]],
    limit: ConnectionLimit,
) -> server.Server:
    """Returns a WebSocket server that runs `handle` for each connection within the limits."""
    connection: Any = partial(GuardedConnection, set(), limit)
    handler: Any = handle
    return server.serve(
        handler,
        sock=listener,
        create_connection=connection,
        origins=[None],  # No web page may use a visitor's browser to reach this.
        server_header=None,
        max_size=limits.MAX_REQUEST_BYTES,
        backlog=1024,
        **shared_options(),
    )
