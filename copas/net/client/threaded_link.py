"""A session's link to a server: a socket, on a thread of its own."""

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

SERVER_STARTUP_GRACE = 1.5  # For a server that is just starting.
_MAX_UNREAD = 100


class ThreadedLink:
    """A link over the sockets that `dial` gives. `post` runs an action on the session's thread."""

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
        self._put: Callable[[Request | None], object] = lambda request: None
        self._closed = Event()
        self._unread_slots = Semaphore(_MAX_UNREAD)
        self._retry_until = time.monotonic() + SERVER_STARTUP_GRACE
        self._thread: Thread | None = None

    def dial(self, session: ClientSession, delay: float) -> None:
        self._thread = Thread(target=self._run, args=[session, delay], name="link", daemon=True)
        self._thread.start()

    def send(self, request: Request | None) -> None:
        """What is sent during a cut is lost."""
        with suppress(RuntimeError):
            self._put(request)

    def close(self) -> None:
        """After sending all that is waiting."""
        self._closed.set()
        self.send(None)

    def wait(self) -> None:
        if self._thread:
            self._thread.join(limits.CLOSE_TIMEOUT)

    def _run(self, session: ClientSession, delay: float) -> None:
        # Spread out, so that a restarted server is not met by everyone at once.
        while not self._closed.wait(delay * uniform(1, 1.5)):
            try:
                with self._dial() as connected:
                    asyncio.run(self._run_connection(connected, session))
            except NetError as refusal:
                if refusal.reason != "nothing-listens" or time.monotonic() >= self._retry_until:
                    self._deliver(partial(session.connection_lost, refusal.reason))
                    return
            delay = RETRY_DELAYS[0]

    async def _run_connection(self, connected: socket.socket, session: ClientSession) -> None:
        """Ends only with a NetError, or by being closed."""
        outbox: asyncio.Queue[Request | None] = asyncio.Queue()
        async with connect(connected, self._address) as client_socket:
            loop = asyncio.get_running_loop()
            self._put = lambda request: loop.call_soon_threadsafe(outbox.put_nowait, request)
            if self._closed.is_set():
                return
            await client_socket.send_message(session.hello)
            sending = asyncio.create_task(_send_all(client_socket, outbox))
            try:
                await self._listen(client_socket, session)
            finally:
                sending.cancel()

    async def _listen(self, client_socket: ClientSocket, session: ClientSession) -> None:
        bucket, is_greeted, awaits_approval = TokenBucket(limits.SERVER_MESSAGES), False, False
        while True:
            async with asyncio.timeout(
                None if is_greeted or awaits_approval else limits.JOIN_TIMEOUT
            ):
                frame = await client_socket.recv()
            try:
                message = decode_server_message(frame)
                if not (
                    bucket.take() and (is_greeted or isinstance(message, State | Hold | Refused))
                ):
                    raise NetError("malformed")
                validated = self._validator.validate(message)
            except NetError as fault:
                raise NetError("broken-server") if fault.reason == "malformed" else fault from None
            if isinstance(message, Refused) and (message.final or not is_greeted):
                raise NetError(message.reason)
            awaits_approval = isinstance(message, Hold)
            is_greeted |= not awaits_approval
            self._deliver(partial(session.receive, message, validated))

    def _deliver(self, action: Callable[[], None]) -> None:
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
