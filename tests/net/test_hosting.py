"""Tests when a host's table is kept on disk after its server stops."""

import socket
from threading import Thread

import pytest

from copas.net import hosting, limits
from copas.net.server.hosted_table import HostedTable
from copas.storage.write_queue import WriteQueue
from copas.web.visitor_site import make_site
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.net.loopback import LOOPBACK, FlakyProxy, RawClient

HOST = "a" * 32


class Hosted:
    """A host's embedded server, with the host seated. It also records the server's warnings."""

    def __init__(self, home):
        listening = socket.create_server((LOOPBACK, 0))
        self.home, self.port, self.errors = home, listening.getsockname()[1], []
        table = HostedTable("mesa", HOST)
        write_queue = WriteQueue(lambda message, values: self.errors.append(message))
        self.hosting = hosting.EmbeddedServer(
            listening, table, home, write_queue, self.errors.append, make_site
        )
        self.host = RawClient(self.port)
        self.host.hello("Ana", HOST, limit=1, no_passing=True)

    def quit(self):
        """Stops the server, and returns whether the table's file is kept."""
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
    """Plays a whole game. The guests stop reading at their own last card."""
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
