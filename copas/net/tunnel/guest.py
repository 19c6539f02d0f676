"""Finds a table by its words, at every relay at once, and verifies its host."""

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
    """A callable that returns a new socket to the table, for each connection of one session.

    With a `pinned` key, only that host is accepted. With none, the host's key must give the table's
    words, and it is then passed to `on_pinned`.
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
        """Closes any earlier tunnel, and blocks until a new one is open. Raises NetError."""
        if self._tunnel:
            self._tunnel.cancel()
        answer: Future[socket.socket] = Future()
        is_bound = Event()
        self._tunnel = run_on_tunnel_thread(self._run_tunnel(self._keys, is_bound, answer))
        answer.add_done_callback(lambda _: is_bound.set())
        # The bind is timed here too, since one that stalls may block the tunnel's thread.
        if not is_bound.wait(limits.BIND_TIMEOUT):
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
        self, keys: TableKeys, is_bound: Event, answer: "Future[socket.socket]"
    ) -> None:
        """Connects, sets `answer` to the client's socket, and carries its bytes until it closes.

        Each attempt has a new endpoint, since one that has lost its relays waits long to retry
        them.
        """
        try:
            # It also has a new key. A relay delivers only to a key's newest connection, which could
            # be that of an abandoned attempt.
            async with open_endpoint(self._relays, SecretKey.generate().to_bytes()) as endpoint:
                is_bound.set()
                try:
                    connection, stream, host_key = await self._find_host(endpoint, keys)
                except NetError as error:  # Report it now, since closing the endpoint takes time.
                    answer.set_exception(error)
                    return
                if not self._pinned:
                    self._pinned = host_key
                    self._on_pinned(host_key.hex())
                self._has_connected = True
                client_end, tunnel_end = socket.socketpair()
                answer.set_result(client_end)
                await splice(connection, stream, tunnel_end)
        except NetError as error:
            answer.set_exception(error)
        except IrohError:
            answer.set_exception(NetError("no-relay"))
        finally:
            answer.cancel()

    async def _find_host(self, endpoint: Endpoint, keys: TableKeys) -> HostStream:
        """Returns the first answer from the true host, or raises NetError with the likely cause."""
        online = asyncio.create_task(endpoint.online())
        tries = [asyncio.create_task(dial_host(endpoint, keys, url)) for url in self._relays]
        timeout = limits.FIND_AGAIN_TIMEOUT if self._has_connected else limits.FIND_TIMEOUT
        met_impostor = False
        try:
            for each in asyncio.as_completed(tries, timeout=timeout):
                with suppress(IrohError, TimeoutError):
                    host_stream = await each
                    if await self._is_the_host(host_stream.host_key):
                        return host_stream
                    host_stream.connection.close(0, b"")
                    met_impostor = True
            if met_impostor:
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
