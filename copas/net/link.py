"""A player's connection to a table. It has a thread of its own, and mends itself when cut."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import uniform
from threading import Event, Semaphore, Thread
from typing import Protocol

from copas.net import limits, messages
from copas.net.address import Address
from copas.net.following import Follower, Progress
from copas.net.limits import TokenBucket
from copas.net.messages import Hello, News, Refusal, Refused, Request, State, read_news
from copas.net.transport.client import TIME_TO_CLOSE, Channel, connect, dial

RETRY_AFTER = (0.1, 0.3, 1.0, 2.0)  # The last goes on for ever.
TIME_TO_BE_FOUND = 1.5  # For a server that is just starting.
_MOST_UNREAD = 100
# After these, a player who had a place does not try again.
_FINAL = {
    *("removed", "seat-taken", "left", "begun", "locked", "full", "idle", "table-closed"),
    *("no-such-table", "table-newer", "server-newer", "server-older", "broken-server"),
}


class Listener(Protocol):
    def on_news(self, news: News, progress: Progress | None) -> None: ...

    def on_cut(self, reason: str) -> None: ...

    def on_end(self, reason: str) -> None: ...


class Link:
    """`post` runs an action on the listener's thread."""

    def __init__(
        self,
        address: Address,
        hello: Hello,
        listener: Listener,
        post: Callable[[Callable[[], None]], None],
    ) -> None:
        self._address, self._hello, self._listener, self._post = address, hello, listener, post
        self._follower, self._has_joined, self._tries = Follower(), False, 0
        self._put: Callable[[Request | None], object] = lambda request: None
        self._closed, self._room_for_news = Event(), Semaphore(_MOST_UNREAD)
        self._thread = Thread(target=self._run, name="link", daemon=True)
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
        self._thread.join(TIME_TO_CLOSE)

    def _run(self) -> None:
        give_up_at = time.monotonic() + TIME_TO_BE_FOUND
        while not self._closed.is_set():
            reason = self._attempt()
            is_starting = reason == "nothing-listens" and time.monotonic() < give_up_at
            if reason in _FINAL or not (self._has_joined or is_starting):
                self._deliver(partial(self._listener.on_end, reason))
                return
            if self._has_joined:
                self._deliver(partial(self._listener.on_cut, reason))
            # Spread out, so that a restarted server is not met by everyone at once.
            self._closed.wait(RETRY_AFTER[min(self._tries, len(RETRY_AFTER) - 1)] * uniform(1, 1.5))
            self._tries += self._has_joined

    def _attempt(self) -> str:
        """Why the connection ended, or never began."""
        try:
            with dial(self._address) as connected:
                asyncio.run(self._converse(connected))
        except Refusal as refusal:
            return refusal.reason
        return "cut"

    async def _converse(self, connected: socket.socket) -> None:
        outbox: asyncio.Queue[Request | None] = asyncio.Queue()
        async with connect(connected, self._address) as connection:
            loop = asyncio.get_running_loop()
            self._put = lambda request: loop.call_soon_threadsafe(outbox.put_nowait, request)
            if self._closed.is_set():
                return
            await connection.tell(self._hello)
            sending = asyncio.create_task(_send_all(connection, outbox))
            try:
                await self._listen(connection)
            finally:
                sending.cancel()

    async def _listen(self, connection: Channel) -> None:
        allowance, is_greeted = TokenBucket(limits.NEWS), False
        while True:
            async with asyncio.timeout(None if is_greeted else limits.TIME_TO_BE_SEATED):
                frame = await connection.recv()
            try:
                news = read_news(frame)
                is_greeting = isinstance(news, State | Refused)
                if not (allowance.take() and (is_greeted or is_greeting)):
                    raise Refusal("malformed")
                progress = self._progress(news)
            except Refusal as fault:
                raise Refusal("broken-server") if fault.reason == "malformed" else fault from None
            if isinstance(news, Refused) and (news.final or not is_greeted):
                raise Refusal(news.reason)
            is_greeted = self._has_joined = True
            self._tries = 0
            self._deliver(partial(self._listener.on_news, news, progress))

    def _progress(self, news: News) -> Progress | None:
        if isinstance(news, State):
            self._hello.setup = news.setup  # Should the server forget the table, it reopens so.
            return self._follower.restate(news)
        return self._follower.follow(news.events) if isinstance(news, messages.Events) else None

    def _deliver(self, action: Callable[[], None]) -> None:
        def deliver() -> None:
            self._room_for_news.release()
            if not self._closed.is_set():
                action()

        while not self._closed.is_set():
            if self._room_for_news.acquire(timeout=TIME_TO_CLOSE):
                self._post(deliver)
                return


async def _send_all(connection: Channel, outbox: "asyncio.Queue[Request | None]") -> None:
    while (request := await outbox.get()) is not None:
        await connection.tell(request)
    await connection.close()
