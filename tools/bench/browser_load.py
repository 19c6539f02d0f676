"""Loads one `copas serve` with scripted pages that play by tapping, and times each tap."""

import asyncio
import json
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from urllib.request import ProxyHandler, build_opener

import msgspec
import psutil
from websockets.asyncio.client import connect

from testkit.page import Json, PageState, ScriptedPage, socket_options
from testkit.waiting import STEP_TIMEOUT
from tools.bench.report import Measurement, latency_rows, milliseconds, percentile_99

PLAY_COMPUTERS = "Play against"
_OPEN_TABLE = "Open a table"
# From a move to the next. The page's own announcements may take longer, even at the fast pace.
_SECONDS_FOR_A_MOVE = (1.0, 3.0)
_SECONDS_BETWEEN_TAPS = 0.35
_WARM_UP_SECONDS = 12.0
_QUICK_TAP_SECONDS = 0.05
# A server whose computers think too slowly still answers taps, but its games fall behind.
_LEAST_SHARE_OF_MOVES = 0.9


def open_table(front_page: str) -> ScriptedPage:
    """Returns a page in the waiting room of a new table."""
    page = ScriptedPage(front_page)
    page.choose(_OPEN_TABLE)
    page.enter("Ana")
    page.wait(lambda: page.panel.get("link"))
    return page


@dataclass
class Crowd:
    """Holds the pages of one run, and what they have measured."""

    server: psutil.Process
    front_page: str
    tasks: asyncio.TaskGroup
    latencies: list[float] = field(default_factory=list)
    cards_played: int = 0
    size: int = 0

    def megabytes(self) -> float:
        """Returns the server's resident memory, without the bots' processes."""
        return self.server.memory_info().rss / 2**20

    async def fetch_sounds(self) -> None:
        """Does as a real page does. Until one has, the server sends no cues."""
        opener = build_opener(ProxyHandler({}))
        await asyncio.to_thread(lambda: opener.open(f"{self.front_page}?sounds").read())

    async def add_table(self, delay: float = 0) -> None:
        await asyncio.sleep(delay)
        last_move = [0.0]
        owner = await LoadPage.open(self, self.front_page, last_move)
        await owner.choose(_OPEN_TABLE)
        await owner.give_name("Ana")
        pages = [owner]
        for name in ("Bia", "Caio", "Davi"):
            pages.append(await LoadPage.open(self, owner.panel["link"]["url"], last_move))
            await pages[-1].give_name(name)
        await owner.choose("Start")
        for page in pages:
            self.tasks.create_task(page.play())

    async def add_solo_game(self, delay: float) -> None:
        await asyncio.sleep(delay)
        page = await LoadPage.open(self, self.front_page, [0.0])
        await page.choose(PLAY_COMPUTERS)
        self.tasks.create_task(page.play())

    async def watch(self, seconds: float) -> float:
        """Measures afresh for that long, and returns the percentage of a core that was used."""
        await asyncio.sleep(_WARM_UP_SECONDS)
        self.latencies.clear()
        self.cards_played = 0
        self.server.cpu_percent()
        await asyncio.sleep(seconds)
        return self.server.cpu_percent()


