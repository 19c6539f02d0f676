"""Keeps a key that was meant for one card from playing the one that the cursor has moved to."""

from collections.abc import Callable
from math import inf

from copas.narration.announcement import Announcement
from copas.rules.view import View
from copas.ui.core.context import Context

# In double presses: how long a player takes to hear that the card they chose is not the one.
_SURPRISE = 2.5


class AccidentalPlayGuard:
    """An announcement to say again, for a while, in place of a move."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._again: Announcement | None = None
        self._seconds: Callable[[], float] = lambda: 0.0
        self._until = 0.0

    def announcement_to_repeat(self) -> Announcement | None:
        """What the caller must say now, if anything."""
        if self._until == inf:
            self.start_countdown()
            return self._again
        return self._again if self._context.scheduler.now() < self._until else None

    def arm(self, again: Announcement) -> None:
        self._again = again
        self._seconds = lambda: _SURPRISE * self._context.double_press
        self.start_countdown()

    def arm_until_spoken(
        self, again: Announcement, told: Announcement, view: View, *, had_chosen: bool = False
    ) -> None:
        """Its time runs from `start_countdown`, which is for when the voice gets to that line."""
        context, speaker = self._context, self._context.speaker
        self.arm(again)
        self._until = inf
        if view.must_pass:
            self.disarm()
        elif context.double_press and not had_chosen:
            takes_time = speaker.speaks or context.preferences.pace not in ("step", "instant")
            self._seconds = lambda: (
                speaker.timing.shortest_duration(told.terse_speech or told.speech)
                if takes_time
                else 0.0
            )

    def start_countdown(self) -> None:
        self._until = self._context.scheduler.now() + self._seconds()

    def disarm(self) -> None:
        self._again = None
