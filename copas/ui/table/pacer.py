"""Lets events out one announcement at a time, as fast as the player can hear them."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from copas.rules.events import Event
from copas.ui.core.context import Context
from copas.ui.core.scheduler import Timer


class QueuedEvent(NamedTuple):
    event: Event
    is_silent: bool


class EventPacer:
    """A queue of events. `release` gets one with the silent ones behind it, or those alone."""

    def __init__(self, context: Context, release: Callable[[list[QueuedEvent]], None]) -> None:
        self._context = context
        self._release = release
        self._queue: deque[QueuedEvent] = deque()
        self._timer = Timer(context.scheduler)
        self._releasing = False
        self._paused = True
        self._asked = False
        self.is_skipping = False
        self.continues_step = False  # At step pace, the step under way takes in the next event too.

    def __len__(self) -> int:
        return len(self._queue)

    @property
    def next_event(self) -> Event | None:
        return self._queue[0].event if self._queue else None

    def add(self, events: Iterable[QueuedEvent]) -> None:
        self._queue.extend(events)
        self.pump()

    def ask_for_next(self) -> None:
        """The next announcement comes as soon as there is one."""
        self._asked = True
        self.pump()

    def drain(self) -> None:
        """Lets every event out now, since there will be no later."""
        self._paused = False
        while self._queue and not self._releasing:
            self.ask_for_next()

    def clear(self) -> None:
        """Forgets the events to come, which now will not happen."""
        self._queue.clear()
        self._timer.cancel()
        self._asked = False
        self.is_skipping = False
        self.continues_step = False

    def pause(self) -> None:
        self._paused = True
        self._timer.cancel()

    def resume(self) -> None:
        """Not at once: the answer to the key that came back here goes first."""
        self._paused = False
        self._timer.start(0, self.pump)

    def pump(self) -> None:
        if self._releasing:
            return
        self._timer.cancel()
        self._releasing = True
        try:
            while self._queue and not self._paused and self._is_due():
                beat = [self._queue.popleft()]
                while self._queue and self._queue[0].is_silent:
                    beat.append(self._queue.popleft())
                if not beat[0].is_silent:
                    self._asked = False
                self._release(beat)
        except Exception:
            self._timer.start(0, self.pump)
            raise
        finally:
            self._releasing = False

    def _is_due(self) -> bool:
        """If the next event waits only for the speaker, asks to be told when that is free."""
        pace, speaker = self._context.preferences.pace, self._context.speaker
        if self._asked or self.is_skipping or pace == "instant" or self._queue[0].is_silent:
            return True
        if pace == "step" and not self.continues_step:
            return False
        if not (is_free := speaker.is_free):
            speaker.when_free(self.pump)
        return is_free
