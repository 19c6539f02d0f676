"""Loads one `copas serve` with tables at a human pace. Run: python -m tools.bench.server"""

import argparse
import asyncio
import gc
import resource
import secrets
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from random import Random
from statistics import median, quantiles

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from copas import Rules, View, events
from copas.net import messages
from copas.net.client.event_validator import EventValidator
from testkit.sandbox import open_sandbox

THINKING = (1.0, 3.0)  # Seconds that a person takes over a move.
WARM_UP = 12.0
BESIDE = 20  # Tables of one person and three experts, and as many with three normal players.


class Person:
    """`sent` is shared by a table: who made its latest move, and when."""

    def __init__(self, table, sent, times, level):
        self.table = table
        self.view = None
        self._sent = sent
        self._times = times
        self._level = level
        self._token = secrets.token_hex(16)
        self._validator = EventValidator()
        self._random = Random()
        self._moves = 0
        self._timer = None
        self._heard_at = 0.0
        self.is_in = asyncio.Event()

    async def sit(self, port):
        # As if behind a proxy, since one address may not have so many connections.
        caller = {"X-Forwarded-For": f"127.1.{self.table // 250}.{self.table % 250 + 1}"}
        computers = [messages.Computer(name, self._level or "normal") for name in "ABCDE"]
        hello = messages.Hello(1, self._token, "P", messages.Setup(Rules(limit=1000), computers))
        url = f"ws://127.0.0.1:{port}/t{self.table}"
        with suppress(ConnectionClosed):
            async with connect(url, proxy=None, additional_headers=caller, open_timeout=60) as link:
                self._link = link
                await self.send(hello)
                async for frame in link:
                    self._take(time.perf_counter(), messages.decode_server_message(frame))

    async def send(self, message):
        with suppress(ConnectionClosed):
            await self._link.send(messages.encode(message), text=True)

    def _take(self, now, news):
        if isinstance(news, messages.State):
            self._match = news.match
            validated = self._validator.validate(news)
            if validated and validated.is_whole_game:
                self.view = View.before_deal(news.match.rules, news.match.seat_of(news.you))
            self.is_in.set()
        elif isinstance(news, messages.Events):
            validated = self._validator.validate(news)
            self._time(now, validated.events[0])
        else:
            raise RuntimeError(news)
        for event in validated.events if validated else ():
            self.view = self.view.after(event)
            is_own = isinstance(event, events.CardPlayed) and event.seat == self.view.seat
            if is_own or isinstance(event, events.CardsPassed):
                self._moves += 1
                self._timer = None
        if self.view and not self._timer and (self.view.must_pass or self.view.legal_cards):
            self._timer = asyncio.create_task(self._move())

    def _time(self, now, first):
        if isinstance(first, events.CardPlayed) and first.seat != self.view.seat:
            self._times[self._level].append(
                now - (self._heard_at if self._level else self._sent[0])
            )
        self._heard_at = now

    async def _move(self):
        await asyncio.sleep(self._random.uniform(*THINKING))
        view = self.view
        cards = view.hand[:3] if view.must_pass else [self._random.choice(view.legal_cards)]
        self._sent[0] = time.perf_counter()
        await self.send(messages.Move(self._match.id, self._moves, [*map(str, cards)]))

    def forget_move(self):
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self.is_in.clear()


def start_server(sandbox, port):
    command = [sys.executable, "-m", "copas", "serve", "--port", port]
    server = sandbox.start(command, stdout=subprocess.PIPE, stderr=None)
    return server, int(server.stdout.readline().rsplit(b":")[-1])


def spread(seconds):
    cuts = quantiles(seconds, n=100)
    return (
        f"median {median(seconds) * 1000:.1f} ms, 99th percentile {cuts[-1] * 1000:.1f}, "
        f"most {max(seconds) * 1000:.0f}, of {len(seconds)}"
    )


async def measure(tables, seconds, beside=0, restart=False):
    with open_sandbox() as sandbox:
        server, port = start_server(sandbox, 0)
        times, people, tasks = defaultdict(list), [], []
        for table, level in enumerate([None] * tables + ["expert", "normal"] * beside):
            sent = [0.0]
            seated = [Person(table, sent, times, level) for _ in range(1 if level else 4)]
            for person in seated:
                tasks.append(asyncio.create_task(person.sit(port)))
                await person.is_in.wait()
            await seated[0].send(messages.Start())
            people += seated
        await asyncio.sleep(WARM_UP)
        process = psutil.Process(server.pid)
        times.clear()
        process.cpu_percent()
        await asyncio.sleep(seconds)
        share, own = process.cpu_percent(), process.memory_info().rss / 2**20
        helpers = sum(child.memory_info().rss for child in process.children()) / 2**20
        print(f"{tables} tables of people, {2 * beside} with computers")
        print(f"  A move to the other seats: {spread(times[None])}")
        print(f"  {share:.1f}% of a core; {own:.0f} MB, and {helpers:.0f} MB in its helpers")
        for level in ("normal", "expert") if beside else ():
            print(f"  A move by {level}: {spread(times[level])}")
        for task in tasks:
            if task.done():
                raise RuntimeError("a connection ended") from task.exception()
        if restart:
            tasks = await time_restart(sandbox, server, port, people, tasks)
        for task in tasks:
            task.cancel()


async def time_restart(sandbox, server, port, people, tasks):
    server.kill()
    await asyncio.gather(*tasks)
    started = time.perf_counter()
    start_server(sandbox, port)
    for person in people:
        person.forget_move()
    tasks = [asyncio.create_task(person.sit(port)) for person in people]
    for person in people:
        await person.is_in.wait()
    print(f"  Killed, and everyone back in their seat: {time.perf_counter() - started:.1f} s")
    return tasks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="for each measurement")
    seconds = parser.parse_args().seconds
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()  # This process's own pauses would be counted as the server's.
    for tables in (50, 200, 500):
        asyncio.run(measure(tables, seconds, restart=tables == 500))
    asyncio.run(measure(500, seconds, BESIDE))


if __name__ == "__main__":
    main()
