"""Limits connections and join attempts by client address, across all of a server's tables."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import NetError

# A peer that comes through a tunnel has no address, and is named by this prefix and its key.
TUNNEL_PEER_PREFIX = "key "
# The host's own client is counted apart, so that a crowd in the tunnel cannot keep it out.
HOST_PEER = f"{TUNNEL_PEER_PREFIX}host"
_WHOLE_TUNNEL = f"{TUNNEL_PEER_PREFIX}any"


def _normalize(peer: str) -> str:
    """Returns an address in one form. A dual-stack socket reports an IPv4 peer as IPv6."""
    if peer.startswith(TUNNEL_PEER_PREFIX):
        return peer
    address = ip_address(peer.partition("%")[0].strip())
    return str(getattr(address, "ipv4_mapped", None) or address)


@dataclass
class _Usage:
    """One client's open connections, and its rates of connecting and of joining."""

    max_connections: int
    connections: int = 0
    connects: TokenBucket = field(default_factory=lambda: TokenBucket(limits.CONNECTS))
    joins: TokenBucket = field(default_factory=lambda: TokenBucket(limits.JOIN_ATTEMPTS))


class RateLimiter:
    """Counts each client's connections and join attempts, and raises NetError past a limit.

    A peer is the other end of a socket, and a client is whoever is really calling. They differ
    behind a proxy. X-Forwarded-For is trusted only from loopback and from `proxies`.
    """

    def __init__(self, proxies: Collection[str] = ()) -> None:
        self._proxies = proxies
        self._usages: dict[str, _Usage] = {}

    def is_proxy(self, peer: str) -> bool:
        if peer.startswith(TUNNEL_PEER_PREFIX):
            return False
        return _normalize(peer) in self._proxies or ip_address(_normalize(peer)).is_loopback

    def identify_client(self, peer: str, forwarded_for: list[str]) -> str:
        """Returns the client's address. Only the header's last entry is the proxy's own."""
        if forwarded_for and self.is_proxy(peer) and TUNNEL_PEER_PREFIX not in forwarded_for[-1]:
            with suppress(ValueError):
                return _normalize(forwarded_for[-1].rpartition(",")[2])
        return _normalize(peer)

    def limit_direct(self, peer: str) -> AbstractContextManager[None]:
        """Counts a socket as it opens, unless it is a proxy's."""
        return nullcontext() if self.is_proxy(peer) else self._count_connection(_normalize(peer))

    def limit_proxied(self, peer: str, client: str) -> AbstractContextManager[None]:
        """Counts a proxied connection, whose client is known only after the HTTP handshake."""
        return self._count_connection(client) if self.is_proxy(peer) else nullcontext()

    @contextmanager
    def _count_connection(self, client: str) -> Iterator[None]:
        usages = self._usages_of(client)
        if not all(
            each.connections < each.max_connections and each.connects.take() for each in usages
        ):
            raise NetError("too-many-connections")
        for usage in usages:
            usage.connections += 1
        try:
            yield
        finally:
            for usage in usages:
                usage.connections -= 1

    def count_join_attempt(self, client: str) -> None:
        """Counts a guess at a table's name. Right guesses count too, or they would stand out."""
        if not all(each.joins.take() for each in self._usages_of(client)):
            raise NetError("too-many-tries")

    def sweep(self) -> None:
        """Forgets the clients that have no connection and whose buckets are full again."""
        self._usages = {
            client: usage
            for client, usage in self._usages.items()
            if usage.connections or not (usage.connects.is_full and usage.joins.is_full)
        }

    def _usages_of(self, client: str) -> list[_Usage]:
        """Returns a client's counters. Anyone can make new keys, so a tunnel also has a total."""
        max_connections = limits.MAX_CONNECTIONS_PER_ADDRESS
        if client.startswith(TUNNEL_PEER_PREFIX):
            own = self._usages.setdefault(client, _Usage(limits.MAX_CONNECTIONS_PER_KEY))
            return (
                [own]
                if client == HOST_PEER
                else [own, self._usages.setdefault(_WHOLE_TUNNEL, _Usage(max_connections))]
            )
        if isinstance(address := ip_address(client), IPv6Address):
            # One home has a whole /64 block.
            client = str(ip_network((int(address), 64), strict=False))
        return [self._usages.setdefault(client, _Usage(max_connections))]
