"""The game in memory, heard through the model of NVDA, with a clock that is moved by hand."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from copas import Rules
from copas.net.limits import TokenBucket
from testkit import screen_reader
from testkit.listener import Listener
from testkit.player import Player
from testkit.waiting import wait_for
from tests.net.loopback import ServerThread
from tools.hearing.sitting import Line

_GAME = {"rules": Rules(no_passing=True), "level": "easy"}


class Modelled:
    def __init__(self, voice: int, **chosen: object) -> None:
        self.player = Listener(voice=voice, **_GAME, **chosen)
        self.friend: Reading | None = None
        self._heard: list[str] = []
        self.player.reader.on_change = self._note

    def now(self) -> float:
        return self.player.loop.time

    def wait(self, seconds: float) -> None:
        if self.friend:
            self.friend.move()
            time.sleep(0)  # The network's threads get their turn.
        self.player.loop.advance(seconds)

    def press(self, key: str) -> None:
        if len(key) == 1:
            self.player.write(key, 0)
        else:
            self.player.press("unknown" if key == "semicolon" else key, 0)

    def heard(self) -> list[str]:
        return self._heard

    def lines(self) -> list[Line]:
        cues = {(said.time, said.speech): said.time for said in self.player.heard if said.cue}
        return [
            Line(line.text, line.sent, line.started, line.ended, cues.get((line.sent, line.text)))
            for line in self.player.reader.lines
            if line.is_whole
        ]

    def _note(self, change: str, line: screen_reader.SpokenLine) -> None:
        if change == "end":
            self._heard.append(line.text)


class Reading:
    def __init__(self, address: str) -> None:
        self.player = Player(deal=False, join=address, name="Bob", double_press=0)

    def move(self) -> None:
        self.player.loop.advance(0)
        table = self.player.app.friends.presenter.game.table
        if table and table.view.legal_cards:
            self.player.press("tab enter", 0)

    def chat(self, text: str) -> None:
        self.player.press("m", 0)
        self.player.type(f"m{text}")
        self.player.press("enter", 0)

    def said(self) -> list[str]:
        return self.player.speech


@contextmanager
def private_home() -> Iterator[Path]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        patch.dict("os.environ", COPAS_HOME=f"{folder}/home"),
    ):
        yield Path(folder)


@contextmanager
def alone(voice: int, pace: str) -> Iterator[Modelled]:
    with private_home():
        sitting = Modelled(voice, pace=pace)
        with closing(sitting.player):
            yield sitting


@contextmanager
def with_a_friend(voice: int) -> Iterator[tuple[Modelled, Reading]]:
    def until_told(player: Player, words: str) -> None:
        wait_for(lambda: any(words in line for line in player.wait(1) and player.speech), words)

    # The limits on chat and moves go by the real clock, which this game far outruns.
    with private_home() as folder, patch.object(TokenBucket, "take"), ExitStack() as held:
        held.callback((served := ServerThread(folder / "tables")).stop)
        sitting = Modelled(voice, deal=False, join=served.address(), name="Ann")
        held.callback(sitting.player.app.friends.close)
        until_told(sitting.player, "Waiting room")
        friend = Reading(served.address())
        held.callback(friend.player.app.friends.close)
        until_told(friend.player, "Waiting room")
        until_told(sitting.player, "Bob joins")
        sitting.friend = friend
        sitting.player.wait()
        sitting.press("enter")
        yield sitting, friend
