"""Finds the addresses at which friends on a home network can reach this computer."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_PROBE_ADDRESS = ("192.0.2.1", 9)  # Reserved for documentation, so it is nobody's.


class LocalAddress(NamedTuple):
    """One of this computer's IPv4 addresses, with the name of its network adapter."""

    host: str
    adapter: str


def local_addresses() -> list[LocalAddress]:
    """Returns the address in use first, and then those likeliest to be on a home network."""
    in_use = _address_in_use()

    def rank_of(ip: ifaddr.IP) -> tuple[bool, bool, int]:
        ranks = (rank for rank, home in enumerate(_HOME_NETWORKS) if IPv4Address(ip.ip) in home)
        # A network of one address is a VPN's, which friends at home cannot reach.
        is_in_use = ip.ip == in_use and ip.network_prefix < 32
        # An address that ends in .1 is usually on a network made for virtual machines.
        return not is_in_use, str(ip.ip).endswith(".1"), next(ranks, len(_HOME_NETWORKS))

    found = []
    with suppress(OSError):
        found = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    addresses = [LocalAddress(str(ip.ip), ip.nice_name) for ip in sorted(found, key=rank_of)]
    reachable = [each for each in addresses if not each.host.startswith(("127.", "169.254."))]
    return reachable or [LocalAddress(LOOPBACK, "")]


def _address_in_use() -> str | None:
    """Returns the address that would be used to reach the internet.

    ifaddr lists unplugged adapters too. Connecting a UDP socket picks a route, and sends nothing.
    """
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_PROBE_ADDRESS)
        return str(probe.getsockname()[0])
    return None
