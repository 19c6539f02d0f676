"""Finds, for each utterance anew, a screen reader or system voice that answers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Protocol, TypeVar

from copas.devices.speech.voice import FINISH_SECONDS, Delivery, NoVoice, Utterance

T = TypeVar("T")

HANG_SECONDS = 2.0
_FIRST_CALL_SECONDS = 15.0  # It loads the libraries and the voice.


class Reader(Protocol):
    """A screen reader or a system voice. Any call may raise, or never return."""

    name: str

    def say(self, utterance: Utterance) -> Delivery | None:
        """None if it is not running."""

    def stop(self) -> None: ...

    def finish(self) -> None: ...


class _Lane:
    """One reader on its own thread, as COM requires, and so that a hang costs no other reader."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._started = self._busy = False

    def call(self, action: Callable[[], T], seconds: float) -> T | None:
        """None if the action fails or takes too long, or if an earlier one is still hanging."""
        if self._busy:
            return None
        if not self._started:
            self._started, seconds = True, max(seconds, _FIRST_CALL_SECONDS)
            Thread(target=self._work, name=self.reader.name, daemon=True).start()
        results: SimpleQueue[T | None] = SimpleQueue()

        def run() -> None:
            result = None
            with suppress(Exception):
                result = action()
            self._busy = False
            results.put(result)

        self._busy = True
        self._calls.put(run)
        try:
            return results.get(timeout=seconds)
        except Empty:
            return None

    def _work(self) -> None:
        while True:
            self._calls.get()()


class Readers:
    """In order of preference. The one that the player names is tried first."""

    def __init__(self, readers: Sequence[Reader], hang_seconds: float = HANG_SECONDS) -> None:
        self._lanes = [_Lane(reader) for reader in readers]
        self._hang_seconds = hang_seconds
        self._speaking: set[_Lane] = set()

    def say(self, utterance: Utterance) -> Delivery:
        for lane in sorted(self._lanes, key=lambda lane: lane.reader.name != utterance.output):
            if delivery := lane.call(partial(lane.reader.say, utterance), self._hang_seconds):
                if utterance.interrupt:
                    self._stop(self._speaking - {lane})
                self._speaking.add(lane)
                return delivery
        raise NoVoice("no-voice-screen-reader")

    def stop(self) -> None:
        self._stop(set(self._speaking))

    def finish(self) -> None:
        for lane in self._speaking:
            lane.call(lane.reader.finish, FINISH_SECONDS)

    def _stop(self, lanes: set[_Lane]) -> None:
        for lane in lanes:
            lane.call(lane.reader.stop, self._hang_seconds)
        self._speaking -= lanes
