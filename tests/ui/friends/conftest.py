"""Provides players at the real interface, and pairs of them in a waiting room or a game."""

import pytest

from copas.net import hosting
from tests.net.conftest import proxy, raw_client, server
from tests.ui.friends.friends import SHORT, Friend

__all__ = ["proxy", "raw_client", "server"]


@pytest.fixture
def friend(monkeypatch):
    monkeypatch.setattr(Friend, "everyone", [])
    monkeypatch.setattr(hosting, "PORTS", [0])
    yield Friend
    for each in Friend.everyone:
        each.close()


@pytest.fixture
def waiting(server, proxy, friend):
    """Returns a function after which Ana has opened a table, and Bob has joined by the proxy."""

    def gather(rules=SHORT, **chosen):
        (ana := friend("Ana", server.address(), rules=rules)).hear("Waiting room")
        (bob := friend("Bob", proxy.address(), **chosen)).until(
            lambda: bob.session and bob.session.has_joined
        )
        ana.hear("Bob joins the table.")
        return ana, bob

    return gather


@pytest.fixture
def playing(waiting):
    """Returns a function that does what `waiting` does, and then starts the game."""

    def start(rules=SHORT, **chosen):
        ana, bob = waiting(rules, **chosen)
        ana.press("enter")
        ana.until(lambda: ana.table and bob.table)
        return ana, bob

    return start
