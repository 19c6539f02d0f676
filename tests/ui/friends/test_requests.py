"""Tests that a player's request to a table is announced when it is done, and only then."""

import pytest

from tests.ui.friends.friends import drop

REQUESTS = {
    "start": ("home enter", "Round 1."),
    "remove": ("w down enter down enter down enter", "Bob has been removed from the table."),
    "lock": ("r enter c enter escape", "New rules. Closed to newcomers, on."),
}


@pytest.fixture
def owner_behind_proxy(server, proxy, friend):
    (ana := friend("Ana", proxy.address())).hear("Waiting room")
    friend("Bob", server.address()).hear("Waiting room")
    ana.hear("Bob joins")
    return ana


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_lost_in_a_cut_is_sent_again_and_then_announced(proxy, owner_behind_proxy, name):
    ana, (keys, news) = owner_behind_proxy, REQUESTS[name]
    proxy.drops_requests = True
    assert ana.press(keys)
    assert not any(news in text for text in ana.speech)
    proxy.cut()
    ana.hear(news)
    assert not any(said.cue == "refusal" for said in ana.output)


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_made_in_a_known_cut_waits_and_says_so(proxy, owner_behind_proxy, name):
    ana, (keys, news) = owner_behind_proxy, REQUESTS[name]
    proxy.is_down = True
    proxy.cut()
    ana.until(lambda: not ana.session.is_connected)
    assert ana.press(keys)[0] == "That will be done when the connection is back."
    proxy.is_down = False
    ana.hear(news)


def test_a_seat_can_be_given_up_in_a_cut_and_the_table_hears_of_it_later(proxy, playing):
    ana, bob = playing()
    drop(proxy, ana, bob)
    bob.press("escape")
    bob.choose("Leave the table")
    left, menu = bob.choose("Leave for good")
    assert left.endswith("if the connection comes back soon.")
    assert menu.startswith("Main menu.")
    proxy.is_down = False
    ana.hear("Bob has left the table. A computer takes that seat.")
    assert bob.last.speech == menu
