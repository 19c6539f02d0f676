"""Checks, for a host, that nobody has taken the table's place at a relay.

Anyone who knows the words can open an endpoint under the table's key, and a relay delivers only to
a key's newest connection. iroh does not tell the older one, so the host dials its own table to find
out.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from itertools import cycle

from iroh import IrohError, SecretKey

from copas.net import limits
from copas.net.messages import NetError
from copas.net.tunnel.endpoints import open_endpoint
from copas.net.tunnel.handshake import dial_host
from copas.net.tunnel.keys import TableKeys

# This many unanswered dials outlast the time that iroh takes to notice that its own connection to a
# relay is dead.
_UNANSWERED_DIALS = 3

IsListening = Callable[[], Awaitable[bool]]


async def wait_for_takeover(
    relays: Mapping[str, IsListening], keys: TableKeys, own_key: bytes
) -> None:
    """Checks each relay in turn, and returns when guests at one no longer reach this host."""
    for url, is_listening in cycle(relays.items()):
        await asyncio.sleep(limits.TAKEOVER_CHECK_INTERVAL)
        with suppress(IrohError, NetError, TimeoutError):  # A relay out of reach proves nothing.
            if await _is_taken_over(url, is_listening, keys, own_key):
                return


async def _is_taken_over(
    url: str, is_listening: IsListening, keys: TableKeys, own_key: bytes
) -> bool:
    for _ in range(_UNANSWERED_DIALS):
        if not await is_listening():
            return False
        if host_key := await _who_answers(url, keys):
            return host_key != own_key
    return await is_listening()


async def _who_answers(url: str, keys: TableKeys) -> bytes | None:
    """Returns the key of whoever answers, or None. Raises TimeoutError if the relay is silent."""
    # A new endpoint knows no direct path to the host, so it has to go by the relay as a guest does.
    async with open_endpoint([url], SecretKey.generate().to_bytes()) as endpoint:
        await asyncio.wait_for(endpoint.online(), limits.FIND_TIMEOUT)
        with suppress(IrohError, TimeoutError):
            host_stream = await asyncio.wait_for(
                dial_host(endpoint, keys, url), limits.FIND_TIMEOUT
            )
            host_stream.connection.close(0, b"")
            return host_stream.host_key
    return None
