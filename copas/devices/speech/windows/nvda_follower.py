"""Follows NVDA's speech to the end of each line, by a call that may never return.

NVDA answers that call only for a line that it has started to speak. One that is cancelled while
queued, or sent while speech is off, leaves a thread waiting here and another inside NVDA. Only ours
can be freed, so a line that is likely to meet that fate is sent without waiting.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from queue import SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import Protocol

from copas.devices.speech.voice import Utterance
from copas.timeouts import scaled
from copas.ui.core.ports import Ending

MOST_CALLS = 16
_RAPID_SECONDS = 0.2  # A synthesiser may take nearly this long to start a line.
_STUCK_SECONDS = 1.0  # After its line was cancelled.
# Nothing tells when a waiting call has reached NVDA, and a later one must not overtake it.
_SILENCE_AFTER_SECONDS = scaled(0.03)
_QUEUE_AFTER_SECONDS = scaled(0.1)
_CONNECTING_SECONDS = scaled(0.2)  # More for the first, which connects while the game loads.
# After this many lines with no answer, speech is taken to be off, and is tried ever more rarely.
_MOST_UNANSWERED = 2
_RAREST_TRIAL = 32


class Controller(Protocol):
    def silence(self) -> None: ...

    def speak(self, line: Utterance) -> None:
        """Returns at once."""

    def speak_and_wait(self, line: Utterance) -> Ending | None:
        """None if NVDA did not take the line in this way."""

    def abandon(self, thread: Thread) -> None:
        """Asks that thread's `speak_and_wait` to return."""


@dataclass(eq=False)
class _Call:
    line: Utterance
    sent_at: float  # Or, for the first, when it will have been.
    cut_at: float = inf
    returned: Event = field(default_factory=Event)


class _Caller(Thread):
    """Makes each call that it is given, until it is given None."""

    def __init__(self, make: Callable[["_Caller", _Call], None]) -> None:
        super().__init__(name="nvda-line", daemon=True)
        self.calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._make = make
        self.start()

    def run(self) -> None:
        while call := self.calls.get():
            self._make(self, call)


class Follower:
    def __init__(self, nvda: Controller, now: Callable[[], float] = time.monotonic) -> None:
        self._nvda = nvda
        self._now = now
        self._lock = Lock()
        self._calls: dict[_Caller, _Call] = {}
        self._idle: _Caller | None = None
        self._current: _Call | None = None
        self._held: list[Utterance] = []
        self._unanswered = 0
        self._connecting = _CONNECTING_SECONDS
        self._interrupted_at = self._unfollowed_at = -inf

    def say(self, line: Utterance) -> bool:
        """Whether the line's `on_end` can be counted on."""
        now = self._now()
        if line.interrupt:
            self.stop()
        with self._lock:
            previous = self._interrupted_at if line.interrupt else self._unfollowed_at
            if line.interrupt:
                self._interrupted_at = now
            is_followed = False
            if self._current:
                self._hold(line, self._current)
            elif now - previous < _RAPID_SECONDS or len(self._calls) >= MOST_CALLS:
                self._send(line)
            else:
                is_followed = self._follow(line)
            for thread, call in self._calls.items():
                if now - call.cut_at > _STUCK_SECONDS:
                    self._nvda.abandon(thread)
        return is_followed

    def stop(self) -> None:
        self._await_arrival(_SILENCE_AFTER_SECONDS)
        with self._lock:
            self._held.clear()
            if call := self._current:
                self._current = None
                call.cut_at = self._now()
                call.line.on_end(Ending.CUT)
            self._nvda.silence()

    def finish(self) -> None:
        """Returns once NVDA has every line."""
        self._await_arrival(_QUEUE_AFTER_SECONDS)
        with self._lock:
            self._send_held()

    def _follow(self, line: Utterance) -> bool:
        count = self._unanswered
        self._unanswered += 1
        if count.bit_count() > 1 and count % _RAREST_TRIAL:
            self._send(line)
            return False
        caller, self._idle = self._idle or _Caller(self._make), None
        self._current = self._calls[caller] = _Call(line, self._now() + self._connecting)
        self._connecting = 0
        caller.calls.put(self._current)
        return count < _MOST_UNANSWERED

    def _make(self, caller: _Caller, call: _Call) -> None:
        ending = self._nvda.speak_and_wait(call.line)
        with self._lock:
            del self._calls[caller]
            if is_answered := ending or call is self._current:
                self._unanswered = 0
                self._interrupted_at = -inf  # However fast the keys come, lines do get to start.
            # One is kept, since starting a thread would delay the answer to a key.
            if is_answered and not self._idle:
                self._idle = caller
            else:
                caller.calls.put(None)
            if call is self._current:
                self._current = None
                if not ending:
                    self._send(call.line)
                self._send_held()
                call.line.on_end(ending or Ending.UNTIMED)
        call.returned.set()

    def _hold(self, line: Utterance, behind: _Call) -> None:
        def release() -> None:
            with self._lock:
                if behind is self._current:
                    self._send_held()

        self._held.append(line)
        if len(self._held) == 1:
            timer = Timer(behind.sent_at + _QUEUE_AFTER_SECONDS - self._now(), release)
            timer.daemon = True
            timer.start()

    def _send_held(self) -> None:
        while self._held:
            self._send(self._held.pop(0))

    def _send(self, line: Utterance) -> None:
        self._nvda.speak(line)
        self._unfollowed_at = self._now()

    def _await_arrival(self, seconds: float) -> None:
        if call := self._current:
            call.returned.wait(call.sent_at + seconds - self._now())
