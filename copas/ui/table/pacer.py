"""Lets events out one announcement at a time, as fast as the player can hear them."""

from collections import deque
from collections.abc import Callable, Sequence

from copas.rules.events import Event
from copas.settings.preferences import Preferences
from copas.ui.core.ports import Scheduler
from copas.ui.core.speaker import Speaker

# Answers to keys hold a due announcement back, but a run of keys must not stall the game.
_PATIENCE_IN_CHARACTERS = 20


class Pacer:
    """`release` gets an event to announce with the silent ones behind it, or those alone."""

    def __init__(
        self,
        scheduler: Scheduler,
        speaker: Speaker,
        preferences: Preferences,
        is_silent: Callable[[Event], bool],
        release: Callable[[list[Event]], None],
    ) -> None:
        self._scheduler, self._speaker, self._preferences = scheduler, speaker, preferences
        self._is_silent, self._release = is_silent, release
        self._events: deque[Event] = deque()
        self._cancel_timer: Callable[[], None] = lambda: None
        self._releasing = False
        self._paused = False
        self._asked = False
        self._due = 0.0
        self._patient_until: float | None = None
        self.rushing = False

    @property
    def next_event(self) -> Event | None:
        return self._events[0] if self._events else None

    @property
    def waits_for_key(self) -> bool:
        return bool(self._events) and self._preferences.pace == "step"

    def add(self, events: Sequence[Event]) -> None:
        self._events.extend(events)
        self.pump()

    def ask_for_next(self) -> None:
        """The next announcement comes as soon as there is one."""
        self._asked = True
        self.pump()

    def drain(self) -> None:
        """Lets every event out now, since there will be no later."""
        self._paused = False
        while self._events and not self._releasing:
            self.ask_for_next()

    def clear(self) -> None:
        """Forgets the events to come, which now will not happen."""
        self._events.clear()
        self._cancel_timer()
        self._asked = self.rushing = False
        self._patient_until = None

    def pause(self, paused: bool) -> None:
        self._paused = paused
        if paused:
            self._patient_until = None
        self.pump()

    def pump(self) -> None:
        if self._releasing:
            return
        self._cancel_timer()
        self._releasing = True
        try:
            while self._events and not self._paused and self._is_due():
                beat = [self._events.popleft()]
                while self._events and self._is_silent(self._events[0]):
                    beat.append(self._events.popleft())
                if not self._is_silent(beat[0]):
                    self._asked, self._patient_until = False, None
                self._release(beat)
        except Exception:
            self._cancel_timer = self._scheduler.later(0, self.pump)
            raise
        finally:
            self._releasing = False

    def _is_due(self) -> bool:
        """If the next event is not due, but will be, sets a timer for it."""
        pace = self._preferences.pace
        if self._asked or self.rushing or pace == "instant" or self._is_silent(self._events[0]):
            return True
        if pace == "step":
            return False
        now, free_at = self._scheduler.now(), self._speaker.free_at
        if self._patient_until is None:
            patience = self._speaker.time_to_hear(_PATIENCE_IN_CHARACTERS)
            self._patient_until = max(now, free_at) + patience
        if now < self._patient_until:
            self._due = free_at
        if self._due > now:
            self._cancel_timer = self._scheduler.later(self._due - now, self.pump)
        return self._due <= now
