"""Keeps a key that was meant for one card from playing the one that the cursor has moved to."""

from copas.narration.announcement import Announcement
from copas.rules.view import View
from copas.ui.core.context import Context

# In double presses: how long a player takes to hear that the card they chose is not the one.
_SURPRISE = 2.5


class SurpriseGuard:
    """An announcement to say again, for a while, in place of a move."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._again: Announcement | None = None
        self._until = 0.0

    @property
    def unheard(self) -> Announcement | None:
        return self._again if self._context.scheduler.now() < self._until else None

    def hold(self, again: Announcement) -> None:
        self._again = again
        self._until = self._context.scheduler.now() + _SURPRISE * self._context.double_press

    def hold_while_told(
        self, again: Announcement, told: Announcement, view: View, *, had_chosen: bool = False
    ) -> None:
        context = self._context
        self.hold(again)
        if view.must_pass:
            # At step pace, Space brought this deal, and the next Space was meant to bring more.
            if context.preferences.pace != "step" or view.round_number == 1:
                self.release()
        elif context.double_press and not had_chosen:
            seconds = context.speaker.time_to_hear(len(told.speech), at_best=True)
            self._until = context.scheduler.now() + seconds

    def release(self) -> None:
        self._again = None
