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
from copas.net.client.following import Follower
from copas.net.client.session import RETRY_AFTER, ClientSession
from copas.net.invitation import Destination
from copas.net.limits import TokenBucket
from copas.net.messages import Hold, Refusal, Refused, Request, State, read_news
from copas.net.transport.client import Channel, connect

TIME_TO_BE_FOUND = 1.5  # For a server that is just starting.
_MOST_UNREAD = 100


class Connection:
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
        self._follower = Follower()
        self._put: Callable[[Request | None], object] = lambda request: None
        self._closed = Event()
        self._room_for_news = Semaphore(_MOST_UNREAD)
        self._patient_until = time.monotonic() + TIME_TO_BE_FOUND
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
            self._thread.join(limits.TIME_TO_CLOSE)

    def _run(self, session: ClientSession, delay: float) -> None:
        # Spread out, so that a restarted server is not met by everyone at once.
        while not self._closed.wait(delay * uniform(1, 1.5)):
            try:
                with self._dial() as connected:
                    asyncio.run(self._converse(connected, session))
            except Refusal as refusal:
                if refusal.reason != "nothing-listens" or time.monotonic() >= self._patient_until:
                    self._deliver(partial(session.lose, refusal.reason))
                    return
            delay = RETRY_AFTER[0]

    async def _converse(self, connected: socket.socket, session: ClientSession) -> None:
        """Ends only with a Refusal, or by being closed."""
        outbox: asyncio.Queue[Request | None] = asyncio.Queue()
        async with connect(connected, self._address) as channel:
            loop = asyncio.get_running_loop()
            self._put = lambda request: loop.call_soon_threadsafe(outbox.put_nowait, request)
            if self._closed.is_set():
                return
            await channel.tell(session.hello)
            sending = asyncio.create_task(_send_all(channel, outbox))
            try:
                await self._listen(channel, session)
            finally:
                sending.cancel()

    async def _listen(self, channel: Channel, session: ClientSession) -> None:
        bucket, is_greeted, is_held = TokenBucket(limits.NEWS), False, False
        while True:
            async with asyncio.timeout(None if is_greeted or is_held else limits.TIME_TO_BE_SEATED):
                frame = await channel.recv()
            try:
                news = read_news(frame)
                if not (bucket.take() and (is_greeted or isinstance(news, State | Hold | Refused))):
                    raise Refusal("malformed")
                progress = self._follower.read(news)
            except Refusal as fault:
                raise Refusal("broken-server") if fault.reason == "malformed" else fault from None
            if isinstance(news, Refused) and (news.final or not is_greeted):
                raise Refusal(news.reason)
            is_held = isinstance(news, Hold)
            is_greeted |= not is_held
            self._deliver(partial(session.receive, news, progress))

    def _deliver(self, action: Callable[[], None]) -> None:
        def deliver() -> None:
            self._room_for_news.release()
            action()

        while not self._closed.is_set():
            if self._room_for_news.acquire(timeout=limits.TIME_TO_CLOSE):
                self._post(deliver)
                return


async def _send_all(channel: Channel, outbox: "asyncio.Queue[Request | None]") -> None:
    while (request := await outbox.get()) is not None:
        await channel.tell(request)
    await channel.close()
