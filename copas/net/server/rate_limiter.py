"""What one network address, or one key in a tunnel, may ask of the server, whatever the table."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import NetError

TUNNEL_PEER_PREFIX = (
    "key "  # Starts the name of a peer that has come through a tunnel, and has no address.
)
HOST_PEER = (
    f"{TUNNEL_PEER_PREFIX}host"  # The host's own seat, which no crowd in the tunnel may keep out.
)
_WHOLE_TUNNEL = f"{TUNNEL_PEER_PREFIX}any"


def _normalize(written: str) -> str:
    """A socket that takes both families writes an IPv4 caller as an IPv6 one."""
    if written.startswith(TUNNEL_PEER_PREFIX):
        return written
    address = ip_address(written.partition("%")[0].strip())
    return str(getattr(address, "ipv4_mapped", None) or address)


@dataclass
class _Usage:
    most: int  # Connections.
    connections: int = 0
    connects: TokenBucket = field(default_factory=lambda: TokenBucket(limits.CONNECTS))
    joins: TokenBucket = field(default_factory=lambda: TokenBucket(limits.JOIN_ATTEMPTS))


class RateLimiter:
    """The limits on each caller. A proxy, here or among `proxies`, is believed about who calls."""

    def __init__(self, proxies: Collection[str] = ()) -> None:
        self._proxies = proxies
        self._usages: dict[str, _Usage] = {}

    def is_proxy(self, peer: str) -> bool:
        if peer.startswith(TUNNEL_PEER_PREFIX):
            return False
        return _normalize(peer) in self._proxies or ip_address(_normalize(peer)).is_loopback

    def identify_client(self, peer: str, forwarded_for: list[str]) -> str:
        """Only the last name in the header is the proxy's own word."""
        if forwarded_for and self.is_proxy(peer) and TUNNEL_PEER_PREFIX not in forwarded_for[-1]:
            with suppress(ValueError):
                return _normalize(forwarded_for[-1].rpartition(",")[2])
        return _normalize(peer)

    def limit_direct(self, peer: str) -> AbstractContextManager[None]:
        """Counts a socket as it opens. Whom a proxy serves is known only after the handshake."""
        return nullcontext() if self.is_proxy(peer) else self._count_connection(_normalize(peer))

    def limit_proxied(self, peer: str, client: str) -> AbstractContextManager[None]:
        return self._count_connection(client) if self.is_proxy(peer) else nullcontext()

    @contextmanager
    def _count_connection(self, client: str) -> Iterator[None]:
        usages = self._usages_of(client)
        if not all(each.connections < each.most and each.connects.take() for each in usages):
            raise NetError("too-many-connections")
        for usage in usages:
            usage.connections += 1
        try:
            yield
        finally:
            for usage in usages:
                usage.connections -= 1

    def count_join_attempt(self, client: str) -> None:
        """Right guesses count too, or a refusal would tell them from wrong ones."""
        if not all(each.joins.take() for each in self._usages_of(client)):
            raise NetError("too-many-tries")

    def sweep(self) -> None:
        self._usages = {
            client: usage
            for client, usage in self._usages.items()
            if usage.connections or not (usage.connects.is_full and usage.joins.is_full)
        }

    def _usages_of(self, client: str) -> list[_Usage]:
        """Keys cost nothing to make, so the whole tunnel has an account too."""
        most = limits.MAX_CONNECTIONS_PER_ADDRESS
        if client.startswith(TUNNEL_PEER_PREFIX):
            own = self._usages.setdefault(client, _Usage(limits.MAX_CONNECTIONS_PER_KEY))
            return (
                [own]
                if client == HOST_PEER
                else [own, self._usages.setdefault(_WHOLE_TUNNEL, _Usage(most))]
            )
        if isinstance(address := ip_address(client), IPv6Address):
            # One home has a whole such block.
            client = str(ip_network((int(address), 64), strict=False))
        return [self._usages.setdefault(client, _Usage(most))]
