"""Speaks on a thread of its own, so that a slow voice never holds up a key."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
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

# How long speech waits after the window gets the focus. A screen reader then reads the window's
# title, and cuts off other speech. The figure is an estimate. speech-dispatcher keeps each client's
# speech apart, so on Linux there is nothing to wait for.
FOCUS_DELAY = 0.0 if sys.platform == "linux" else 0.4
# The interface's thread waits up to this long for an answer to reach the voice. Otherwise the cue,
# the save and the bots' thinking that follow the key would compete with it.
_HEAD_START_SECONDS = 0.002 if sys.platform == "linux" else 0.006
_RETRY_SECONDS = 1.0
_MAX_UNSPOKEN = 30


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
    """Returns the ID of a warning, if this is a build of Python that Copas does not support."""
    from sysconfig import get_platform

    return {"win32": ["python-32-bit"], "win-arm64": ["python-arm"]}.get(get_platform(), [])


class SpeechObserver(Protocol):
    """Hears of problems with speech. Its methods are called on the speech thread."""

    def on_unspoken(self, speech: str) -> None:
        """Takes a line that no voice could speak just now."""

    def on_voice_problem(self, message: str) -> None:
        """Takes the ID of a message for the player. A problem that lasts is reported only once."""

    def on_fallback(self, wanted: str, used: str) -> None:
        """Notes that the output which the player chose is missing, and another is used."""

    def on_error(self, error: Exception) -> None: ...


class SpeechThread:
    """Passes utterances to the voice, in order, on its own thread.

    While no voice answers, it keeps the latest lines since the last key and retries every second,
    so that they are spoken as soon as a screen reader starts.
    """

    def __init__(self, voice: Voice, observer: SpeechObserver) -> None:
        self._voice = voice
        self._observer = observer
        self._unspoken: deque[Utterance] = deque(maxlen=_MAX_UNSPOKEN)
        self._state: Delivery | str | None = None
        self._fallback_from = ""
        self._problems_reported: set[str] = set()
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    @property
    def capabilities(self) -> OutputCapabilities:
        """The capabilities of whichever voice took the latest utterance.

        Before the first, it is taken to be a screen reader, which would itself read a text field.
        """
        state = self._state
        return (
            state.capabilities
            if isinstance(state, Delivery)
            else OutputCapabilities(speaks=state is None, is_screen_reader=state is None)
        )

    def prepare(self, language: str, output: str) -> None:
        """Sends an empty line, which makes the voice load its libraries and find the screen reader.

        `capabilities` is then right for the first real line. A problem is not reported, since that
        line will meet it too.
        """

        def send() -> None:
            with suppress(Exception):
                self._state = self._voice.say(Utterance("", "", language, output=output))

        self._jobs.put(send)

    def say(self, utterance: Utterance) -> None:
        self._jobs.put(partial(self._say, utterance))
        if utterance.interrupt:
            self._wait_for_queue(_HEAD_START_SECONDS)

    def stop(self) -> None:
        self._jobs.put(self._unspoken.clear)
        self._jobs.put(self._voice.stop)

    def state(self) -> Delivery | str | None:
        """Returns the latest utterance's delivery, or the ID of a message on why it failed.

        It blocks until the voice has taken all utterances, and returns None if there has been none.
        """
        self._wait_for_queue(FINISH_SECONDS)
        return self._state

    def close(self) -> None:
        self._jobs.put(self._voice.finish)
        self._jobs.put(None)
        self._thread.join(FINISH_SECONDS)

    def _wait_for_queue(self, timeout: float) -> None:
        done = Event()
        self._jobs.put(done.set)
        done.wait(timeout)

    def _work(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=_RETRY_SECONDS if self._unspoken else None)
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
            self._unspoken.clear()
        speech, braille = to_single_line(utterance.speech), to_single_line(utterance.braille)
        self._unspoken.append(replace(utterance, speech=speech, braille=braille))
        self._deliver()
        if self._unspoken:
            if speech:
                self._observer.on_unspoken(speech)
            utterance.on_end(SpeechOutcome.UNTIMED)

    def _deliver(self) -> None:
        while self._unspoken:
            utterance = self._unspoken[0]
            try:
                self._state = delivery = self._voice.say(utterance)
            except Exception as error:
                self._on_voice_failed(error)
                return
            self._unspoken.popleft()
            if not delivery.reports_end:
                utterance.on_end(SpeechOutcome.UNTIMED)
            fallback_from = "" if delivery.satisfies(utterance.output) else utterance.output
            if fallback_from not in ("", self._fallback_from):
                self._observer.on_fallback(fallback_from, delivery.voice)
            self._fallback_from = fallback_from
            if delivery.problem and delivery.problem not in self._problems_reported:
                self._problems_reported.add(delivery.problem)
                self._observer.on_voice_problem(delivery.problem)

    def _on_voice_failed(self, error: Exception) -> None:
        was_failing = isinstance(self._state, str)
        self._state = str(error) if isinstance(error, NoVoice) else "no-voice-broken"
        if not was_failing:
            self._observer.on_voice_problem(self._state)
            if not isinstance(error, NoVoice):
                self._observer.on_error(error)
