"""Times a host's keys in the window, with three pages at the table and with three computers."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import cycle, islice
from random import Random
from threading import Event, Thread

import psutil

from testkit import ROOT
from testkit.page import ScriptedPage
from testkit.waiting import wait_for
from tools.bench.linux import open_desktop
from tools.bench.report import Measurement, latency_rows
from tools.bench.window_timer import KEYS, WindowTimer

_FLAGS = ("--lang", "en", "--pace", "instant", "--limit", "1000", "--name", "Ana")
_SECONDS_BETWEEN_QUESTIONS = (0.35, 1.0)  # At each page.


class Guests:
    """Three pages at a hosted table.

    They ask questions all the time, so that their work meets the host's keys. They move only
    between those keys, since the news of a move would be mistaken for a key's answer.
    """

    def __init__(self, link: str) -> None:
        self._pages = [ScriptedPage(link) for _ in range(3)]
        for page, name in zip(self._pages, ("Bia", "Caio", "Davi"), strict=True):
            page.enter(name)
            page.wait(lambda page=page: page.panel.get("link"))
            page.press("f6", "f6")  # The instant pace.
        self._is_closed = Event()
        for page in self._pages:
            Thread(target=self._ask_questions, args=[page], daemon=True).start()

    def move(self) -> None:
        """Makes the guests' moves, until it is the host's turn."""
        has_moved = True
        while has_moved:
            has_moved = False
            for page in self._pages:
                page.settle()
                if target := page.next_tap():
                    page.tap(target)
                    has_moved = True
            time.sleep(0.03)

    def close(self) -> None:
        self._is_closed.set()
        for page in self._pages:
            page.close()

    def _ask_questions(self, page: ScriptedPage) -> None:
        random = Random()
        while not self._is_closed.wait(random.uniform(*_SECONDS_BETWEEN_QUESTIONS)):
            if not page.panel:
                page.send({"type": "key", "key": random.choice("cthp")})


def _choose(timer: WindowTimer, label: str) -> str:
    """Goes down a menu to an item, and returns what was said of it."""
    said = timer.time_key("Home", 0.1)[1]
    for _ in range(20):
        if said.startswith(label):
            return said
        said = timer.time_key("Down", 0.1)[1]
    raise LookupError(label)


def _time_keys(timer: WindowTimer, home: object, has_guests: bool, keys: int) -> list[float]:
    command = ["env", f"PYTHONPATH={ROOT}", f"COPAS_HOME={home}", sys.executable, "-m", "copas"]
    with timer.running([*command, *_FLAGS]) as process, ExitStack() as cleanup:
        for label in ("Play with friends", "Host on the home network"):
            _choose(timer, label)
            timer.time_key("Return", 1.5)
        guests = None
        if has_guests:
            code = re.search(r"(\d \d \d, ){2}\d \d \d", _choose(timer, "Link"))[0]
            sockets = psutil.Process(process.pid).net_connections()
            [port] = {each.laddr.port for each in sockets if each.status == "LISTEN"}
            link = f"http://127.0.0.1:{port}/{code.replace(', ', '-').replace(' ', '')}"
            guests = cleanup.enter_context(closing(Guests(link)))
        wait_for(lambda: psutil.Process(process.pid).cpu_percent(1) < 5, "the host to idle")
        timer.skip_until_quiet(0.2)
        _choose(timer, "Start")
        timer.time_key("Return", 1)
        random, seconds = Random(1), []
        for key in islice(cycle(KEYS), keys):
            seconds.append(timer.time_key(key, random.uniform(0.1, 0.2))[0])
            if guests and key == "Return":
                guests.move()
                timer.skip_until_quiet(0.1)
        return seconds


def measure(turns: int, keys: int) -> Iterator[Measurement]:
    alone, with_guests = [], []
    with open_desktop() as (sandbox, timer):
        for turn in range(turns):
            alone += _time_keys(timer, sandbox.folder / f"alone-{turn}", False, keys)
            with_guests += _time_keys(timer, sandbox.folder / f"guests-{turn}", True, keys)
    yield from latency_rows("A host's key to speech, with three computers", alone)
    yield from latency_rows("A host's key to speech, with three pages", with_guests)
