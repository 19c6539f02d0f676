"""Tests that a client session loses and repeats nothing when its connection drops."""

from random import Random

import pytest

from copas.net import limits, messages
from copas.net.client.session import Phase
from copas.net.messages import Setup
from tests.net.in_memory import SETUP, Client, InMemoryNetwork


@pytest.fixture
def table():
    network = InMemoryNetwork()
    return network, network.join("Ana"), network.join("Bob")


def start(network, ana):
    ana.session.request(messages.Start())
    network.settle()


def test_a_session_goes_through_its_phases(table):
    network, _, bob = table
    phases = [Client(network.room, "Dan").session.phase, bob.session.phase]
    bob.cut()
    phases.append(bob.session.phase)
    network.settle()
    phases.append(bob.session.phase)
    bob.cut("removed")
    assert [*phases, bob.session.phase] == [
        *(Phase.CONNECTING, Phase.CONNECTED, Phase.RECONNECTING, Phase.CONNECTED, Phase.ENDED)
    ]
    assert (bob.told, bob.is_dialling) == (["end: removed"], False)


def test_a_first_try_that_fails_is_not_repeated(table):
    dan = Client(table[0].room, "Dan")
    dan.session.connection_lost("unreachable")
    assert (dan.told, dan.is_dialling) == (["end: unreachable"], False)


LOCKED = Setup(SETUP.rules, SETUP.computers, locked=True)
OUTCOMES = {
    messages.Start: (messages.Start(), lambda room: room.is_playing),
    messages.Change: (messages.Change(LOCKED), lambda room: room.state.setup.locked),
    messages.Remove: (messages.Remove(2), lambda room: len(room.state.people) == 1),
    messages.StandIn: (messages.StandIn(2), lambda room: room.state.people[1].stand_in),
    messages.Say: (messages.Say("1", "Oi"), lambda room: len(room.state.chat) == 1),
    messages.HandOver: (messages.HandOver(2), lambda room: room.state.people[0].id == 2),
    messages.GiveSeat: (messages.GiveSeat(3, 2), lambda room: len(room.state.players) == 3),
    messages.Decline: (messages.Decline(3), lambda room: room.state.people[2].role == "waiting"),
    messages.AskSeat: (messages.AskSeat(), lambda room: room.state.people[2].role == "asking"),
    messages.Admit: (None, lambda room: len(room.state.people) == 2),
}


@pytest.mark.parametrize("loss", ["drops_requests", "drops_answers", "known cut"])
@pytest.mark.parametrize(
    "kind", [k for k in messages.Request.__args__ if k not in (messages.Move, messages.Leave)]
)
def test_every_request_is_done_once_whatever_a_disconnection_loses(table, kind, loss):
    (network, ana, bob), (request, is_done) = table, OUTCOMES[kind]
    if kind is messages.StandIn:
        start(network, ana)
        bob.is_down = True
        bob.cut()
    elif kind is messages.Admit:
        network.ask(ana, messages.Remove(2))
        network.join("Dan")
        request = messages.Admit(ana.session.state.callers[0].id)
    elif kind in (messages.GiveSeat, messages.Decline):
        start(network, ana)
        network.ask(network.join("Dan"), messages.AskSeat())
    elif kind is messages.AskSeat:
        start(network, ana)
        ana = network.join("Dan")
    if loss == "known cut":
        ana.is_down = True
        ana.cut()
    else:
        setattr(ana, loss, True)
    ana.session.request(request)
    network.settle()
    assert (is_done(network.room), ana.session.unconfirmed) == (loss == "drops_answers", [request])
    ana.is_down = False
    if loss != "known cut":
        ana.cut()
    network.settle()
    assert (is_done(network.room), ana.session.unconfirmed) == (True, [])
    assert ana.told == (["Oi"] if kind is messages.Say else [])


def test_a_refused_request_is_not_sent_again(table):
    network, _, bob = table
    bob.session.request(messages.Start())
    network.settle()
    bob.cut()
    network.settle()
    assert (bob.told, bob.session.unconfirmed) == (["not-opener"], [])


@pytest.mark.parametrize("loss", ["drops_requests", "drops_answers", "is_down"])
def test_a_seat_given_up_while_disconnected_is_given_up_on_reconnecting(table, loss):
    network, ana, bob = table
    start(network, ana)
    setattr(bob, loss, True)
    if bob.is_down:
        bob.cut()
    bob.session.give_up_seat()
    network.settle()
    assert bob.session.phase is Phase.LEAVING
    if not bob.is_down:
        bob.cut()
    bob.is_down = False
    network.settle()
    assert (bob.session.phase, bob.told) == (Phase.ENDED, [])
    assert [person.name for person in ana.session.state.people] == ["Ana"]


def test_leaving_does_not_try_for_ever(table):
    network, ana, bob = table
    start(network, ana)
    bob.session.give_up_seat()
    for _ in range(100):
        bob.is_dialling = False
        bob.session.connection_lost("unreachable")
    assert (bob.session.phase, bob.is_dialling) == (Phase.ENDED, False)


def test_a_move_overtaken_by_a_computer_is_not_for_review(table):
    network, ana, bob = table
    start(network, ana)
    bob.drops_requests = bob.is_down = True
    bob.move()
    bob.cut()
    ana.session.request(messages.StandIn(2))
    network.settle()
    bob.is_down = False
    network.settle()
    assert bob.told == ["overtaken"]
    assert (bob.view.must_pass, bob.session.seat.decisions(1)) == (False, [])


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_disconnections_loses_or_doubles_a_move_or_a_chat_line(table, seed, monkeypatch):
    monkeypatch.setattr(limits, "CHAT", limits.Rate(1000, 0))
    (network, ana, bob), random, lines = table, Random(seed), []
    start(network, ana)
    while not (ana.view.over and bob.view.over):
        client, roll = random.choice((ana, bob)), random.random()
        if roll < 0.03 and client.socket:
            client.cut()
        elif roll < 0.05 and client.socket:
            setattr(client, random.choice(("drops_requests", "drops_answers")), True)
        elif roll < 0.06 and len(lines) < limits.CHAT_KEPT:
            lines.append(f"line {len(lines)}")
            client.session.request(messages.Say(str(len(lines)), lines[-1]))
        elif roll < 0.3 and client.session.is_connected:
            client.move()
        else:
            network.step()
    network.settle()
    for client in (ana, bob):
        client.cut()
    network.settle()
    assert sorted(line.text for line in network.room.state.chat) == sorted(lines)
    for client in (ana, bob):
        assert (set(client.told), client.session.unconfirmed) == (set(lines), [])
        assert len(client.heard) == len(client.session.seat.events)
        assert len(client.session.seat.decisions(1)) == 14
    assert ana.view.plays == bob.view.plays
