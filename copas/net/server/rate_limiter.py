"""Limits connections and join attempts by client address, across all of a server's tables."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from ipaddress import IPv6Address, ip_address, ip_network

from copas.net import limits
from copas.net.limits import Rate, TokenBucket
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


def home_network(client: str) -> str:
    """Returns what counts as one address. With IPv6, one home has a whole /64 block."""
    if ":" in client and isinstance(address := ip_address(client), IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return client


class _Quota:
    """A limit on how many connections are open, and on how fast they are opened."""

    def __init__(self, most: int, rate: Rate) -> None:
        self.open = 0
        self._most = most
        self._openings = TokenBucket(rate)

    @property
    def is_unused(self) -> bool:
        return not self.open and self._openings.is_full

    def admit(self) -> bool:
        return self.open < self._most and self._openings.take()


class _Usage:
    """One client's sockets, those of them that are players, and its guesses at tables' names.

    The rates grow with `most_players`, so that a whole class can arrive at once.
    """

    def __init__(self, most_players: int, sockets_each: int) -> None:
        growth = max(1.0, most_players / limits.MAX_CONNECTIONS_PER_ADDRESS)
        connects = limits.CONNECTS.times(growth)
        self.sockets = _Quota(most_players * sockets_each, connects.times(sockets_each))
        self.players = _Quota(most_players, connects)
        self.joins = TokenBucket(limits.JOIN_ATTEMPTS.times(growth))

    @property
    def is_unused(self) -> bool:
        return self.sockets.is_unused and self.players.is_unused and self.joins.is_full


@contextmanager
def _counted_in(quotas: list[_Quota]) -> Iterator[None]:
    if not all(quota.admit() for quota in quotas):
        raise NetError("too-many-connections")
    for quota in quotas:
        quota.open += 1
    try:
        yield
    finally:
        for quota in quotas:
            quota.open -= 1


class RateLimiter:
    """Counts each client's connections and join attempts, and raises NetError past a limit.

    A peer is the other end of a socket, and a client is whoever is really calling. They differ
    behind a proxy. X-Forwarded-For is trusted only from loopback and from `proxies`.
    `per_address` replaces the usual limit on the players at one address.
    """

    def __init__(self, proxies: Collection[str] = (), per_address: int | None = None) -> None:
        self._per_address = per_address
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
        return nullcontext() if self.is_proxy(peer) else self._limit_sockets(_normalize(peer))

    def limit_proxied(self, peer: str, client: str) -> AbstractContextManager[None]:
        """Counts a browser's request through a proxy, whose client only the headers name."""
        return self._limit_sockets(client) if self.is_proxy(peer) else nullcontext()

    def limit_players(self, client: str) -> AbstractContextManager[None]:
        """Counts a WebSocket, which is a desktop's or a page's."""
        return _counted_in([usage.players for usage in self._usages_of(client)])

    def count_join_attempt(self, client: str) -> None:
        """Counts a guess at a table's name. Right guesses count too, or they would stand out."""
        if not all(each.joins.take() for each in self._usages_of(client)):
            raise NetError("too-many-tries")

    def may_guess(self, client: str) -> bool:
        """Returns whether `count_join_attempt` would allow one more guess, and counts nothing."""
        return not any(each.joins.is_empty for each in self._usages_of(client))

    def sweep(self) -> None:
        """Forgets the clients that have no connection and whose buckets are full again."""
        self._usages = {client: each for client, each in self._usages.items() if not each.is_unused}

    def _limit_sockets(self, client: str) -> AbstractContextManager[None]:
        return _counted_in([usage.sockets for usage in self._usages_of(client)])

    def _usages_of(self, client: str) -> list[_Usage]:
        """Returns a client's counters. Anyone can make new keys, so a tunnel also has a total."""
        if client.startswith(TUNNEL_PEER_PREFIX):
            own = self._usage(client, limits.MAX_CONNECTIONS_PER_KEY)
            if client == HOST_PEER:
                return [own]
            return [own, self._usage(_WHOLE_TUNNEL, limits.MAX_CONNECTIONS_PER_ADDRESS)]
        most = self._per_address or limits.MAX_CONNECTIONS_PER_ADDRESS
        return [self._usage(home_network(client), most, limits.SOCKETS_PER_PLAYER)]

    def _usage(self, client: str, most_players: int, sockets_each: int = 1) -> _Usage:
        if client not in self._usages:
            self._usages[client] = _Usage(most_players, sockets_each)
        return self._usages[client]
