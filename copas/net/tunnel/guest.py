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
from copas.net.messages import NetError
from copas.net.tunnel.endpoints import open_endpoint, run_on_tunnel_thread, splice
from copas.net.tunnel.handshake import HostStream, dial_host
from copas.net.tunnel.keys import TableKeys, words_match_host
from copas.net.tunnel.relays import diagnose_relay_failure, relays_or_default


class TunnelDialer:
    """One stay's way to a table.

    With a `pinned` key, no other host will do. With none, the host must be the one that the words
    name, and that key then goes to `on_pinned`.
    """

    def __init__(
        self, table: str, relays: Sequence[str], pinned: str, on_pinned: Callable[[str], None]
    ) -> None:
        self._table = table
        self._relays = relays_or_default(relays)
        self._pinned = bytes.fromhex(pinned)
        self._on_pinned = on_pinned
        self._has_connected = False
        self._tunnel: Future[None] | None = None

    def __call__(self) -> socket.socket:
        """Blocks. Raises NetError."""
        if self._tunnel:
            self._tunnel.cancel()
        answer: Future[socket.socket] = Future()
        has_started = Event()
        self._tunnel = run_on_tunnel_thread(self._run_tunnel(self._keys, has_started, answer))
        answer.add_done_callback(lambda _: has_started.set())
        # Timed here too, since a bind that stalls may hold the tunnel's own thread.
        if not has_started.wait(limits.BIND_TIMEOUT):
            self._tunnel.cancel()
            raise NetError("tunnel-stalled")
        try:
            return answer.result()
        except CancelledError:
            raise NetError("cut") from None

    @cached_property
    def _keys(self) -> TableKeys:
        return TableKeys(self._table)

    async def _run_tunnel(
        self, keys: TableKeys, has_started: Event, answer: "Future[socket.socket]"
    ) -> None:
        """With a new endpoint each time, since one that has lost its relays waits long to retry."""
        try:
            # Under the same key, the last one could take this one's place at a relay as it closes.
            async with open_endpoint(self._relays, SecretKey.generate().to_bytes()) as endpoint:
                has_started.set()
                try:
                    connection, stream, host_key = await self._find(endpoint, keys)
                except NetError as refusal:  # Told before the endpoint closes, which takes time.
                    answer.set_exception(refusal)
                    return
                if not self._pinned:
                    self._pinned = host_key
                    self._on_pinned(host_key.hex())
                self._has_connected = True
                near, far = socket.socketpair()
                answer.set_result(near)
                await splice(connection, stream, far)
        except NetError as refusal:
            answer.set_exception(refusal)
        except IrohError:
            answer.set_exception(NetError("no-relay"))
        finally:
            answer.cancel()

    async def _find(self, endpoint: Endpoint, keys: TableKeys) -> HostStream:
        online = asyncio.create_task(endpoint.online())
        tries = [asyncio.create_task(dial_host(endpoint, keys, url)) for url in self._relays]
        patience = limits.FIND_AGAIN_TIMEOUT if self._has_connected else limits.FIND_TIMEOUT
        met_another = False
        try:
            for each in asyncio.as_completed(tries, timeout=patience):
                with suppress(IrohError, TimeoutError):
                    answered = await each
                    if await self._is_the_host(answered.host_key):
                        return answered
                    answered.connection.close(0, b"")
                    met_another = True
            if met_another:
                raise NetError("other-host" if self._pinned else "unverified-host")
            if online.done():
                raise NetError("no-host")
            raise NetError(
                "no-relay" if self._has_connected else await diagnose_relay_failure(self._relays)
            )
        finally:
            for task in (online, *tries):
                task.cancel()
            await asyncio.gather(online, *tries, return_exceptions=True)

    async def _is_the_host(self, host_key: bytes) -> bool:
        if self._pinned:
            return host_key == self._pinned
        return await asyncio.to_thread(words_match_host, self._table, host_key)
