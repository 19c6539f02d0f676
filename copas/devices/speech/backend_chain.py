"""Finds a screen reader or system voice that answers, afresh for each utterance."""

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

_FIRST_CALL_SECONDS = scale_timeout(15.0)  # The first call also loads the libraries and the voice.


class SpeechBackend(Protocol):
    """A screen reader or a system voice. Any call may raise, or never return."""

    name: str

    def say(self, utterance: Utterance) -> Delivery | None:
        """Sends the utterance, without waiting for its end. Returns None if not running."""

    def stop(self) -> None: ...

    def finish(self) -> None: ...


class _Worker:
    """Runs one back end on its own thread, as COM requires, and so that a hang affects no other."""

    def __init__(self, backend: SpeechBackend) -> None:
        self.backend = backend
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._thread = Thread(target=self._work, name=backend.name, daemon=True)
        self._busy = False

    def say(self, utterance: Utterance, seconds: float) -> Delivery | None:
        """Sends an utterance, and returns None if the back end does not take it in time.

        The back end may still speak it late. Its end is then ignored, as the next one took over.
        """
        is_abandoned = False

        def on_end(outcome: SpeechOutcome) -> None:
            if not is_abandoned:
                utterance.on_end(outcome)

        delivery = self.call(partial(self.backend.say, replace(utterance, on_end=on_end)), seconds)
        is_abandoned = delivery is None
        return delivery

    def call(self, action: Callable[[], T], seconds: float) -> T | None:
        """Returns the action's result, or None if it fails, times out, or an earlier one hangs."""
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
    """A voice that tries its back ends in order, starting with the one that the player chose."""

    def __init__(self, backends: Sequence[SpeechBackend]) -> None:
        self.timeout = scale_timeout(2.0)  # A back end that takes longer is skipped.
        self._workers = [_Worker(backend) for backend in backends]
        self._speaking: set[_Worker] = set()

    def say(self, utterance: Utterance) -> Delivery:
        for worker in sorted(
            self._workers, key=lambda worker: worker.backend.name != utterance.output
        ):
            if delivery := worker.say(utterance, self.timeout):
                if utterance.speech:
                    if utterance.interrupt:
                        self._stop(self._speaking - {worker})
                    self._speaking.add(worker)
                is_chosen_voice = delivery.voice == utterance.output == "system"
                if is_chosen_voice and self._finds_reader(utterance, besides=worker):
                    capabilities = delivery.capabilities._replace(is_screen_reader=True)
                    return delivery._replace(capabilities=capabilities)
                return delivery
        raise NoVoice("no-voice-screen-reader")

    def stop(self) -> None:
        self._stop(set(self._speaking))

    def finish(self) -> None:
        for worker in self._speaking:
            worker.call(worker.backend.finish, FINISH_SECONDS)

    def _finds_reader(self, utterance: Utterance, besides: _Worker) -> bool:
        """Returns whether a screen reader runs beside the system voice, by sending it nothing."""
        empty = Utterance("", "", utterance.language, output=utterance.output)
        return any(each.say(empty, self.timeout) for each in self._workers if each is not besides)

    def _stop(self, workers: set[_Worker]) -> None:
        for worker in workers:
            worker.call(worker.backend.stop, self.timeout)
        self._speaking -= workers
