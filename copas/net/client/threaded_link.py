"""Connects a client session to a server, with the socket on a background thread."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import uniform
from threading import Event, Semaphore, Thread

from copas.net import limits
from copas.net.client.event_validator import EventValidator
from copas.net.client.session import RETRY_DELAYS, ClientSession
from copas.net.invitation import Destination
from copas.net.limits import TokenBucket
from copas.net.messages import Hold, NetError, Refused, Request, State, decode_server_message
from copas.net.transport.client import ClientSocket, connect

# Seconds for which a refused connection is retried, in case the server is just starting.
SERVER_STARTUP_GRACE = 1.5
_MAX_UNREAD = 100  # Reading pauses while this many messages wait for the session's thread.


class ThreadedLink:
    """The `Link` that the game uses. Messages are decoded and validated on its own thread.

    `dial` returns a connected socket, by TCP or through the tunnel. `post` runs an action on the
    session's thread.
    """

    def __init__(
        self,
        address: Destination,
        dial: Callable[[], socket.socket],
        post: Callable[[Callable[[], None]], None],
    ) -> None:
        self._address = address
        self._dial = dial
        self._post = post
        self._validator = EventValidator()
        self._enqueue: Callable[[Request | None], object] = lambda request: None
        self._closed = Event()
        self._unread_slots = Semaphore(_MAX_UNREAD)
        self._retry_until = time.monotonic() + SERVER_STARTUP_GRACE
        self._thread: Thread | None = None

    def dial(self, session: ClientSession, delay: float) -> None:
        self._thread = Thread(target=self._run, args=[session, delay], name="link", daemon=True)
        self._thread.start()

    def send(self, request: Request | None) -> None:
        """Queues a request, which is lost if there is no connection. None closes the socket."""
        with suppress(RuntimeError):
            self._enqueue(request)

    def close(self) -> None:
        """Closes the connection, after sending whatever is queued."""
        self._closed.set()
        self.send(None)

    def wait(self) -> None:
        if self._thread:
            self._thread.join(limits.CLOSE_TIMEOUT)

    def _run(self, session: ClientSession, delay: float) -> None:
        # The delay is randomised, so that a restarted server does not get everyone at once.
        while not self._closed.wait(delay * uniform(1, 1.5)):
            try:
                with self._dial() as sock:
                    asyncio.run(self._run_connection(sock, session))
            except NetError as error:
                if error.reason != "nothing-listens" or time.monotonic() >= self._retry_until:
                    self._deliver(partial(session.connection_lost, error.reason))
                    return
            delay = RETRY_DELAYS[0]

    async def _run_connection(self, sock: socket.socket, session: ClientSession) -> None:
        """Runs one connection, until it raises NetError or the link is closed."""
        outbox: asyncio.Queue[Request | None] = asyncio.Queue()
        async with connect(sock, self._address) as client_socket:
            loop = asyncio.get_running_loop()
            self._enqueue = lambda request: loop.call_soon_threadsafe(outbox.put_nowait, request)
            if self._closed.is_set():
                return
            await client_socket.send_message(session.hello)
            send_task = asyncio.create_task(_send_all(client_socket, outbox))
            try:
                await self._receive_all(client_socket, session)
            finally:
                send_task.cancel()

    async def _receive_all(self, client_socket: ClientSocket, session: ClientSession) -> None:
        bucket, has_joined, awaits_approval = TokenBucket(limits.SERVER_MESSAGES), False, False
        while True:
            async with asyncio.timeout(
                None if has_joined or awaits_approval else limits.JOIN_TIMEOUT
            ):
                frame = await client_socket.recv()
            try:
                message = decode_server_message(frame)
                if not (
                    bucket.take() and (has_joined or isinstance(message, State | Hold | Refused))
                ):
                    raise NetError("malformed")
                validated = self._validator.validate(message)
            except NetError as error:
                raise NetError("broken-server") if error.reason == "malformed" else error from None
            if isinstance(message, Refused) and (message.final or not has_joined):
                raise NetError(message.reason)
            awaits_approval = isinstance(message, Hold)
            has_joined |= not awaits_approval
            self._deliver(partial(session.receive, message, validated))

    def _deliver(self, action: Callable[[], None]) -> None:
        """Posts an action to the session's thread, waiting first if that thread is far behind."""

        def deliver() -> None:
            self._unread_slots.release()
            action()

        while not self._closed.is_set():
            if self._unread_slots.acquire(timeout=limits.CLOSE_TIMEOUT):
                self._post(deliver)
                return


async def _send_all(client_socket: ClientSocket, outbox: "asyncio.Queue[Request | None]") -> None:
    while (request := await outbox.get()) is not None:
        await client_socket.send_message(request)
    await client_socket.close()
