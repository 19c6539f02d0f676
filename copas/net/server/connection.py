"""One player's socket, guarded below the level of messages."""

import asyncio
from contextlib import ExitStack
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode
from websockets.protocol import Event

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import VERSION, News, Refusal, Refused, encode
from copas.net.server.gate import Gate, plain_address

# Pings never reach a handler, so a flood of them is caught by reading a little at a time.
_SLICE = 512
_MOST_UNWANTED = 50
_TIME_TO_BE_TOLD = 1.0  # For a socket past the limits to send its request, and be refused.
_MOST_UNSENT = 2 * limits.MAX_NEWS_BYTES


class Connection(ServerConnection):
    def __init__(self, gate: Gate, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._gate, self._held = gate, ExitStack()
        self._frames, self._is_flooding = TokenBucket(limits.FRAMES), False
        self._closing: asyncio.Task[None] | None = None
        self.peer, self._is_unwanted = "", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._gate.sockets += 1
        peer = transport.get_extra_info("peername")
        if not peer or self._gate.sockets > limits.MAX_CONNECTIONS + _MOST_UNWANTED:
            self.transport.abort()
            return
        self.peer = plain_address(peer[0])
        try:
            if self._gate.sockets > limits.MAX_CONNECTIONS:
                raise Refusal("server-full")
            # Whom a proxy serves is known only after the handshake.
            if not self._gate.is_proxy(self.peer):
                self._held.enter_context(self._gate.connection(self.peer))
        except Refusal:
            self._is_unwanted = True
            self.loop.call_later(_TIME_TO_BE_TOLD, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.sockets -= 1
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
        self._is_flooding |= not self._frames.take()
        super().process_event(event)

    def tell(self, news: News) -> None:
        """Never waits, so that a slow reader holds nobody up."""
        if self.transport.get_write_buffer_size() > _MOST_UNSENT:
            self.transport.abort()
        elif not (self._closing or self.transport.is_closing()):
            broadcast([self], encode(news), text=True)
            if isinstance(news, Refused) and news.final:
                self._closing = asyncio.create_task(
                    self.close(CloseCode.POLICY_VIOLATION, news.reason)
                )

    def refuse(self, reason: str) -> None:
        self.tell(Refused(VERSION, reason, final=True))
