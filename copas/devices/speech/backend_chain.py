"""Finds, for each utterance anew, a screen reader or system voice that answers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Protocol, TypeVar

from copas.devices.speech.voice import FINISH_SECONDS, Delivery, NoVoice, Utterance
from copas.timeouts import scale_timeout
from copas.ui.core.ports import SpeechOutcome

T = TypeVar("T")

_FIRST_CALL_SECONDS = scale_timeout(15.0)  # It loads the libraries and the voice.


class SpeechBackend(Protocol):
    """A screen reader or a system voice. Any call may raise, or never return."""

    name: str

    def say(self, utterance: Utterance) -> Delivery | None:
        """None if it is not running. It must not wait for the speech to end."""

    def stop(self) -> None: ...

    def finish(self) -> None: ...


class _Worker:
    """One reader on its own thread, as COM requires, and so that a hang costs no other reader."""

    def __init__(self, reader: SpeechBackend) -> None:
        self.reader = reader
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._thread = Thread(target=self._work, name=reader.name, daemon=True)
        self._busy = False

    def say(self, utterance: Utterance, seconds: float) -> Delivery | None:
        """A reader that is passed over may say the line late, but its end is then another's."""
        is_passed_over = False

        def on_end(outcome: SpeechOutcome) -> None:
            if not is_passed_over:
                utterance.on_end(outcome)

        delivery = self.call(partial(self.reader.say, replace(utterance, on_end=on_end)), seconds)
        is_passed_over = delivery is None
        return delivery

    def call(self, action: Callable[[], T], seconds: float) -> T | None:
        """None if the action fails or takes too long, or if an earlier one is still hanging."""
        if self._busy:
            return None
        if self._thread.ident is None:
            seconds = max(seconds, _FIRST_CALL_SECONDS)
            self._thread.start()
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


class BackendChain:
    """A voice made of readers, in order of preference. The one that is named is tried first."""

    def __init__(self, readers: Sequence[SpeechBackend]) -> None:
        self.timeout = scale_timeout(2.0)  # A reader that takes longer is passed over.
        self._workers = [_Worker(reader) for reader in readers]
        self._speaking: set[_Worker] = set()

    def say(self, utterance: Utterance) -> Delivery:
        for worker in sorted(
            self._workers, key=lambda worker: worker.reader.name != utterance.output
        ):
            if delivery := worker.say(utterance, self.timeout):
                if utterance.speech:
                    if utterance.interrupt:
                        self._stop(self._speaking - {worker})
                    self._speaking.add(worker)
                return delivery
        raise NoVoice("no-voice-screen-reader")

    def stop(self) -> None:
        self._stop(set(self._speaking))

    def finish(self) -> None:
        for worker in self._speaking:
            worker.call(worker.reader.finish, FINISH_SECONDS)

    def _stop(self, workers: set[_Worker]) -> None:
        for worker in workers:
            worker.call(worker.reader.stop, self.timeout)
        self._speaking -= workers
