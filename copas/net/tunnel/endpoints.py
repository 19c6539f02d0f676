"""Wraps iroh's endpoints and streams, and runs the thread on which all tunnel code runs."""

import asyncio
import atexit
import socket
from collections.abc import AsyncIterator, Coroutine, Sequence
from concurrent.futures import Future, wait
from contextlib import asynccontextmanager, suppress
from functools import cache
from threading import Thread
from typing import Any, TypeVar

import iroh
from iroh import BiStream, Connection, Endpoint, IrohError, RelayMode, preset_minimal

from copas.net import limits
from copas.net.messages import NetError

T = TypeVar("T")

ALPN = b"copas/1"
_DISCOVERY_PORT = 7842  # Where a relay with a certificate tells an endpoint its outside address.
_CHUNK = 65_536
_FLUSH_TIMEOUT = 1.5
_CLOSE_TIMEOUT = 1.0


def run_on_tunnel_thread(work: Coroutine[Any, Any, T]) -> Future[T]:
    return asyncio.run_coroutine_threadsafe(work, _loop())


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Starts the tunnel's event loop. It is never closed, since iroh may call into it later."""
    loop = asyncio.SelectorEventLoop()
    Thread(target=loop.run_forever, name="tunnel", daemon=True).start()
    # The wait has a limit, since a bind that stalls may block the tunnel's thread.
    atexit.register(lambda: wait([run_on_tunnel_thread(_close_all())], 2 * _CLOSE_TIMEOUT))
    return loop


async def _close_all() -> None:
    if running := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=_CLOSE_TIMEOUT)


@asynccontextmanager
async def open_endpoint(relays: Sequence[str], secret_key: bytes) -> AsyncIterator[Endpoint]:
    """Opens an endpoint for the length of the context. Raises NetError if it does not start."""
    relay_map = iroh.RelayMap.empty()
    for url in relays:
        port = _DISCOVERY_PORT if url.startswith("https:") else None
        relay_map.insert(iroh.RelayConfig(url=url, quic_port=port))
    options = iroh.EndpointOptions(
        preset=preset_minimal(),  # Any other preset would publish the player's address by DNS.
        relay_mode=RelayMode.custom(relay_map),
        secret_key=secret_key,
        alpns=[ALPN],
    )
    try:
        endpoint = await asyncio.wait_for(Endpoint.bind(options), limits.BIND_TIMEOUT)
    except TimeoutError:
        raise NetError("tunnel-stalled") from None
    try:
        yield endpoint
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(endpoint.close(), _CLOSE_TIMEOUT)


async def splice(connection: Connection, stream: BiStream, local: socket.socket) -> None:
    """Carries bytes both ways until either side ends, and then closes both."""
    loop, outgoing, incoming = asyncio.get_running_loop(), stream.send(), stream.recv()
    local.setblocking(False)

    async def send() -> None:
        with suppress(IrohError, OSError):
            while data := await loop.sock_recv(local, _CHUNK):
                await outgoing.write_all(data)
            await outgoing.finish()
            # Closing at once would lose the last bytes.
            await asyncio.wait_for(outgoing.stopped(), _FLUSH_TIMEOUT)

    async def receive() -> None:
        with suppress(IrohError, OSError):
            while data := await incoming.read(_CHUNK):
                await loop.sock_sendall(local, data)

    try:
        await race(send(), receive())
    finally:
        local.close()
        connection.close(0, b"")


async def race(*coroutines: Coroutine[Any, Any, None]) -> None:
    """Runs the coroutines until one ends, and then cancels the others and waits for them."""
    tasks = [asyncio.create_task(work) for work in coroutines]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
