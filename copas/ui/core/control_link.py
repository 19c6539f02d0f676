"""Links the interface to a device's native text controls, and to the screen reader reading them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from copas.ui.core.context import Context
from copas.ui.core.ports import Output

if TYPE_CHECKING:
    from copas.ui.core.field_state import FieldState


class ControlLink:
    """Takes what a device tells of its native controls. Their keys still go to `App.press`."""

    def __init__(self, context: Context, output: Output) -> None:
        self.is_available = False  # The device can show the system's own text controls.
        self.caret_line: Callable[[], int] = lambda: 0  # An index into `App.document`'s lines.
        self._context = context
        self._output = output
        self._reader_sleeps = False  # The screen reader did not read the latest control.
        context.stack.on_control_closed = self._on_closed

    @property
    def has_reader(self) -> bool:
        """Whether there are native controls, and a screen reader is running."""
        return self.is_available and self._output.capabilities.is_screen_reader

    @property
    def is_reader_awake(self) -> bool:
        return self.has_reader and not self._reader_sleeps

    def follow_edit(self, state: "FieldState") -> None:
        """Takes the state of the field's control, after a key there or any other edit."""
        with self._context.speaker.answering():
            self._context.stack.top.follow_edit(state)

    def note_read(self) -> None:
        """Notes that the screen reader has read the control, so it is awake."""
        self._reader_sleeps = False

    def note_unread(self) -> None:
        """Speaks for the control, since the screen reader has ignored it."""
        context, was_known = self._context, self._reader_sleeps
        self._reader_sleeps = True
        with context.speaker.answering(is_late=True):
            if context.stack.cover:
                context.say("text-unread")
            elif context.stack.has_control and not was_known:
                context.say_where()

    def _on_closed(self) -> None:
        if self.is_reader_awake:
            self._context.speaker.channel.await_focus()
