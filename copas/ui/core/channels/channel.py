"""Defines the interface between the speaker and the three channels."""

from collections.abc import Callable

from copas.ui.core.channels.line import Line
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.scheduler import Timer


class Channel:
    """The base class of the channels, each of which decides when a line goes out.

    A channel calls `on_free` when it becomes ready for the game's next event.
    """

    def __init__(self, dispatcher: OutputDispatcher, on_free: Callable[[], None]) -> None:
        self._dispatcher = dispatcher
        self._on_free = on_free
        self._now = dispatcher.scheduler.now
        self._timer = Timer(dispatcher.scheduler)

    @property
    def is_free(self) -> bool:
        """Whether the game's next event may be announced."""
        raise NotImplementedError

    @property
    def is_quiet(self) -> bool:
        """Whether there is nothing left to hear."""
        return self.is_free

    def add(self, line: Line) -> None:
        """Queues a line behind all others."""
        raise NotImplementedError

    def add_answer(self, line: Line, *, keeps_news: bool) -> None:
        """Takes the answer to a key, which goes ahead of the other lines and may drop them.

        With `keeps_news`, it drops no news.
        """
        raise NotImplementedError

    def signal_when_free(self) -> None:
        """Asks for `on_free` to be called, in a channel that does not always call it."""

    def expect_late_answer(self) -> None:
        """Notes that the player has run a command whose answer comes later."""

    def hold(self, seconds: float) -> None:
        """Keeps the game's next event back for this long, while the screen reader speaks."""

    def await_focus(self) -> None:
        """Notes that the focus is returning to the window, which a screen reader announces."""

    def on_key(self) -> None:
        """Notes that a key other than Shift has gone down, before the key is handled."""

    def on_shift(self) -> None:
        """Notes that Shift has gone down."""

    def step(self) -> bool:
        """Shows the next page of braille, and returns whether there was one."""
        return False

    def stop(self) -> list[Line]:
        """Removes and returns the unheard lines, because the player has asked for silence."""
        return self.take_unheard()

    def on_control_released(self) -> None:
        """Notes that Control has come up, which ends any screen reader's command that used it."""

    def restore(self, lines: list[Line]) -> None:
        """Queues again lines that `stop` or `take_unheard` removed."""
        for line in lines:
            self.add(line)

    def take_unheard(self) -> list[Line]:
        """Removes and returns the lines that have not wholly reached the player."""
        return []

    def finish(self, then: Callable[[], None]) -> None:
        """Calls `then` once the last line has been heard or read, as the game closes."""
        then()
