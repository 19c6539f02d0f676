"""Keeps a key that was meant for one card from playing the one that the cursor has moved to."""

from collections.abc import Callable
from math import inf

from copas.narration.announcement import Announcement
from copas.rules.view import View
from copas.ui.core.context import Context

# How long a player takes to notice that the cursor has moved, as a multiple of `double_press`.
_REACTION_TIME = 2.5


class AccidentalPlayGuard:
    """Prevents accidental plays.

    Just after the game moves the cursor, Enter repeats the announcement instead of playing.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self._again: Announcement | None = None
        self._seconds: Callable[[], float] = lambda: 0.0
        self._until = 0.0

    def announcement_to_repeat(self) -> Announcement | None:
        """Returns what to say instead of making a move, or None if the move may go ahead."""
        if self._until == inf:
            self.start_countdown()
            return self._again
        return self._again if self._context.scheduler.now() < self._until else None

    def arm(self, again: Announcement) -> None:
        """Answers moves with `again`, from now until the player has had time to react."""
        self._again = again
        self._seconds = lambda: _REACTION_TIME * self._context.double_press
        self.start_countdown()

    def arm_until_spoken(
        self, again: Announcement, told: Announcement, view: View, *, had_chosen: bool = False
    ) -> None:
        """Arms the guard, but its time runs only from `start_countdown`, when `told` is spoken.

        If the player had not chosen another card, the guard lasts for the shortest time in which
        `told` could be heard. Passing needs no guard, since a mark can be taken back.
        """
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
