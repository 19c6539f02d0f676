"""Measures one `copas serve` under the load of many tables that play at a human pace."""

import asyncio
import gc
import resource
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from copas import Rules, View, events
from copas.net import messages
from copas.net.client.event_validator import EventValidator
from testkit import ROOT
from testkit.sandbox import Sandbox, open_sandbox
from tools.bench.report import Measurement, Options, latency_rows

_SECONDS_FOR_A_MOVE = (1.0, 3.0)
_WARM_UP_SECONDS = 12.0


@dataclass
class LoadTable:
    """Holds what the clients at one table share."""

    number: int
    bot_level: str | None  # None if four people sit there, and else one does, with three bots.
    last_move_sent: float = 0.0


class LoadClient:
    """Plays random legal moves at a table, and notes how long each other person's card took."""

    def __init__(self, table: LoadTable, latencies: list[float]) -> None:
        self.is_seated = asyncio.Event()
        self._table = table
        self._latencies = latencies
        self._validator = EventValidator()
        self._random = Random()
        self._view: View | None = None
        self._moves_made = 0
        self._next_move: asyncio.Task[None] | None = None

    async def play(self, port: int) -> None:
        number, level = self._table.number, self._table.bot_level or "normal"
        # As if behind a proxy, since one address may not have so many connections.
        headers = {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250 + 1}"}
        setup = messages.Setup(Rules(limit=1000), [messages.Computer(n, level) for n in "ABCDE"])
        url = f"ws://127.0.0.1:{port}/t{number}"
        async with connect(url, proxy=None, additional_headers=headers, open_timeout=60) as socket:
            self._socket = socket
            await self.send(messages.Hello(messages.VERSION, secrets.token_hex(16), "P", setup))
            async for frame in socket:
                self._receive(time.perf_counter(), messages.decode_server_message(frame))

    async def send(self, message) -> None:
        with suppress(ConnectionClosed):
            await self._socket.send(messages.encode(message), text=True)

    def _receive(self, now: float, message: messages.ServerMessage) -> None:
        validated = self._validator.validate(message)
        if isinstance(message, messages.State):
            self._match = message.match
            if validated and validated.is_whole_game:
                self._view = View.before_deal(self._match.rules, self._match.seat_of(message.you))
            self.is_seated.set()
        elif not isinstance(message, messages.Events):
            raise RuntimeError(message)
        elif not self._table.bot_level:
            first = validated.events[0]
            if isinstance(first, events.CardPlayed) and first.seat != self._view.seat:
                self._latencies.append(now - self._table.last_move_sent)

        for event in validated.events if validated else ():
            self._view = self._view.after(event)
            is_own_card = isinstance(event, events.CardPlayed) and event.seat == self._view.seat
            if is_own_card or isinstance(event, events.CardsPassed):
                self._moves_made += 1
                self._next_move = None
        if self._view and not self._next_move and (self._view.must_pass or self._view.legal_cards):
            self._next_move = asyncio.create_task(self._move())

    async def _move(self) -> None:
        await asyncio.sleep(self._random.uniform(*_SECONDS_FOR_A_MOVE))
        view = self._view
        cards = view.hand[:3] if view.must_pass else [self._random.choice(view.legal_cards)]
        self._table.last_move_sent = time.perf_counter()
        await self.send(messages.Move(self._match.id, self._moves_made, [*map(str, cards)]))


async def measure(
    sandbox: Sandbox, tables: int, bot_tables: int, seconds: float
) -> list[Measurement]:
    command = [sys.executable, "-m", "copas", "serve", "--port", 0]
    server = sandbox.start(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=None)
    port = int(server.stdout.readline().rsplit(b":")[-1])
    latencies, connections = [], []
    for number, level in enumerate([None] * tables + ["expert", "normal"] * (bot_tables // 2)):
        table = LoadTable(number, level)
        clients = [LoadClient(table, latencies) for _ in range(1 if level else 4)]
        for client in clients:
            connections.append(asyncio.create_task(client.play(port)))
            await client.is_seated.wait()
        await clients[0].send(messages.Start())

    await asyncio.sleep(_WARM_UP_SECONDS)
    process = psutil.Process(server.pid)
    latencies.clear()
    process.cpu_percent()
    await asyncio.sleep(seconds)
    share = process.cpu_percent()
    megabytes = sum(each.memory_info().rss for each in (process, *process.children())) / 2**20
    for connection in connections:
        if connection.done():
            raise RuntimeError("a connection ended") from connection.exception()
    return [
        *latency_rows(f"A move to the other seats at {tables} tables", latencies),
        Measurement("Share of a core, without the bots' processes", f"{share:.0f}%"),
        Measurement("Memory, with the bots' processes", f"{megabytes:.0f} MB"),
    ]


def run(options: Options) -> Iterator[Measurement]:
    tables, bot_tables, seconds = (10, 2, 5) if options.short else (500, 40, 45)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # This process's own pauses would be counted as the server's.
    try:
        with open_sandbox() as sandbox:
            yield from asyncio.run(measure(sandbox, tables, bot_tables, seconds))
    finally:
        gc.enable()
