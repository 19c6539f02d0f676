"""Speaks on a thread of its own, so that a slow voice never holds up a key."""

import sys
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Protocol

from copas.devices.speech.backend_chain import BackendChain
from copas.devices.speech.voice import (
    FINISH_SECONDS,
    Delivery,
    NoVoice,
    Utterance,
    Voice,
    to_single_line,
)
from copas.ui.core.ports import OutputCapabilities, SpeechOutcome

# A screen reader reads the title of a window that gets the focus, cutting off other speech.
# speech-dispatcher keeps each client's speech apart, so there is nothing to wait for.
FOCUS_DELAY = 0.0 if sys.platform == "linux" else 0.4
# An answer gets the processor to itself for this long, ahead of the cues and the opponents.
_HEAD_START_SECONDS = 0.002 if sys.platform == "linux" else 0.006
_RETRY_SECONDS = 1.0
_MOST_KEPT_UNSAID = 30


def create_platform_voice() -> Voice:
    if sys.platform == "win32":
        from copas.devices.speech.windows.jaws import Jaws
        from copas.devices.speech.windows.narrator import Narrator
        from copas.devices.speech.windows.nvda import Nvda
        from copas.devices.speech.windows.sapi import Sapi

        return BackendChain([Nvda(), Jaws(), Narrator(), Sapi()])
    if sys.platform == "darwin":
        from copas.devices.speech.macos import VoiceOverOrSay

        return VoiceOverOrSay()
    from copas.devices.speech.orca import OrcaOrDispatcher

    return OrcaOrDispatcher()


def unsupported_python_messages() -> list[str]:
    """The message, if any, that names this Python as the cause of a screen reader's silence."""
    from sysconfig import get_platform

    return {"win32": ["python-32-bit"], "win-arm64": ["python-arm"]}.get(get_platform(), [])


class SpeechObserver(Protocol):
    """Who is told of each trouble, on the speech thread, and once until it has passed."""

    def on_unspoken(self, speech: str) -> None: ...

    def on_voice_problem(self, message: str) -> None: ...

    def on_fallback(self, wanted: str, used: str) -> None: ...

    def on_error(self, error: Exception) -> None: ...


class SpeechThread:
    """The queue of utterances. What no voice can speak is kept until one answers."""

    def __init__(self, voice: Voice, observer: SpeechObserver) -> None:
        self._voice = voice
        self._observer = observer
        self._unsaid: deque[Utterance] = deque(maxlen=_MOST_KEPT_UNSAID)
        self._state: Delivery | str | None = None
        self._diverted_from = ""
        self._troubles_told: set[str] = set()
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    @property
    def capabilities(self) -> OutputCapabilities:
        """Those of whatever took the latest utterance."""
        state = self._state
        return (
            state.capabilities
            if isinstance(state, Delivery)
            else OutputCapabilities(speaks=state is None)
        )

    def say(self, utterance: Utterance) -> None:
        self._jobs.put(partial(self._say, utterance))
        if utterance.interrupt:
            self._catch_up(_HEAD_START_SECONDS)

    def stop(self) -> None:
        self._jobs.put(self._unsaid.clear)
        self._jobs.put(self._voice.stop)

    def state(self) -> Delivery | str | None:
        """Blocks. How the latest utterance went out, or the message that says why it did not."""
        self._catch_up(FINISH_SECONDS)
        return self._state

    def close(self) -> None:
        self._jobs.put(self._voice.finish)
        self._jobs.put(None)
        self._thread.join(FINISH_SECONDS)

    def _catch_up(self, most_seconds: float) -> None:
        done = Event()
        self._jobs.put(done.set)
        done.wait(most_seconds)

    def _work(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=_RETRY_SECONDS if self._unsaid else None)
            except Empty:
                job = self._deliver
            if job is None:
                return
            try:
                job()
            except Exception as error:
                self._observer.on_error(error)

    def _say(self, utterance: Utterance) -> None:
        if utterance.interrupt:
            self._unsaid.clear()
        speech, braille = to_single_line(utterance.speech), to_single_line(utterance.braille)
        self._unsaid.append(replace(utterance, speech=speech, braille=braille))
        self._deliver()
        if self._unsaid:
            if speech:
                self._observer.on_unspoken(speech)
            utterance.on_end(SpeechOutcome.UNTIMED)

    def _deliver(self) -> None:
        while self._unsaid:
            utterance = self._unsaid[0]
            try:
                self._state = delivery = self._voice.say(utterance)
            except Exception as error:
                self._fall_mute(error)
                return
            self._unsaid.popleft()
            if not delivery.reports_end:
                utterance.on_end(SpeechOutcome.UNTIMED)
            diverted_from = "" if delivery.is_by(utterance.output) else utterance.output
            if diverted_from not in ("", self._diverted_from):
                self._observer.on_fallback(diverted_from, delivery.voice)
            self._diverted_from = diverted_from
            if delivery.problem and delivery.problem not in self._troubles_told:
                self._troubles_told.add(delivery.problem)
                self._observer.on_voice_problem(delivery.problem)

    def _fall_mute(self, error: Exception) -> None:
        was_mute = isinstance(self._state, str)
        self._state = str(error) if isinstance(error, NoVoice) else "no-voice-broken"
        if not was_mute:
            self._observer.on_voice_problem(self._state)
            if not isinstance(error, NoVoice):
                self._observer.on_error(error)
