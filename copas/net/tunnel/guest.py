"""A guest's end: finds the table at every relay at once, and makes sure of its host."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import cached_property
from threading import Event

from iroh import Endpoint, IrohError, SecretKey

from copas.net import limits
from copas.net.messages import Refusal
from copas.net.tunnel.endpoints import bound, splice, start
from copas.net.tunnel.greeting import Greeted, greet
from copas.net.tunnel.keys import TableKeys, words_name_host
from copas.net.tunnel.relays import or_public, why_no_relay


class TunnelDialer:
    """One stay's way to a table.

    With a `pinned` key, no other host will do. With none, the host must be the one that the words
    name, and that key then goes to `on_pinned`.
    """

    def __init__(
        self, table: str, relays: Sequence[str], pinned: str, on_pinned: Callable[[str], None]
    ) -> None:
        self._table = table
        self._relays = or_public(relays)
        self._pinned = bytes.fromhex(pinned)
        self._on_pinned = on_pinned
        self._has_connected = False
        self._carrying: Future[None] | None = None

    def __call__(self) -> socket.socket:
        """Blocks. Raises Refusal."""
        if self._carrying:
            self._carrying.cancel()
        answer: Future[socket.socket] = Future()
        has_started = Event()
        self._carrying = start(self._carry(self._keys, has_started, answer))
        answer.add_done_callback(lambda _: has_started.set())
        # Timed here too, since a bind that stalls may hold the tunnel's own thread.
        if not has_started.wait(limits.TIME_TO_BIND):
            self._carrying.cancel()
            raise Refusal("tunnel-stalled")
        try:
            return answer.result()
        except CancelledError:
            raise Refusal("cut") from None

    @cached_property
    def _keys(self) -> TableKeys:
        return TableKeys(self._table)

    async def _carry(
        self, keys: TableKeys, has_started: Event, answer: "Future[socket.socket]"
    ) -> None:
        """With a new endpoint each time, since one that has lost its relays waits long to retry."""
        try:
            # Under the same key, the last one could take this one's place at a relay as it closes.
            async with bound(self._relays, SecretKey.generate().to_bytes()) as endpoint:
                has_started.set()
                try:
                    connection, stream, host_key = await self._find(endpoint, keys)
                except Refusal as refusal:  # Told before the endpoint closes, which takes time.
                    answer.set_exception(refusal)
                    return
                if not self._pinned:
                    self._pinned = host_key
                    self._on_pinned(host_key.hex())
                self._has_connected = True
                near, far = socket.socketpair()
                answer.set_result(near)
                await splice(connection, stream, far)
        except Refusal as refusal:
            answer.set_exception(refusal)
        except IrohError:
            answer.set_exception(Refusal("no-relay"))
        finally:
            answer.cancel()

    async def _find(self, endpoint: Endpoint, keys: TableKeys) -> Greeted:
        online = asyncio.create_task(endpoint.online())
        tries = [asyncio.create_task(greet(endpoint, keys, url)) for url in self._relays]
        patience = limits.TIME_TO_FIND_AGAIN if self._has_connected else limits.TIME_TO_FIND
        met_another = False
        try:
            for each in asyncio.as_completed(tries, timeout=patience):
                with suppress(IrohError, TimeoutError):
                    greeted = await each
                    if await self._is_the_host(greeted.host_key):
                        return greeted
                    greeted.connection.close(0, b"")
                    met_another = True
            if met_another:
                raise Refusal("other-host" if self._pinned else "unverified-host")
            if online.done():
                raise Refusal("no-host")
            raise Refusal("no-relay" if self._has_connected else await why_no_relay(self._relays))
        finally:
            for task in (online, *tries):
                task.cancel()
            await asyncio.gather(online, *tries, return_exceptions=True)

    async def _is_the_host(self, host_key: bytes) -> bool:
        if self._pinned:
            return host_key == self._pinned
        return await asyncio.to_thread(words_name_host, self._table, host_key)
