"""The server's end of each connection, guarded below the level of messages."""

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
from copas.net.messages import VERSION, News, Refusal, Refused, encode
from copas.net.transport import send_at_once, shared_options

# Given the peer's address. It is held while the socket is open, or else raises Refusal.
Admission = Callable[[str], AbstractContextManager[None]]

# Pings never reach a handler, so a flood of them is caught by reading a little at a time.
_SLICE = 512
_MOST_UNWANTED = 50
_TIME_TO_BE_TOLD = 1.0  # For a socket past the limits to send its request, and be refused.
_MOST_UNSENT = 2 * limits.MAX_NEWS_BYTES


class Connection(server.ServerConnection):
    """One player's connection. `everyone` holds all that are open."""

    def __init__(
        self, everyone: set[object], admission: Admission, *arguments: Any, **options: Any
    ) -> None:
        super().__init__(*arguments, **options)
        self.peer = "127.0.0.1"  # A socket with no network address is on this machine.
        self._everyone = everyone
        self._admission = admission
        self._held = ExitStack()
        self._frames = TokenBucket(limits.FRAMES)
        self._is_flooding = False
        self._is_unwanted = False
        self._closing: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        send_at_once(transport.get_extra_info("socket"))
        self._everyone.add(self)
        peer = transport.get_extra_info("peername")
        if peer is None or len(self._everyone) > limits.MAX_CONNECTIONS + _MOST_UNWANTED:
            self.transport.abort()
            return
        if isinstance(peer, tuple):
            self.peer = peer[0]
        try:
            if len(self._everyone) > limits.MAX_CONNECTIONS:
                raise Refusal("server-full")
            self._held.enter_context(self._admission(self.peer))
        except Refusal:
            self._is_unwanted = True
            self.loop.call_later(_TIME_TO_BE_TOLD, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._everyone.discard(self)
        self._held.close()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_unwanted:
            self.transport.write(b"HTTP/1.1 429 Too Many Requests\r\nContent-Length: 0\r\n\r\n")
            self.transport.close()
            return
        for start in range(0, len(data), _SLICE):
            if self._is_flooding or self.protocol.parser_exc:
                self.transport.pause_reading()
                self.refuse("flood")
                return
            super().data_received(data[start : start + _SLICE])

    def process_event(self, event: Event) -> None:
        if not self._frames.take():
            self._is_flooding = True
        super().process_event(event)

    @property
    def closed_in_good_order(self) -> bool:
        return self.protocol.close_rcvd is not None

    async def receive(self) -> str | bytes:
        try:
            return await self.recv()
        except ConnectionClosed:
            raise Refusal("cut") from None

    def tell(self, news: News) -> None:
        """Never waits, so that a slow reader holds nobody up."""
        if self.transport.get_write_buffer_size() > _MOST_UNSENT:
            self.transport.abort()
        elif not (self._closing or self.transport.is_closing()):
            server.broadcast([self], encode(news), text=True)
            if isinstance(news, Refused) and news.final:
                self._closing = asyncio.create_task(
                    self.close(CloseCode.POLICY_VIOLATION, news.reason)
                )

    def refuse(self, reason: str) -> None:
        self.tell(Refused(VERSION, reason, final=True))


def serve(
    listening: socket.socket, attend: Callable[[Connection], Awaitable[None]], admission: Admission
) -> server.Server:
    connection: Any = partial(Connection, set(), admission)
    handler: Any = attend
    return server.serve(
        handler,
        sock=listening,
        create_connection=connection,
        origins=[None],  # No web page may use a visitor's browser to reach this.
        server_header=None,
        max_size=limits.MAX_REQUEST_BYTES,
        backlog=1024,
        **shared_options(),
    )
