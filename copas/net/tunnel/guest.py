"""A guest's end: finds the table at every relay at once, and makes sure of its host."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import cached_property

from iroh import (
    BiStream,
    Connection,
    Endpoint,
    EndpointAddr,
    EndpointId,
    IrohError,
    SecretKey,
    Signature,
)

from copas.net import limits
from copas.net.messages import Refusal
from copas.net.tunnel.endpoints import ALPN, bound, or_public, splice, start
from copas.net.tunnel.keys import KEY_BYTES, SIGNATURE_BYTES, TableKeys, statement

Found = tuple[Connection, BiStream, bytes]  # With the host's key.


class TunnelDialer:
    """One stay's way to a table. The first host's key goes to `on_pinned`, and no other will do."""

    def __init__(
        self, table: str, relays: Sequence[str], pinned: str, on_pinned: Callable[[str], None]
    ) -> None:
        self._table = table
        self._relays = or_public(relays)
        self._pinned = bytes.fromhex(pinned)
        self._on_pinned = on_pinned
        self._patience = limits.TIME_TO_FIND
        self._carrying: Future[None] | None = None

    def __call__(self) -> socket.socket:
        """Blocks. Raises Refusal."""
        if self._carrying:
            self._carrying.cancel()
        answer: Future[socket.socket] = Future()
        self._carrying = start(self._carry(self._keys, answer))
        try:
            return answer.result()
        except CancelledError:
            raise Refusal("cut") from None

    @cached_property
    def _keys(self) -> TableKeys:
        return TableKeys(self._table)

    async def _carry(self, keys: TableKeys, answer: "Future[socket.socket]") -> None:
        """With a new endpoint each time, since one that has lost its relays waits long to retry."""
        try:
            # Under the same key, the last one could take this one's place at a relay as it closes.
            async with bound(self._relays, SecretKey.generate().to_bytes()) as endpoint:
                try:
                    connection, stream, host = await self._find(endpoint, keys)
                except Refusal as refusal:
                    answer.set_exception(refusal)
                    return
                if not self._pinned:
                    self._pinned = host
                    self._on_pinned(host.hex())
                self._patience = limits.TIME_TO_FIND_AGAIN
                near, far = socket.socketpair()
                answer.set_result(near)
                await splice(connection, stream, far)
        except IrohError:
            answer.set_exception(Refusal("no-relay"))
        finally:
            answer.cancel()

    async def _find(self, endpoint: Endpoint, keys: TableKeys) -> Found:
        online = asyncio.create_task(endpoint.online())
        tries = [asyncio.create_task(self._greet(endpoint, keys, url)) for url in self._relays]
        reason = ""
        try:
            for each in asyncio.as_completed(tries, timeout=self._patience):
                with suppress(IrohError, TimeoutError):
                    found = await each
                    if found[2] == (self._pinned or found[2]):
                        return found
                    found[0].close(0, b"")
                    reason = "other-host"
            raise Refusal(reason or ("no-host" if online.done() else "no-relay"))
        finally:
            for task in (online, *tries):
                task.cancel()
            await asyncio.gather(online, *tries, return_exceptions=True)

    async def _greet(self, endpoint: Endpoint, keys: TableKeys, url: str) -> Found:
        own, table = endpoint.id().to_bytes(), SecretKey.from_bytes(keys.at_relay(url)).public()
        connection = await endpoint.connect(EndpointAddr(table, url, []), ALPN)
        stream = await connection.open_bi()
        await stream.send().write_all(keys.proof(own))
        signed = await stream.recv().read_exact(KEY_BYTES + SIGNATURE_BYTES)
        host, signature = signed[:KEY_BYTES], Signature.from_bytes(signed[KEY_BYTES:])
        EndpointId.from_bytes(host).verify(statement(own, table.to_bytes()), signature)
        return connection, stream, host
