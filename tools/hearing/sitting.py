"""What the hearing benchmark asks of a game with a voice, and how it plays one."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count, pairwise
from random import Random
from typing import NamedTuple, Protocol

STEP = 0.05
_STRAY_KEYS = ("x", "semicolon", "z")  # None means anything at the table.
_TURN = re.compile(r"Your (turn|lead)\.")
_OVER = re.compile(r"wins? the game|shares? the win")
_RESTLESS_SECONDS = 8  # With no news for this long, the player lets a long line finish.
_STUCK_SECONDS = 90
# The part of each kind of news that is worded alike for every seat.
_NEWS = re.compile(r"^\w+, (\w+ of \w+)\.|takes? (the trick[^.]*)\.|(Message \d+)")


class Line(NamedTuple):
    text: str
    sent: float
    started: float  # Of the sound, as is its end.
    ended: float
    cue: float | None


class Sitting(Protocol):
    """A player at a game in English, with no passing."""

    def now(self) -> float: ...

    def wait(self, seconds: float) -> None: ...

    def press(self, key: str) -> None: ...

    def heard(self) -> Sequence[str]:
        """The lines that were spoken to their end."""

    def lines(self) -> Sequence[Line]:
        """The same, with their times."""


class Friend(Protocol):
    """Another person at the table, who reads all of it and moves at once."""

    def chat(self, text: str) -> None: ...

    def said(self) -> Sequence[str]: ...


class Pacing(NamedTuple):
    lags: list[float]
    silences: list[float]


def play(
    sitting: Sitting, seconds: float, meanwhile: Callable[[], None] = lambda: None
) -> list[float]:
    """Until the game's end, or the first turn after `seconds`. Returns when Enter was pressed."""
    start = latest = sitting.now()
    read, presses = 0, []
    while sitting.now() < latest + _STUCK_SECONDS:
        fresh = sitting.heard()[read:]
        read += len(fresh)
        latest = sitting.now() if any(map(_NEWS.search, fresh)) else latest
        is_turn = any(map(_TURN.search, fresh))
        if any(map(_OVER.search, fresh)) or (is_turn and sitting.now() > start + seconds):
            return presses
        if is_turn:
            sitting.wait(0.4)  # Sooner after another key, it might be taken for a slip.
            presses.append(sitting.now())
            sitting.press("enter")
        elif sitting.now() < min(start + seconds, latest + _RESTLESS_SECONDS):
            meanwhile()
        sitting.wait(STEP)
    raise TimeoutError(f"the game stopped after {sitting.heard()[-3:]}")


def pacing(sitting: Sitting, seconds: float) -> Pacing:
    presses = play(sitting, seconds)
    lines = sitting.lines()
    return Pacing(
        [line.started - line.cue for line in lines if line.cue is not None],
        [
            after.started - before.ended
            for before, after in pairwise(lines)
            if not any(before.sent < press <= after.sent for press in presses)
        ],
    )


def news_lost(sitting: Sitting, friend: Friend, seconds: float) -> tuple[list[str], int]:
    """The cards, tricks and messages never heard whole, and how many there were in all."""
    random, numbers = Random(1), count(1)

    def disturb() -> None:
        """A stray key about every 3 seconds, and every 10 a chat that is typed over a friend's."""
        chance = random.random() / STEP
        if chance < 1 / 3:
            sitting.press(random.choice(_STRAY_KEYS))
        elif chance < 1 / 3 + 1 / 10:
            sitting.press("m")
            for place, key in enumerate("wellplayed"):
                sitting.wait(random.uniform(0.1, 0.35))
                sitting.press(key)
                if place == 2:
                    friend.chat(f"Message {next(numbers)}")
            sitting.wait(0.4)
            sitting.press("enter")
            sitting.wait(0.4)

    play(sitting, seconds, disturb)
    sitting.wait(8)
    told = _news_in(friend.said())
    return list((told - _news_in(sitting.heard())).elements()), told.total()


def _news_in(lines: Sequence[str]) -> Counter[str]:
    return Counter("".join(found) for line in lines for found in _NEWS.findall(line))
