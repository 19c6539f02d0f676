"""Keeps a key that was meant for one card from playing the one that the cursor has moved to."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from copas.narration.announcement import Announcement
from copas.rules.view import View
from copas.ui.core.context import Context

# The time that a player takes to notice a moved cursor, as a multiple of `double_press_seconds`.
_REACTION_TIME = 2.5


class AccidentalPlayGuard:
    """Prevents accidental plays.

    Just after the game moves the cursor, Enter repeats the announcement instead of playing.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self._to_repeat: Announcement | None = None
        self._seconds: Callable[[], float] = lambda: 0.0
        self._until = 0.0

    def announcement_to_repeat(self) -> Announcement | None:
        """Returns what to say instead of making a move, or None if the move may go ahead."""
        if self._until == inf:
            self.start_countdown()
            return self._to_repeat
        return self._to_repeat if self._context.scheduler.now() < self._until else None

    def arm(self, to_repeat: Announcement) -> None:
        """Has `to_repeat` said in place of any move, until the player has had time to react."""
        # A page's focus does not move again, so its reader would not name the card.
        self._to_repeat = replace(to_repeat, describes_focus="")
        self._seconds = lambda: _REACTION_TIME * self._context.double_press_seconds
        self.start_countdown()

    def arm_until_spoken(
        self,
        to_repeat: Announcement,
        announcement: Announcement,
        view: View,
        *,
        had_chosen: bool = False,
    ) -> None:
        """Arms the guard. Call `start_countdown` when `announcement` starts to be spoken.

        If the player had not chosen another card, the guard lasts for the shortest time in which
        `announcement` could be heard. Passing needs no guard, since a mark can be taken back.
        """
        context, speaker = self._context, self._context.speaker
        self.arm(to_repeat)
        self._until = inf
        if view.must_pass:
            self.disarm()
        elif context.double_press_seconds and not had_chosen:
            takes_time = speaker.speaks or context.preferences.pace not in ("step", "instant")
            self._seconds = lambda: (
                speaker.timing.shortest_duration(announcement.terse_speech or announcement.speech)
                if takes_time
                else 0.0
            )

    def start_countdown(self) -> None:
        self._until = self._context.scheduler.now() + self._seconds()

    def disarm(self) -> None:
        self._to_repeat = None
