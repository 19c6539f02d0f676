"""Handles the player leaving the window and coming back to it."""

from math import inf

from copas.ui.core.context import Context


class WindowFocus:
    """Suspends the top screen while another window has the focus, and announces the return."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._returned_at = -inf

    @property
    def has_just_returned(self) -> bool:
        """Whether the focus came back within the time of one double click."""
        return (
            self._context.scheduler.now() < self._returned_at + self._context.double_press_seconds
        )

    def lose(self) -> None:
        context = self._context
        context.speaker.channel.on_key()  # Switching windows cuts a screen reader's speech.
        context.stack.set_focus(False)
        context.speaker.lose_focus()

    def regain(self) -> None:
        """Says where the player is, unless the window already had the focus."""
        context = self._context
        if context.stack and not context.stack.has_focus:
            self._returned_at = context.scheduler.now()
            if context.stack.cover:  # The screen reader tells the control, and its caret's line.
                context.speaker.yield_to_reader("")
            context.speaker.restore()
            if not context.stack.cover:
                context.say_where()
            if context.speaker.is_muted:
                # Says aloud that speech is off, in case it is the blind player who has come back.
                context.speaker.mute()
        context.stack.set_focus(True)

    def regain_silently(self) -> None:
        """Takes the focus back for a key that has arrived before the return was announced."""
        if not self._context.stack.has_focus:
            self._context.speaker.restore()
        self._context.stack.set_focus(True)
