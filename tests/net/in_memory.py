"""Joins client sessions to a server's room in memory, with no socket, thread or clock."""

from collections import deque
from secrets import token_hex

from copas import Rules, View
from copas.coach.analysis import Decision
from copas.net import messages
from copas.net.client.event_validator import EventValidator
from copas.net.client.session import ClientSession
from copas.net.messages import Computer, Hello, NetError, Refused, Setup, encode
from copas.net.server.room import Room
from copas.net.server.room_state import VERSION, RoomState

SETUP = Setup(Rules(limit=1), [Computer(name, "easy") for name in "VWXYZ"])


class InMemoryNetwork:
    """One room and its clients. Messages and bots' moves advance only in `step` or `settle`."""

    def __init__(self):
        self.bot_jobs = deque()
        self.room = Room(RoomState(VERSION, SETUP), lambda *job: self.bot_jobs.append(job))
        self.clients = []

    def join(self, name, token=None, *, is_host=False):
        self.clients.append(client := Client(self.room, name, token))
        client.is_host = is_host
        self.settle()
        return client

    def ask(self, client, request):
        client.session.request(request)
        self.settle()

    def play(self, until):
        while not until():
            for client in self.clients:
                if client.view and client.session.is_connected:
                    client.move()
                    self.settle()

    def step(self):
        """Delivers one message or makes one bot's move, and returns whether there was any."""
        if self.room.outbox:
            guest, message = self.room.outbox.pop(0)
            guest.send_message(message)
        elif self.bot_jobs:
            work, done = self.bot_jobs.popleft()
            done(work)
        else:
            return any(client.step() for client in self.clients)
        return True

    def settle(self):
        while self.step():
            pass


class Socket:
    """The room's end of one connection to a `Client`."""

    def __init__(self, client):
        self.client = client

    def send_message(self, message):
        client = self.client
        if client.socket is self and not client.drops_answers:
            client.frames.append(encode(message))
            message = messages.decode_server_message(client.frames[-1])
            if isinstance(message, Refused) and message.final:
                client.cut(message.reason)
            else:
                client.session.receive(message, client.validator.validate(message))


class Client:
    """A session with its `Link` and its `Observer`. `told` records notices and endings.

    A test sets `is_down`, `drops_requests` or `drops_answers` to simulate a failing network.
    """

    def __init__(self, room, name, token=None):
        self.room, self.validator, self.outbox, self.told = room, EventValidator(), deque(), []
        self.socket = self.view = None
        self.frames = []
        self.is_host = False
        self.is_dialling = self.is_down = self.drops_requests = self.drops_answers = False
        self.session = ClientSession(
            Hello(messages.VERSION, token or token_hex(16), name, SETUP), self, self
        )

    @property
    def own_member(self):
        return self.session.state.own_member

    def dial(self, session, delay):
        assert not self.is_dialling
        self.is_dialling = True

    def send(self, request):
        if not self.drops_requests:
            self.outbox.append(encode(request))

    def close(self):
        self.is_dialling = False

    def cut(self, reason="cut"):
        self.room.connection_closed(self.socket)
        self.socket, self.drops_requests, self.drops_answers = None, False, False
        self.outbox.clear()
        self.session.connection_lost(reason)

    def step(self):
        if self.outbox and self.socket:
            self.room.handle(self.socket, messages.decode_request(self.outbox.popleft()))
        elif self.is_dialling and not self.is_down:
            self.is_dialling, self.socket = False, Socket(self)
            try:
                hello = messages.decode_hello(encode(self.session.hello))
                self.room.join(hello, self.socket, is_host=self.is_host)
            except NetError as refusal:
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
        seat.acknowledge_moves()
        seat.sit(self.hear, 0)

    def on_out_of_sync(self):
        self.told.append("overtaken")
        self.on_seat(self.session.seat, is_same_game=True)

    def on_notice(self, message):
        self.told.append(
            getattr(message, "reason", None) or getattr(message, "text", type(message).__name__)
        )

    def on_disconnect(self, reason, *, was_connected):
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
