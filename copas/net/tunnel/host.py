"""Opens a table at each relay, and hands the guests who prove the words to the table's server."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from hmac import compare_digest
from threading import Event
from typing import NamedTuple

from iroh import Endpoint, Incoming, IrohError, SecretKey

from copas.net import limits
from copas.net.messages import NetError
from copas.net.server.rate_limiter import TUNNEL_PEER_PREFIX
from copas.net.transport.in_process_listener import InProcessListener
from copas.net.tunnel.endpoints import open_endpoint, race, run_on_tunnel_thread, splice
from copas.net.tunnel.keys import KEY_BYTES, TableKeys, signing_key, transcript_to_sign
from copas.net.tunnel.relays import (
    PROBE_SECONDS,
    accepts_tcp,
    diagnose_relay_failure,
    relays_or_default,
)
from copas.net.tunnel.takeover import wait_for_takeover

_DRAIN_TIMEOUT = 3.0


def public_key(token: str) -> bytes:
    """Returns the key by which guests know the host who holds this seat token."""
    return bytes(SecretKey.from_bytes(signing_key(token)).public().to_bytes())


def open_tunnel(
    table: str,
    token: str,
    relays: Sequence[str],
    on_error: Callable[[Exception], None],
    on_taken_over: Callable[[], None],
) -> InProcessListener:
    """Returns a listener for the server, once some relay answers. Raises NetError.

    Closing the listener closes the tunnel. `on_taken_over` is called once, on another thread, if
    someone else takes the table's place at a relay.
    """
    listener, progress, relays = (
        InProcessListener(),
        _StartupProgress(Event(), Event()),
        relays_or_default(relays),
    )
    keys, signer = TableKeys(table), SecretKey.from_bytes(signing_key(token))

    def report(tasks: Future[None]) -> None:
        if not tasks.cancelled() and isinstance(error := tasks.exception(), Exception):
            on_error(error)

    async def watch() -> None:
        checks = {
            url: endpoint_server.is_listening for url, endpoint_server in endpoint_servers.items()
        }
        await wait_for_takeover(checks, keys, public_key(token))
        on_taken_over()

    # Each relay has its own endpoint. A shared one would take most of a minute to leave a dead
    # relay.
    endpoint_servers = {
        url: _EndpointServer(url, keys, signer, listener, progress) for url in relays
    }
    tasks = [
        *(
            run_on_tunnel_thread(endpoint_server.serve())
            for endpoint_server in endpoint_servers.values()
        ),
        run_on_tunnel_thread(watch()),
    ]
    for each in tasks:
        each.add_done_callback(report)
    listener.on_close = lambda: [each.cancel() for each in tasks]
    if not progress.is_bound.wait(limits.BIND_TIMEOUT):
        listener.close()
        raise NetError("tunnel-stalled")
    if not progress.is_online.wait(limits.FIND_TIMEOUT):
        listener.close()
        raise NetError(run_on_tunnel_thread(diagnose_relay_failure(relays)).result())
    return listener


class _StartupProgress(NamedTuple):
    """How far the quickest relay's endpoint has got with opening the table."""

    is_bound: Event
    is_online: Event


async def _is_at_relay(endpoint: Endpoint) -> bool:
    """Returns whether iroh believes that it is connected to the relay. It sends nothing."""
    try:
        await asyncio.wait_for(endpoint.online(), PROBE_SECONDS)
    except TimeoutError:
        return False
    return True


class _EndpointServer:
    """Accepts guests at one relay, and replaces its endpoint after the relay was out of reach."""

    def __init__(
        self,
        url: str,
        keys: TableKeys,
        signer: SecretKey,
        listener: InProcessListener,
        progress: _StartupProgress,
    ) -> None:
        self._url = url
        self._keys = keys
        self._signer = signer
        self._listener = listener
        self._progress = progress
        self._endpoint: Endpoint | None = None
        self._connections: set[asyncio.Task[None]] = set()
        self._authenticated = 0
        self._guest_lost = asyncio.Event()

    async def serve(self) -> None:
        while True:
            with suppress(NetError):  # A bind that has stalled is tried again.
                await self._serve_on_new_endpoint()

    async def is_listening(self) -> bool:
        """Returns whether iroh believes that the table is at this relay now."""
        return self._endpoint is not None and await _is_at_relay(self._endpoint)

    async def _serve_on_new_endpoint(self) -> None:
        async with open_endpoint([self._url], self._keys.endpoint_key(self._url)) as endpoint:
            self._endpoint = endpoint
            self._progress.is_bound.set()
            try:
                await race(self._accept(endpoint), self._wait_until_stale(endpoint))
            except asyncio.CancelledError:
                if self._connections:  # Let the server's last messages reach the guests.
                    await asyncio.wait(self._connections, timeout=_DRAIN_TIMEOUT)
                raise
            finally:
                self._endpoint = None

    async def _wait_until_stale(self, endpoint: Endpoint) -> None:
        """Returns when a lost relay is back, as a new endpoint reconnects sooner than this one."""
        await endpoint.online()
        self._progress.is_online.set()
        while True:
            # A lost guest reveals an outage sooner than iroh does, but there may be no guest.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._guest_lost.wait(), PROBE_SECONDS)
            was_offline = not await _is_at_relay(endpoint)
            if not (was_offline or self._guest_lost.is_set()):
                continue
            self._guest_lost.clear()
            while not await accepts_tcp(self._url):
                was_offline = True
            if was_offline and not self._connections:
                return

    async def _accept(self, endpoint: Endpoint) -> None:
        while incoming := await endpoint.accept_next():
            if len(self._connections) - self._authenticated >= limits.MAX_PENDING_HANDSHAKES:
                with suppress(IrohError):
                    await incoming.refuse()
            else:
                self._connections.add(
                    task := asyncio.create_task(self._handle_connection(endpoint, incoming))
                )
                task.add_done_callback(self._connections.discard)

    async def _handle_connection(self, endpoint: Endpoint, incoming: Incoming) -> None:
        """Performs the answering side of the handshake, and then carries the guest's bytes."""
        with suppress(IrohError, OSError):
            async with asyncio.timeout(limits.HANDSHAKE_TIMEOUT):
                connection = await (await incoming.accept()).connect()
                guest, stream = connection.remote_id().to_bytes(), await connection.accept_bi()
                proof = await stream.recv().read_exact(KEY_BYTES)
                if not compare_digest(proof, self._keys.proof(guest)):
                    connection.close(0, b"")
                    return
                signature = self._signer.sign(transcript_to_sign(guest, endpoint.id().to_bytes()))
                signed = self._signer.public().to_bytes() + signature.to_bytes()
                await stream.send().write_all(signed)
            self._authenticated += 1
            try:
                await splice(
                    connection, stream, self._listener.connect_as(TUNNEL_PEER_PREFIX + guest.hex())
                )
            finally:
                self._authenticated -= 1
                self._guest_lost.set()
