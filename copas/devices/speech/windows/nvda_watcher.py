"""Finds the end of each line by polling NVDA's `isSpeaking`.

NVDA's answer needs care, for three reasons:

- It is false while a line is only queued, so the detector first waits for speech to start.
- It can still be true for the line that this one interrupted, since NVDA acts on calls in its own
  time. So speech counts as this line's only after a silence, or after `_STALE_SECONDS`.
- It is false while Shift has paused the line, so a silence is waited out if the game saw a Shift.

Nothing tells a line that was cut from one that ended, so both are reported as `SpeechOutcome.OVER`.
"""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Thread

from copas.devices.speech.voice import Utterance
from copas.ui.core.ports import SpeechOutcome

POLL_SECONDS = 0.01
_SILENCE_SECONDS = 0.025  # A shorter silence may be a gap between two of NVDA's utterances.
_STALE_SECONDS = 0.15  # For this long, NVDA may still be speaking what was cancelled.
_PAUSING_SECONDS = 0.06  # A line that Shift pauses is silent by then.
_START_SECONDS = 0.5  # A line that has not started by then is UNTIMED: speech may be off.


class LineEndDetector:
    """Works out from a series of polls when one line has ended. It does no I/O."""

    def __init__(self, line: Utterance, sent_at: float) -> None:
        self.line = line
        self._start_by = sent_at + _START_SECONDS
        self._stale_until = sent_at + (_STALE_SECONDS if line.interrupt else 0)
        self._has_started = False
        self._silent_since: float | None = None
        self._paused_since: float | None = None
        self._spoke_during_pause = False

    def poll(self, is_speaking: bool | None, now: float) -> SpeechOutcome | None:
        """Takes NVDA's answer, or None if it gave none. Returns the outcome once it is known."""
        if is_speaking is None:
            return SpeechOutcome.UNTIMED
        is_paused = self.line.is_paused()
        if not is_paused:
            self._paused_since, self._spoke_during_pause = None, False
        elif self._paused_since is None:
            self._paused_since = now
        if is_speaking:
            # Speech during a pause is NVDA's own, so the Shift was part of a command to it. The
            # silence before that speech may have been too short, or too early, to be seen.
            if self._paused_since is not None:
                is_overdue = now > self._paused_since + _PAUSING_SECONDS
                self._spoke_during_pause |= is_overdue or self._silent_since is not None
            self._has_started |= now >= self._stale_until
            self._silent_since = None
            return None
        self._stale_until = 0
        if self._silent_since is None:
            self._silent_since = now
        if not self._has_started:
            return SpeechOutcome.UNTIMED if now > self._start_by else None
        if is_paused and not self._spoke_during_pause:
            # After the second Shift, NVDA gets as long to resume as it had to start.
            self._silent_since = now + _START_SECONDS
        return SpeechOutcome.OVER if now >= self._silent_since + _SILENCE_SECONDS else None


class NvdaWatcher:
    """A thread that polls NVDA while a line is under way, and sleeps otherwise."""

    def __init__(self, is_speaking: Callable[[], bool | None]) -> None:
        self._is_speaking = is_speaking
        self._lines: SimpleQueue[Utterance | None] = SimpleQueue()
        Thread(target=self._work, name="nvda-watcher", daemon=True).start()

    def watch(self, line: Utterance) -> None:
        """Follows a line that NVDA has just taken, in place of any earlier one."""
        self._lines.put(line)

    def stop(self) -> None:
        """Gives up the current line, which has been cancelled."""
        self._lines.put(None)

    def _work(self) -> None:
        detector: LineEndDetector | None = None
        while True:
            try:
                line = self._lines.get(timeout=POLL_SECONDS if detector else None)
            except Empty:
                pass
            else:
                if detector:
                    is_cut = line is None or line.interrupt
                    detector.line.on_end(SpeechOutcome.CUT if is_cut else SpeechOutcome.UNTIMED)
                detector = LineEndDetector(line, time.perf_counter()) if line else None
            if detector and (outcome := detector.poll(self._is_speaking(), time.perf_counter())):
                detector.line.on_end(outcome)
                detector = None
