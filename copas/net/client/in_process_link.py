"""Connects a client session to a server on the same event loop, with no socket and no thread."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from copas.net.client.event_validator import EventValidator
from copas.net.client.session import ClientSession
from copas.net.messages import (
    VERSION,
    Hello,
    NetError,
    Refused,
    Request,
    ServerMessage,
    decode_server_message,
    encode,
)


class InProcessConnection:
    """The server's end of an in-process link.

    Messages are encoded as on the wire, so the server checks them as it does anyone's, and the two
    ends share no objects.
    """

    def __init__(self, on_message: Callable[[ServerMessage], None] = lambda message: None) -> None:
        self.closed_cleanly = False
        self.end_reason = "cut"
        self._on_message = on_message
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._is_open = True

    def put(self, request: Hello | Request) -> None:
        if self._is_open:
            self._inbox.put_nowait(encode(request))

    def hang_up(self) -> None:
        """Ends the connection, once the server has read what was put before."""
        self._is_open = False
        self._inbox.put_nowait(None)

    async def receive(self) -> bytes:
        if (frame := await self._inbox.get()) is None:
            raise NetError("cut")
        return frame

    def send_message(self, message: ServerMessage) -> None:
        if not self._is_open:
            return
        if isinstance(message, Refused) and message.final:
            self.end_reason = message.reason
            self.hang_up()
        else:
            self._on_message(decode_server_message(encode(message)))

    def refuse(self, reason: str) -> None:
        self.send_message(Refused(VERSION, reason, final=True))


# Serves a connection until it ends.
ServeConnection = Callable[[InProcessConnection], Coroutine[Any, Any, None]]


class InProcessLink:
    """The `Link` of a visitor's session, which can reach only the table that `serve` serves.

    `spawn` starts a task on the server's loop, and `post` runs an action on the session's
    scheduler.
    """

    def __init__(
        self,
        serve: ServeConnection,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        post: Callable[[Callable[[], None]], None],
    ) -> None:
        self._serve = serve
        self._spawn = spawn
        self._post = post
        self._validator = EventValidator()
        self._connection: InProcessConnection | None = None
        self._is_closed = False
        self._is_paused = False
        self._dial_when_resumed: ClientSession | None = None

    def dial(self, session: ClientSession, delay: float) -> None:
        if self._is_paused:
            self._dial_when_resumed = session
        elif not self._is_closed:
            self._connection = connection = InProcessConnection(partial(self._deliver, session))
            self._spawn(self._run(connection, session, delay))

    def send(self, request: Request) -> None:
        if self._connection:
            self._connection.put(request)

    def close(self) -> None:
        self._is_closed = True
        if self._connection:
            self._connection.closed_cleanly = True
            self._connection.hang_up()

    def wait(self) -> None:
        """Returns at once, since whatever was sent is already with the server."""

    def set_paused(self, is_paused: bool) -> None:
        """Drops the connection and keeps it down, or lets it be made again."""
        self._is_paused = is_paused
        if is_paused and self._connection:
            self._connection.hang_up()
        elif not is_paused and (session := self._dial_when_resumed):
            self._dial_when_resumed = None
            self.dial(session, 0)

    async def _run(
        self, connection: InProcessConnection, session: ClientSession, delay: float
    ) -> None:
        if delay:
            await asyncio.sleep(delay)
        connection.put(session.hello)
        await self._serve(connection)
        connection.hang_up()
        self._post(partial(session.connection_lost, connection.end_reason))

    def _deliver(self, session: ClientSession, message: ServerMessage) -> None:
        # Even the check is posted, so that the server's flush does no work of the session's.
        self._post(lambda: session.receive(message, self._validator.validate(message)))
