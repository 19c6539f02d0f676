"""A player's connection to a table. It has a thread of its own, and mends itself when cut."""

import asyncio
import socket
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import uniform
from threading import Event, Semaphore, Thread
from typing import Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from copas.net import limits, messages
from copas.net.address import Address
from copas.net.following import Follower, Progress
from copas.net.limits import TokenBucket
from copas.net.messages import Hello, News, Refusal, Refused, Request, State, encode, read_news
from copas.net.quiet import QUIET

RETRY_AFTER = (0.1, 0.3, 1.0, 2.0)  # The last goes on for ever.
TIME_TO_BE_FOUND = 1.5  # For a server that is just starting.
_TIME_TO_CLOSE = 1.0
_MOST_UNREAD = 100
# After these, a player who had a place does not try again.
_FINAL = {
    *("removed", "seat-taken", "left", "begun", "locked", "full", "idle", "table-closed"),
    *("no-such-table", "table-newer", "server-newer", "server-older", "broken-server"),
}
_UNSOUND = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)
_STATUSES = {429: "too-many-connections", **dict.fromkeys((502, 503, 504), "unreachable")}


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
        self._thread.join(_TIME_TO_CLOSE)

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
            # Given a socket, the library follows no redirect and asks no proxy.
            with socket.create_connection(self._address[:2], limits.TIME_TO_GREET) as connected:
                asyncio.run(self._converse(connected))
        except Refusal as refusal:
            return refusal.reason
        except socket.gaierror:
            return "unknown-host"
        except ConnectionRefusedError:
            return "nothing-listens"
        except ssl.SSLCertVerificationError:
            return "bad-certificate"
        except ssl.SSLError:
            return "no-tls"
        except ConnectionResetError:
            return "no-tls" if self._address.secure else "cut"
        except InvalidStatus as error:
            return _STATUSES.get(error.response.status_code, "not-copas")
        except ConnectionClosed as error:
            # This end closes so when a frame is oversized or unsound.
            return "broken-server" if error.sent and error.sent.code in _UNSOUND else "cut"
        except OSError:
            return "unreachable"
        except (WebSocketException, ValueError) as error:
            return "cut" if isinstance(error.__cause__, EOFError | OSError) else "not-copas"
        return "cut"

    async def _converse(self, connected: socket.socket) -> None:
        outbox: asyncio.Queue[Request | None] = asyncio.Queue()
        async with connect(
            self._address.url,
            sock=connected,
            proxy=None,
            compression=None,
            user_agent_header=None,
            open_timeout=limits.TIME_TO_GREET,
            ping_interval=limits.PING_EVERY,
            ping_timeout=limits.TIME_TO_PONG,
            close_timeout=_TIME_TO_CLOSE,
            max_size=limits.MAX_NEWS_BYTES,
            logger=QUIET,
        ) as connection:
            loop = asyncio.get_running_loop()
            self._put = lambda request: loop.call_soon_threadsafe(outbox.put_nowait, request)
            if self._closed.is_set():
                return
            # A refusal may have closed the connection already, and is still to be read.
            with suppress(ConnectionClosed):
                await connection.send(encode(self._hello), text=True)
            sending = asyncio.create_task(_send_all(connection, outbox))
            try:
                await self._listen(connection)
            finally:
                sending.cancel()

    async def _listen(self, connection: ClientConnection) -> None:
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
            if self._room_for_news.acquire(timeout=_TIME_TO_CLOSE):
                self._post(deliver)
                return


async def _send_all(connection: ClientConnection, outbox: "asyncio.Queue[Request | None]") -> None:
    with suppress(ConnectionClosed):
        while (request := await outbox.get()) is not None:
            await connection.send(encode(request), text=True)
        await connection.close()
