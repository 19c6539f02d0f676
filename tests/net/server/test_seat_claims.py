"""Tests how a guest with a new token gets their seat back, at a hosted room in memory."""

import pytest
from msgspec.structs import replace

from copas.net.messages import MAX_PLAYERS, Admit, Change, Decline, HandOver, Leave, Remove, Start
from tests.net.in_memory import SETUP, InMemoryNetwork


def lose(network, client):
    client.is_down = True
    client.cut()
    network.settle()


@pytest.fixture
def game():
    """Returns a game in which Ana hosts, Caio is connected, and Bia has lost her connection."""
    network = InMemoryNetwork()
    ana, bia, caio = network.join("Ana", is_host=True), network.join("Bia"), network.join("Caio")
    network.ask(ana, Start())
    network.play(until=lambda: len(bia.view.tricks) > 3)
    lose(network, bia)
    return network, ana, bia, caio


def claim_of(host):
    [caller] = host.session.state.callers
    assert caller.claims_seat
    return caller.id


def test_only_the_hosts_yes_gives_the_seat_back_even_at_a_closed_table(game):
    network, ana, bia, caio = game
    network.ask(ana, Change(replace(SETUP, locked=True)))
    network.ask(ana, HandOver(caio.own_member.id))
    again = network.join("BÍA")
    assert (again.told, len(again.frames), caio.session.state.callers) == (["Hold"], 1, [])
    network.ask(caio, Admit(claim_of(ana)))
    assert caio.told == ["no-such-person"]
    network.ask(ana, Admit(claim_of(ana)))
    assert (again.own_member.name, again.view.seat) == ("Bia", 1)
    assert again.view.hand == bia.view.hand
    bia.is_down = False
    network.settle()
    assert bia.told == ["end: locked"]  # The old token opens the seat no more.
    network.play(until=lambda: again.view.over)
    assert again.view.scores == ana.view.scores


@pytest.mark.parametrize("ending", ["no", "return", "removal"])
def test_a_claim_that_fails_makes_an_ordinary_newcomer_who_sees_no_hand(game, ending):
    network, ana, bia, _ = game
    other = network.join("Bia")
    if ending == "return":
        bia.is_down = False
        network.settle()
    else:
        answer = Decline(claim_of(ana)) if ending == "no" else Remove(bia.own_member.id)
        network.ask(ana, answer)
    if ending == "removal":
        [caller] = ana.session.state.callers
        assert (caller.claims_seat, other.view) == (False, None)
    else:
        assert (other.own_member.name, other.own_member.is_player) == ("Bia 2", False)
        assert (other.view.hand, ana.session.state.callers) == ((), [])


def test_of_two_claims_only_the_one_that_is_approved_gets_the_seat(game):
    network, ana, _, _ = game
    first, second = network.join("Bia"), network.join("Bia")
    network.ask(ana, Admit(ana.session.state.callers[1].id))
    assert (first.own_member.is_player, second.own_member.is_player) == (False, True)


def test_a_connected_players_seat_and_a_second_hand_cannot_be_claimed(game):
    network, ana, _, caio = game
    assert network.join("Caio").own_member.name == "Caio 2"
    network.ask(caio, Leave())
    assert not network.join("Bia", caio.session.hello.token).own_member.is_player
    assert ana.session.state.callers == []


def test_a_whole_table_may_claim_at_once_and_no_more(game):
    network, *_ = game
    told = [network.join("Bia").told for _ in range(MAX_PLAYERS + 1)]
    assert told == [["Hold"]] * MAX_PLAYERS + [["end: too-many-callers"]]


@pytest.mark.parametrize("is_hosted", [True, False])
def test_a_numbered_name_is_recognised_and_a_server_with_no_host_takes_no_claims(is_hosted):
    network = InMemoryNetwork()
    ana = network.join("Ana", is_host=is_hosted)
    lose(network, network.join("Ana"))
    network.join("Ana")
    assert [each.name for each in ana.session.state.callers] == ["Ana 2"] * is_hosted
