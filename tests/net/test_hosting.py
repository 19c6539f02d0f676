import socket
from threading import Thread
from types import SimpleNamespace

import ifaddr
import pytest

from copas.net import hosting, limits
from copas.net.server.server import HostedTable
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.net.loopback import LOOPBACK, FlakyProxy, RawClient

HOST = "a" * 32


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
    found = [network.adapter for network in hosting.local_addresses()]
    assert (found[0], sorted(found)) == (first, ["Ethernet", "Tunnel", "Virtual", "Wi-Fi"])


class Hosted:
    """A host's server, with the host seated."""

    def __init__(self, home):
        listening = socket.create_server((LOOPBACK, 0))
        self.home, self.port, self.errors = home, listening.getsockname()[1], []
        table = HostedTable("mesa", HOST)
        self.hosting = hosting.EmbeddedServer(listening, table, home, self, self.errors.append)
        self.host = RawClient(self.port)
        self.host.hello("Ana", HOST, limit=1, no_passing=True)

    def warn(self, message, **values):
        self.errors.append(message)

    def quit(self):
        """Whether the table is kept."""
        self.hosting.stop()
        wait_for(self.hosting.wait, "the server to stop")
        self.host.close()
        assert self.errors == []
        return any(self.home.rglob("*.jsonl"))


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate(10_000, 10_000))
    return lambda: Hosted(tmp_path)


def play_out(host, *guests):
    """The guests stop reading at their own last card."""
    host.send("start")
    until = {"until": lambda view: len(view.tricks) > 1 and not view.hand}
    threads = [Thread(target=guest.play, kwargs=until, daemon=True) for guest in guests]
    for thread in threads:
        thread.start()
    host.play()
    for thread in threads:
        thread.join(STEP_TIMEOUT)


@pytest.mark.parametrize("guest_stays", [True, False])
def test_a_table_whose_people_all_got_its_end_is_deleted(hosted, guest_stays):
    table = hosted()
    (bia := RawClient(table.port)).hello("Bia")
    play_out(table.host, bia)
    if not guest_stays:
        bia.close()
    assert not table.quit()
    bia.close()


def test_a_table_with_no_game_is_deleted_and_one_in_mid_game_is_kept(hosted):
    assert not hosted().quit()
    table = hosted()
    table.host.send("start")
    table.host.until(lambda: table.host.view)
    assert table.quit()


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_table_is_kept_until_a_guest_who_was_cut_off_has_its_end(hosted, is_noticed):
    table = hosted()
    proxy = FlakyProxy(table.port)
    (bia := RawClient(proxy.port)).hello("Bia")
    (caio := RawClient(table.port)).hello("Caio")
    play_out(table.host, bia, caio)
    proxy.drops_answers = proxy.drops_requests = True
    if is_noticed:
        proxy.cut()
    assert table.quit()
    proxy.close()
    assert hosted().quit()

    reopened = hosted()
    (again := RawClient(reopened.port)).hello("Bia", bia.token)
    assert again.view.winners == table.host.view.winners != ()
    assert not reopened.quit()  # Caio, who got the end the first time, is not waited for.
    for raw_client in (bia, caio, again):
        raw_client.close()
