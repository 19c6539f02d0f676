"""Lets events out one announcement at a time, as fast as the player can hear them."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from copas.rules.events import Event
from copas.ui.core.context import Context
from copas.ui.core.scheduler import Timer


class QueuedEvent(NamedTuple):
    """Pairs a waiting event with whether it passes without an announcement."""

    event: Event
    is_silent: bool


class EventPacer:
    """Queues events, and releases the next when the speaker is free or the player asks.

    `release` gets a batch: one event to announce with the silent ones that follow it, or silent
    ones alone. At step pace each batch waits for a key, and at instant pace none waits.
    """

    def __init__(self, context: Context, release: Callable[[list[QueuedEvent]], None]) -> None:
        self._context = context
        self._release = release
        self._queue: deque[QueuedEvent] = deque()
        self._timer = Timer(context.scheduler)
        self._releasing = False
        self._paused = True
        self._asked = False
        self.is_skipping = False  # Events are released at once, until the round is scored.
        self.continues_step = False  # At step pace, the next event needs no key of its own.
        self.held_back: type[Event] | None = None  # Such an event waits until it is asked for.

    def __len__(self) -> int:
        return len(self._queue)

    @property
    def next_event(self) -> Event | None:
        return self._queue[0].event if self._queue else None

    def add(self, events: Iterable[QueuedEvent]) -> None:
        self._queue.extend(events)
        self.pump()

    def ask_for_next(self) -> None:
        """Releases the next announcement as soon as there is one."""
        self._asked = True
        self.pump()

    def drain(self) -> None:
        """Releases every waiting event now, even if paused."""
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
        """Resumes on the next turn of the loop, so that the key that led here is answered first."""
        self._paused = False
        self._timer.start(0, self.pump)

    def pump(self) -> None:
        """Releases the events that are due."""
        if self._releasing:
            return
        self._timer.cancel()
        self._releasing = True
        try:
            while self._queue and not self._paused and self._is_due():
                batch = [self._queue.popleft()]
                while self._queue and self._queue[0].is_silent:
                    batch.append(self._queue.popleft())
                if not batch[0].is_silent:
                    self._asked = False
                self._release(batch)
        except Exception:
            self._timer.start(0, self.pump)
            raise
        finally:
            self._releasing = False

    def _is_due(self) -> bool:
        """Returns whether the next event may go. If the speaker is busy, it arranges a retry."""
        pace, speaker = self._context.preferences.pace, self._context.speaker
        if self.held_back and isinstance(self.next_event, self.held_back):
            return self._asked
        if self._asked or self.is_skipping or pace == "instant" or self._queue[0].is_silent:
            return True
        if pace == "step" and not self.continues_step:
            return False
        if not (is_free := speaker.is_free):
            speaker.when_free(self.pump)
        return is_free
