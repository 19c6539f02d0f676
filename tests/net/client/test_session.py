"""Sessions joined to the server's room in memory, with no socket, thread or clock."""

from collections import deque
from random import Random
from secrets import token_hex

import pytest

from copas import Rules, View
from copas.coach.review import Decision
from copas.net import limits, messages
from copas.net.client.following import Follower
from copas.net.client.session import ClientSession, Phase
from copas.net.messages import Computer, Hello, Refusal, Refused, Setup, encode
from copas.net.server.room import Room
from copas.net.server.room_state import VERSION, RoomState

SETUP = Setup(Rules(limit=1), [Computer(name, "easy") for name in "VWXYZ"])


class Network:
    """Carries messages as bytes, when it is told to."""

    def __init__(self):
        self.thoughts = deque()
        self.room = Room(RoomState(VERSION, SETUP), lambda *job: self.thoughts.append(job))
        self.clients = []

    def join(self, name):
        self.clients.append(client := Client(self.room, name))
        self.settle()
        return client

    def step(self):
        """Whether anything happened."""
        if self.room.outbox:
            guest, news = self.room.outbox.pop(0)
            guest.tell(news)
        elif self.thoughts:
            work, done = self.thoughts.popleft()
            done(work)
        else:
            return any(client.step() for client in self.clients)
        return True

    def settle(self):
        while self.step():
            pass


class Socket:
    def __init__(self, client):
        self.client = client

    def tell(self, news):
        client = self.client
        if client.socket is self and not client.drops_answers:
            news = messages.read_news(encode(news))
            if isinstance(news, Refused) and news.final:
                client.cut(news.reason)
            else:
                client.session.receive(news, client.follower.read(news))


class Client:
    """A session's link, and an observer who sits down at each game."""

    def __init__(self, room, name):
        self.room, self.follower, self.outbox, self.told = room, Follower(), deque(), []
        self.socket = self.view = None
        self.is_dialling = self.is_down = self.drops_requests = self.drops_answers = False
        self.session = ClientSession(
            Hello(messages.VERSION, token_hex(16), name, SETUP), self, self
        )

    def dial(self, session, delay):
        assert not self.is_dialling
        self.is_dialling = True

    def send(self, request):
        if not self.drops_requests:
            self.outbox.append(encode(request))

    def close(self):
        self.is_dialling = False

    def cut(self, reason="cut"):
        self.room.depart(self.socket)
        self.socket, self.drops_requests, self.drops_answers = None, False, False
        self.outbox.clear()
        self.session.lose(reason)

    def step(self):
        if self.outbox and self.socket:
            self.room.handle(self.socket, messages.read_request(self.outbox.popleft()))
        elif self.is_dialling and not self.is_down:
            self.is_dialling, self.socket = False, Socket(self)
            try:
                self.room.admit(messages.read_hello(encode(self.session.hello)), self.socket)
            except Refusal as refusal:
                self.cut(refusal.reason)
        else:
            return False
        return True

    def on_state(self, before):
        pass

    def on_events(self, events):
        pass

    def on_seat(self, seat, *, is_same_game):
        self.view, self.heard = View.before_deal(seat.match.rules, seat.number), []
        seat.accept_moves()
        seat.sit(self.hear, 0)

    def on_move_overtaken(self):
        self.told.append("overtaken")
        self.on_seat(self.session.seat, is_same_game=True)

    def on_news(self, news):
        self.told.append(getattr(news, "reason", None) or news.text)

    def on_cut(self, reason, *, was_connected):
        pass

    def on_end(self, reason):
        self.told.append(f"end: {reason}")

    def hear(self, events):
        self.heard += events
        for event in events:
            self.view = self.view.after(event)

    def move(self):
        view = self.view
        if cards := view.hand[:3] if view.must_pass else view.legal_cards[:1]:
            self.session.seat.move(Decision(view, cards))


@pytest.fixture
def table():
    network = Network()
    return network, network.join("Ana"), network.join("Bob")


def start(network, ana):
    ana.session.request(messages.Start())
    network.settle()


def test_the_phases_of_a_stay(table):
    network, _, bob = table
    phases = [Client(network.room, "Dan").session.phase, bob.session.phase]
    bob.cut()
    phases.append(bob.session.phase)
    network.settle()
    phases.append(bob.session.phase)
    bob.cut("removed")
    assert [*phases, bob.session.phase] == [
        *(Phase.CONNECTING, Phase.CONNECTED, Phase.CUT, Phase.CONNECTED, Phase.ENDED)
    ]
    assert (bob.told, bob.is_dialling) == (["end: removed"], False)


def test_a_first_try_that_fails_is_not_repeated(table):
    dan = Client(table[0].room, "Dan")
    dan.session.lose("unreachable")
    assert (dan.told, dan.is_dialling) == (["end: unreachable"], False)


LOCKED = Setup(SETUP.rules, SETUP.computers, locked=True)
OUTCOMES = {
    messages.Start: (messages.Start(), lambda room: room.is_playing),
    messages.Change: (messages.Change(LOCKED), lambda room: room.state.setup.locked),
    messages.Remove: (messages.Remove(2), lambda room: len(room.state.people) == 1),
    messages.StandIn: (messages.StandIn(2), lambda room: room.state.people[1].stand_in),
    messages.Say: (messages.Say("1", "Oi"), lambda room: len(room.state.chat) == 1),
}


@pytest.mark.parametrize("loss", ["drops_requests", "drops_answers", "known cut"])
@pytest.mark.parametrize(
    "kind", [k for k in messages.Request.__args__ if k not in (messages.Move, messages.Leave)]
)
def test_every_request_is_done_once_whatever_a_cut_loses(table, kind, loss):
    (network, ana, bob), (request, is_done) = table, OUTCOMES[kind]
    if kind is messages.StandIn:
        start(network, ana)
        bob.is_down = True
        bob.cut()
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
def test_a_seat_given_up_in_a_cut_is_given_up_when_it_mends(table, loss):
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
        bob.session.lose("unreachable")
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
def test_no_run_of_cuts_loses_or_doubles_a_move_or_a_line(table, seed, monkeypatch):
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
