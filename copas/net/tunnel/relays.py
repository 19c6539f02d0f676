"""Lists the public relays, and diagnoses why none could be used."""

import asyncio
from collections.abc import Sequence
from urllib.parse import urlsplit

# A relay's name goes into a table's keys, so the list must not depend on which iroh is installed.
# Two releases of Copas can meet only while their lists share a name. So when the relays are
# renamed, add the new names and keep the old ones for as long as they answer.
PUBLIC_RELAYS = (
    "https://aps1-1.relay.n0.iroh.link./",
    "https://euc1-1.relay.n0.iroh.link./",
    "https://use1-1.relay.n0.iroh.link./",
    "https://usw1-1.relay.n0.iroh.link./",
)
PROBE_SECONDS = 1.5


def relays_or_default(relays: Sequence[str]) -> Sequence[str]:
    return relays or PUBLIC_RELAYS


def host_and_port(url: str) -> tuple[str, int]:
    parts = urlsplit(url)
    return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)


async def accepts_tcp(url: str) -> bool:
    """Returns whether the relay's port takes a connection. Failure takes PROBE_SECONDS."""
    loop = asyncio.get_running_loop()
    until = loop.time() + PROBE_SECONDS
    try:
        async with asyncio.timeout_at(until):
            _, writer = await asyncio.open_connection(*host_and_port(url))
    except OSError:
        await asyncio.sleep(until - loop.time())
        return False
    writer.close()
    return True


async def diagnose_relay_failure(relays: Sequence[str]) -> str:
    """Returns the reason to give the player when iroh has reached none of these relays.

    iroh does not tell why. It trusts only its built-in authorities, so an HTTPS relay that takes
    a connection and still cannot be used is most likely behind something that inspects HTTPS.
    """
    secure = [url for url in relays if url.startswith("https:")]
    return "relay-inspected" if any(await asyncio.gather(*map(accepts_tcp, secure))) else "no-relay"
