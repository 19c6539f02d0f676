"""What one network address, or one key in a tunnel, may ask of the server, whatever the table."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network

from copas.net import limits
from copas.net.limits import TokenBucket
from copas.net.messages import Refusal

KEYED = "key "  # Starts the name of a peer that has come through a tunnel, and has no address.
OWN = f"{KEYED}host"  # The host's own seat, which no crowd in the tunnel may keep out.
_TUNNEL = f"{KEYED}any"


def _plain(written: str) -> str:
    """A socket that takes both families writes an IPv4 caller as an IPv6 one."""
    if written.startswith(KEYED):
        return written
    address = ip_address(written.partition("%")[0].strip())
    return str(getattr(address, "ipv4_mapped", None) or address)


@dataclass
class _Account:
    most: int  # Connections.
    connections: int = 0
    connects: TokenBucket = field(default_factory=lambda: TokenBucket(limits.CONNECTS))
    names: TokenBucket = field(default_factory=lambda: TokenBucket(limits.NAMES_TRIED))


class Gate:
    """The limits on each caller. A proxy, here or among `proxies`, is believed about who calls."""

    def __init__(self, proxies: Collection[str] = ()) -> None:
        self._proxies = proxies
        self._accounts: dict[str, _Account] = {}

    def is_proxy(self, peer: str) -> bool:
        if peer.startswith(KEYED):
            return False
        return _plain(peer) in self._proxies or ip_address(_plain(peer)).is_loopback

    def caller(self, peer: str, forwarded_for: list[str]) -> str:
        """Only the last name in the header is the proxy's own word."""
        if forwarded_for and self.is_proxy(peer) and KEYED not in forwarded_for[-1]:
            with suppress(ValueError):
                return _plain(forwarded_for[-1].rpartition(",")[2])
        return _plain(peer)

    def direct(self, peer: str) -> AbstractContextManager[None]:
        """Counts a socket as it opens. Whom a proxy serves is known only after the handshake."""
        return nullcontext() if self.is_proxy(peer) else self._counted(_plain(peer))

    def proxied(self, peer: str, caller: str) -> AbstractContextManager[None]:
        return self._counted(caller) if self.is_proxy(peer) else nullcontext()

    @contextmanager
    def _counted(self, caller: str) -> Iterator[None]:
        accounts = self._accounts_of(caller)
        if not all(each.connections < each.most and each.connects.take() for each in accounts):
            raise Refusal("too-many-connections")
        for account in accounts:
            account.connections += 1
        try:
            yield
        finally:
            for account in accounts:
                account.connections -= 1

    def try_name(self, caller: str) -> None:
        """Right guesses count too, or a refusal would tell them from wrong ones."""
        if not all(each.names.take() for each in self._accounts_of(caller)):
            raise Refusal("too-many-tries")

    def sweep(self) -> None:
        self._accounts = {
            caller: account
            for caller, account in self._accounts.items()
            if account.connections or not (account.connects.is_full and account.names.is_full)
        }

    def _accounts_of(self, caller: str) -> list[_Account]:
        """Keys cost nothing to make, so the whole tunnel has an account too."""
        most = limits.MAX_CONNECTIONS_PER_ADDRESS
        if caller.startswith(KEYED):
            own = self._accounts.setdefault(caller, _Account(limits.MAX_CONNECTIONS_PER_KEY))
            return (
                [own]
                if caller == OWN
                else [own, self._accounts.setdefault(_TUNNEL, _Account(most))]
            )
        if isinstance(address := ip_address(caller), IPv6Address):
            # One home has a whole such block.
            caller = str(ip_network((int(address), 64), strict=False))
        return [self._accounts.setdefault(caller, _Account(most))]