class LoadPage(PageState):
    """One scripted page. `last_move` holds the time of its table's latest card."""

    def __init__(self, crowd: Crowd, link: str, last_move: list[float]) -> None:
        super().__init__(link)
        self._crowd = crowd
        self._last_move = last_move
        self._changed = asyncio.Event()
        self._received_at = 0.0
        self._random = Random()

    @classmethod
    async def open(cls, crowd: Crowd, link: str, last_move: list[float]) -> "LoadPage":
        page = cls(crowd, link, last_move)
        crowd.size += 1
        page._socket = await connect(**socket_options(link))
        crowd.tasks.create_task(page._read())
        await page._send(page.hello())
        await page._until(lambda: page.panel)
        await page._send({"type": "key", "key": "f6"})  # The fast pace.
        return page

    async def choose(self, label: str) -> None:
        await asyncio.sleep(_SECONDS_BETWEEN_TAPS)
        await self._until(lambda: self.find(label))
        await self._send(self.activation(self.find(label)))

    async def give_name(self, name: str) -> None:
        await self._until(lambda: self.panel.get("field"))
        await asyncio.sleep(_SECONDS_BETWEEN_TAPS)
        await self._send({"type": "text", "text": name})
        await self._send(self.activation("submit"))
        await self._until(lambda: self.panel.get("link"))

    async def play(self) -> None:
        while True:
            await self._until(self.next_tap)
            is_selected = any(card["is_selected"] for card in self.table["hand"])
            due = self._last_move[0] + self._random.uniform(*_SECONDS_FOR_A_MOVE)
            wait = 0 if is_selected else due - time.perf_counter() - _SECONDS_BETWEEN_TAPS
            await asyncio.sleep(max(wait, _SECONDS_BETWEEN_TAPS))
            if target := self.next_tap():
                await self._time_tap(target)
                if is_selected:
                    self._last_move[0] = time.perf_counter()
                    self._crowd.cards_played += 1

    async def _time_tap(self, target: str) -> None:
        """Times a tap until the page shows its effect. For a move, the table must first take it."""

        def effect() -> object:
            hand = [(card["is_marked"], card["is_selected"]) for card in self.table["hand"]]
            return len(hand) if is_move else (hand, self.table["actions"])

        is_move = target == "command:pass" or any(c["is_selected"] for c in self.table["hand"])
        before, sent_at = effect(), time.perf_counter()
        await self._send(self.activation(target))
        await self._until(lambda: effect() != before)
        self._crowd.latencies.append(self._received_at - sent_at)

    async def _send(self, message: Json) -> None:
        await self._socket.send(json.dumps(message))

    async def _read(self) -> None:
        async for frame in self._socket:
            self._received_at = time.perf_counter()
            self.apply(msgspec.json.decode(frame))
            self.log, self.lines = [], self.lines[-3:]
            self._changed.set()
        raise RuntimeError(f"a page was closed: {self.closed}")

    async def _until(self, condition: Callable[[], object]) -> None:
        try:
            async with asyncio.timeout(STEP_TIMEOUT):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise TimeoutError(f"a page is stuck after {self.said}") from None


class _Finished(Exception):
    """Raised to end a crowd's tasks."""


async def _with_crowd(pid: int, front_page: str, measure) -> list[Measurement]:
    try:
        async with asyncio.TaskGroup() as tasks:
            crowd = Crowd(psutil.Process(pid), front_page, tasks)
            await crowd.fetch_sounds()
            rows = [row async for row in measure(crowd)]
            raise _Finished
    except* _Finished:
        pass
    return rows


async def at_tables(pid: int, front_page: str, tables: int, seconds: float) -> list[Measurement]:
    async def measure(crowd: Crowd):
        await crowd.add_table()  # What the first table loads is shared by all.
        before, shared_by = crowd.megabytes(), crowd.size
        await asyncio.gather(*(crowd.add_table(number / 10) for number in range(tables - 1)))
        share = await crowd.watch(seconds)
        each = (crowd.megabytes() - before) / (crowd.size - shared_by)
        for row in latency_rows(
            f"A tap, with {crowd.size} pages at {tables} tables", crowd.latencies
        ):
            yield row
        between = seconds * tables / crowd.cards_played
        yield Measurement("Time between cards at each of those tables", f"{between:.1f} s")
        yield Measurement("Share of a core for those tables", f"{share:.0f}%")
        yield Measurement("Memory for each of those pages", f"{each:.2f} MB")

    return await _with_crowd(pid, front_page, measure)


async def against_computers(
    pid: int, front_page: str, sizes: Sequence[int], seconds: float
) -> list[Measurement]:
    """Grows a crowd that plays against computers, until its taps or its games become slow."""

    async def measure(crowd: Crowd):
        held, usual_rate = [Measurement("Pages held against computers", f"under {sizes[0]}")], 0.0
        for size in sizes:
            await asyncio.gather(*(crowd.add_solo_game(n / 20) for n in range(size - crowd.size)))
            share = await crowd.watch(seconds)
            rate, slowest = crowd.cards_played / size, percentile_99(crowd.latencies)
            usual_rate = usual_rate or rate
            progress = (
                f"{milliseconds(slowest)}, {rate / usual_rate:.0%} of the moves, {share:.0f}%"
            )
            print(f"  With {size} against computers: {progress}", file=sys.stderr)
            if slowest > _QUICK_TAP_SECONDS or rate < _LEAST_SHARE_OF_MOVES * usual_rate:
                break
            held = [
                Measurement("Pages held against computers", str(size)),
                Measurement("A tap with that many, 99th percentile", milliseconds(slowest)),
                Measurement("Share of a core, without the bots' processes", f"{share:.0f}%"),
            ]
        for row in held:
            yield row

    return await _with_crowd(pid, front_page, measure)
