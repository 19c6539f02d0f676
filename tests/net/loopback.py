"""Provides a real server on a thread, a raw client, and a proxy that can drop connections."""

import asyncio
import json
import socket
import ssl
from contextlib import ExitStack, suppress
from secrets import token_hex
from threading import Event, Thread

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from copas import Rules
from copas.net.client.event_validator import EventValidator
from copas.net.messages import VERSION, Computer, Setup, State, decode_server_message, encode
from copas.net.server.server import Server, run_event_loop
from copas.rules.view import View
from copas.storage.write_queue import WriteQueue
from testkit.waiting import STEP_TIMEOUT

LOOPBACK = "127.0.0.1"


def setup(level="easy", **rules):
    """Returns a table's `Setup` as plain JSON data."""
    computers = [Computer(name, level) for name in ("Rui", "Sol", "Téo", "Una", "Val")]
    return json.loads(encode(Setup(Rules(**rules), computers)))


class ServerThread:
    """A real `Server` on a loopback port, which it keeps across a `stop` and a `start`.

    `troubles` records its write queue's warnings. `make_site` is given the server, and returns what
    browsers get. `options` go to the server.
    """

    def __init__(self, folder, make_site=lambda server: None, **options):
        self._make_site, self._options = make_site, options
        self.folder, self.port, self.troubles, self.errors = folder, 0, [], []
        self.start()

    def address(self, table="mesa"):
        return f"{LOOPBACK}:{self.port}/{table}"

    def start(self):
        listener = socket.create_server((LOOPBACK, self.port))
        self.port, ready = listener.getsockname()[1], Event()

        async def serve():
            self.loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
            queue = WriteQueue(lambda message, values: self.troubles.append(message))
            self.server = Server(
                self.folder, self._think, queue, self.errors.append, **self._options
            )
            async with self.server.serving(listener, self._make_site(self.server)):
                ready.set()
                await self._stopped.wait()

        self._thread = Thread(target=run_event_loop, args=[serve()], daemon=True)
        self._thread.start()
        assert ready.wait(STEP_TIMEOUT)

    def stop(self):
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self._stopped.set)
            self._thread.join(STEP_TIMEOUT)

    def call(self, action):
        async def run():
            return action()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result(STEP_TIMEOUT)

    def sweep(self):
        self.call(self.server.rooms.sweep)

    def room(self, table="mesa"):
        found = asyncio.run_coroutine_threadsafe(self.server.rooms.find(table), self.loop)
        return found.result(STEP_TIMEOUT)

    def state(self, table="mesa"):
        return self.room(table).state

    def _think(self, work, done):
        self.loop.call_soon(done, work)


