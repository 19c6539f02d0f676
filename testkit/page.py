"""Plays the part of the web page over a real WebSocket, with no browser."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin, Subprotocol

from testkit.waiting import STEP_TIMEOUT

Json = dict[str, Any]


def socket_options(link: str) -> Json:
    """Returns the arguments of `websockets`' `connect`, as a browser at this link would dial."""
    address = link.partition("#")[0]
    return {
        "uri": address.replace("http", "ws", 1),
        "origin": Origin("/".join(address.split("/")[:3])),
        "subprotocols": [Subprotocol("copas-page")],
        "proxy": None,
        "ping_interval": None,
        "open_timeout": STEP_TIMEOUT,
    }


class PageState:
    """What a page has been sent, and the messages with which it would act. It does no I/O."""

    def __init__(self, link: str, secret: str = "", language: str = "en") -> None:
        self.link = link
        self.secret = secret or secrets.token_hex(16)
        self.language = language
        self.picture: Json = {"table": None, "panel": None}
        self.log: list[str] = []
        self.lines: list[Json] = []
        self.closed: Json | None = None
        self.log_count: int | None = None
        self.pongs = 0

    def hello(self) -> Json:
        fragment = self.link.partition("#")[2]
        languages = [self.language]
        return {
            "type": "hello",
            "secret": self.secret,
            "languages": languages,
            "fragment": fragment,
            "log_count": self.log_count,
        }

    def apply(self, frame: Json) -> None:
        self.picture = frame.get("picture", self.picture)
        self.log = ([] if frame.get("log_reset") else self.log) + frame.get("log", [])
        self.log_count = frame.get("log_count", self.log_count)
        self.lines += frame.get("lines", [])
        self.closed = frame.get("closed")
        self.pongs += frame.get("pong", False)

    @property
    def table(self) -> Json:
        return self.picture["table"] or {}

    @property
    def panel(self) -> Json:
        return self.picture["panel"] or {}

    @property
    def hand(self) -> list[str]:
        return [card["face"]["code"] for card in self.table.get("hand", ())]

    @property
    def said(self) -> list[str]:
        return [line["text"] for line in self.lines]

    def find(self, label: str) -> str | None:
        """Returns the target of the first item or button whose label starts with this text."""
        panel, table = self.panel, self.table
        parts = panel["items"] + panel["buttons"] if panel else table.get("actions", [])
        return next((part["target"] for part in parts if part["label"].startswith(label)), None)

    def activation(self, target: str) -> Json:
        return {"type": "activate", "target": target, "version": self.picture["version"]}

    def next_tap(self) -> str | None:
        """Returns the target that takes the player's move one step on, if it is theirs to make."""
        if self.panel or not self.table:
            return None
        if any(action["target"] == "command:continue" for action in self.table["actions"]):
            return "command:continue"
        if not (self.table["is_my_turn"] or self.table["is_passing"]):
            return None
        hand: list[Json] = self.table["hand"]
        if not self.table["is_passing"]:
            legal = [card for card in hand if not card["is_blocked"]]
            return str(max(legal, key=lambda card: card["is_selected"])["target"])
        unmarked = [card for card in hand if not card["is_marked"]]
        is_ready = len(hand) - len(unmarked) == 3
        return str((self.table["actions"] if is_ready else unmarked)[0]["target"])


class ScriptedPage(PageState):
    """A page that connects at once, and reads frames only while it waits for something.

    `frames` keeps the text of every frame. `options` go to `connect`.
    """

    # A tap that comes sooner after another may be ignored, as the second half of a double tap.
    seconds_between_taps = 0.31

    def __init__(self, link: str, secret: str = "", language: str = "en", **options: Any) -> None:
        super().__init__(link, secret, language)
        self.frames: list[str] = []
        self._tapped_at = time.monotonic()  # An earlier page of this session may have just tapped.
        self._open = ExitStack()
        self._options = socket_options(link) | {"max_queue": None} | options
        self.reconnect()

    def reconnect(self) -> None:
        """Opens a new socket, as a page does that has found its old one dead."""
        self.socket = self._open.enter_context(connect(**self._options))
        # A server may refuse before the hello. As in a browser, its last frame can still be read.
        with suppress(ConnectionClosed):
            self.send(self.hello())

    def send(self, message: Json) -> None:
        self.socket.send(json.dumps(message))

    def read(self, timeout: float = STEP_TIMEOUT) -> None:
        self.frames.append(str(self.socket.recv(timeout)))
        self.apply(json.loads(self.frames[-1]))

    def wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + STEP_TIMEOUT
        while not condition():
            assert not self.closed, self.closed
            try:
                self.read(deadline - time.monotonic())
            except TimeoutError:
                raise TimeoutError(f"gave up at {self.picture}, after {self.said[-5:]}") from None

    def settle(self) -> None:
        """Waits until the session has taken every message so far."""
        before = self.pongs
        self.send({"type": "ping"})
        self.wait(lambda: self.pongs > before or self.closed)

    def tap(self, target: str) -> None:
        time.sleep(max(0, self._tapped_at + self.seconds_between_taps - time.monotonic()))
        self.send(self.activation(target))
        self.settle()
        self._tapped_at = time.monotonic()

    def play_one_move(self) -> None:
        """Waits for the player's turn, and taps until a card has been played or three passed."""
        self.wait(self.next_tap)
        before = set(self.hand)
        while before <= set(self.hand) and not self.table["ending"]:
            if target := self.next_tap():
                self.tap(target)
            else:
                self.read()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send({"type": "key", "key": key})
        self.settle()

    def choose(self, label: str) -> None:
        """Waits for an item or a button whose label starts with this text, and taps it."""
        self.wait(lambda: self.find(label))
        self.tap(self.find(label) or "")

    def enter(self, text: str) -> None:
        """Waits for a field, fills it in and submits it."""
        self.wait(lambda: self.panel.get("field"))
        self.send({"type": "text", "text": text})
        self.settle()
        self.tap("submit")

    def refusal(self) -> str:
        """Waits for the visit to be ended, and returns the reason that the page would show."""
        self.wait(lambda: self.closed)
        assert self.closed
        return str(self.closed["text"])

    def close(self) -> None:
        self._open.close()
