"""Tests the order in which a host's addresses are offered."""

import socket
from types import SimpleNamespace

import ifaddr
import pytest

from copas.net.local_addresses import LOOPBACK, local_addresses


@pytest.mark.parametrize(
    ("routed", "first"),
    [
        ("10.0.0.7", "Wi-Fi"),
        ("192.168.0.5", "Ethernet"),
        ("10.8.0.2", "Ethernet"),
        ("", "Ethernet"),
    ],
)
def test_the_adapter_in_use_comes_first_unless_it_is_a_tunnel(monkeypatch, routed, first):
    class Probe(socket.socket):
        def connect(self, address):
            assert self.type == socket.SOCK_DGRAM
            if not routed:
                raise OSError

        def getsockname(self):
            return routed, 1

    ips = [
        *(ifaddr.IP(LOOPBACK, 8, "lo"), ifaddr.IP(("fe80::1", 0, 1), 64, "Wi-Fi")),
        *(ifaddr.IP("192.168.56.1", 24, "Virtual"), ifaddr.IP("10.8.0.2", 32, "Tunnel")),
        *(ifaddr.IP("10.0.0.7", 24, "Wi-Fi"), ifaddr.IP("192.168.0.5", 24, "Ethernet")),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    monkeypatch.setattr(socket, "socket", Probe)
    found = [network.adapter for network in local_addresses()]
    assert (found[0], sorted(found)) == (first, ["Ethernet", "Tunnel", "Virtual", "Wi-Fi"])