class RawClient:
    """A blocking client that sends raw JSON, and keeps a view of its own seat's game."""

    def __init__(self, port=None, table="mesa", caller=None, url=None, cafile=None, **options):
        headers = {"X-Forwarded-For": caller} if caller else None
        self._held = ExitStack()
        url = url or f"ws://{LOOPBACK}:{port}/{table}"
        options["ssl"] = cafile and ssl.create_default_context(cafile=cafile)
        if cafile:
            # This client reads and writes on two threads, and TLS 1.3's late tickets can stall it.
            options["ssl"].maximum_version = ssl.TLSVersion.TLSv1_2
        options["open_timeout"] = STEP_TIMEOUT
        self.socket = self._held.enter_context(
            connect(url, proxy=None, additional_headers=headers, max_queue=None, **options)
        )
        self.frames, self.state, self.view, self.moves = [], None, None, 0
        self._validator = EventValidator()

    def hello(self, name="Ana", token=None, version=VERSION, **rules):
        self.token = token or token_hex(16)
        self.send("hello", version=version, token=self.token, name=name, setup=setup(**rules))
        return self.next()

    def send(self, kind, **fields):
        with suppress(ConnectionClosed):
            self.socket.send(json.dumps({"type": kind} | fields))

    def next(self):
        self.frames.append(frame := self.socket.recv(STEP_TIMEOUT))
        message, validated = decode_server_message(frame), None
        if isinstance(message, State):
            self.state, validated = message, self._validator.validate(message)
        elif hasattr(message, "events"):
            validated = self._validator.validate(message)
        if validated and validated.is_whole_game:
            match = self.state.match
            self.view, self.moves = (
                View.before_deal(match.rules, match.viewpoint_of(message.you)),
                0,
            )
        for event in validated.events if validated else ():
            before, self.view = self.view, self.view.after(event)
            self.moves += before.round_number == self.view.round_number and len(
                self.view.hand
            ) < len(before.hand)
        return json.loads(frame)

    def until(self, condition):
        while not condition():
            self.next()

    def next_of(self, kind):
        while (message := self.next())["type"] != kind:
            pass
        return message

    def refusal(self):
        return self.next_of("refused")["reason"]

    def is_closed(self):
        with pytest.raises(ConnectionClosed):
            self.until(lambda: False)
        return True

    def catch_up(self):
        """Reads all that the server has sent so far, by waiting for the refusal of a request."""
        self.send("standin", person=999)
        self.refusal()

    @property
    def choice(self):
        """The cards of a legal move, or none if it is not this seat's turn."""
        view = self.view
        return [*map(str, view.hand[:3] if view.must_pass else view.legal_cards[:1])]

    def move(self, cards=None, after=None):
        after = self.moves if after is None else after
        self.send("move", game=self.state.match.id, after=after, cards=cards or self.choice)

    def play(self, until=lambda view: view.over):
        while self.view is None or not until(self.view):
            if self.view and self.choice:
                before = self.moves
                self.move()
                self.until(lambda n=before: self.moves > n)
            else:
                self.next()

    def close(self):
        self._held.close()


class FlakyProxy:
    """A TCP proxy to a local port, which can drop connections or swallow their data.

    While `is_down`, it accepts nobody. `drops_requests` and `drops_answers` swallow one direction,
    and `drops_messages` swallows the answers after the HTTP handshake. `streams` has what the
    server sent.
    """

    def __init__(self, target):
        self._target, self._listener = target, socket.create_server((LOOPBACK, 0))
        self.port, self.is_down = self._listener.getsockname()[1], False
        self.drops_answers = self.drops_requests = self.drops_messages = False
        self.streams, self._sockets = [], []
        Thread(target=self._accept, daemon=True).start()

    def address(self, table="mesa"):
        return f"{LOOPBACK}:{self.port}/{table}"

    def cut(self):
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            _hang_up(each)
        self.drops_answers = self.drops_requests = self.drops_messages = False

    def close(self):
        self.is_down = True
        _hang_up(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    if self.is_down:
                        raise OSError
                    far = socket.create_connection((LOOPBACK, self._target))
                except OSError:
                    _hang_up(near)
                    continue
                self._sockets += [near, far]
                self.streams.append(stream := bytearray())
                Thread(target=self._relay, args=[near, far, None], daemon=True).start()
                Thread(target=self._relay, args=[far, near, stream], daemon=True).start()

    def _relay(self, source, sink, stream):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if stream is not None:
                    stream += data
                drops_back = self.drops_answers or (self.drops_messages and b"HTTP/" not in data)
                if not (self.drops_requests if stream is None else drops_back):
                    sink.sendall(data)
        _hang_up(sink)


def _hang_up(connected):
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)
    connected.close()


def mutate(value, random):
    """Returns JSON data with one part replaced by a random odd value, for fuzzing."""
    if isinstance(value, dict) and value and random.random() < 0.9:
        key = random.choice(list(value))
        return value | {key: mutate(value[key], random)}
    if isinstance(value, list) and value and random.random() < 0.6:
        return [mutate(value[0], random), *value[1:]]
    odd = [
        None,
        True,
        -1,
        0,
        1,
        2,
        3,
        2**64,
        1.5,
        "",
        "QS",
        "é" * 41,
        "\0",
        [],
        ["2C"],
        {},
        "start",
    ]
    return random.choice(odd)
