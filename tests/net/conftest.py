"""Provides a real server on loopback, raw clients of it, and a proxy that can drop connections."""

from random import Random

import pytest

from copas.net import limits
from copas.net.server import seating
from tests.net.loopback import FlakyProxy, RawClient, ServerThread


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate(10_000, 10_000))
    # What is heard depends on the deal: who leads, and whether a moon is shot.
    monkeypatch.setattr(seating.secrets, "randbits", Random(0).getrandbits)
    server = ServerThread(tmp_path / "tables")
    yield server
    server.stop()
    assert server.errors == []


@pytest.fixture
def raw_client(server):
    made = []

    def make(table="mesa", **options):
        made.append(RawClient(server.port, table, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def proxy(server):
    proxy = FlakyProxy(server.port)
    yield proxy
    proxy.close()
