"""One way of deciding when each line goes out."""

from collections.abc import Callable

from copas.ui.core.channels.line import Line
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.scheduler import Timer


class Channel:
    """A channel, with the hooks that the speaker calls. It calls `on_free` as it becomes free."""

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
        raise NotImplementedError

    def add_answer(self, line: Line, *, keeps_news: bool) -> None:
        """A polite answer costs no news."""
        raise NotImplementedError

    def signal_when_free(self) -> None:
        """Someone waits for `on_free`."""

    def expect_late_answer(self) -> None:
        """The player has asked for something whose answer comes later."""

    def on_key(self) -> None:
        """A key other than Shift has gone down."""

    def on_shift(self) -> None: ...

    def step(self) -> bool:
        """Whether there was more to show."""
        return False

    def stop(self) -> list[Line]:
        """Control has gone down, so the player may want silence. Returns the unheard lines."""
        return self.take_unheard()

    def on_control_released(self) -> None:
        """Control has come up, and so ends any command to the screen reader that it was part of."""

    def restore(self, lines: list[Line]) -> None:
        """Lines that were given up are wanted after all."""
        for line in lines:
            self.add(line)

    def take_unheard(self) -> list[Line]:
        """Gives up the lines that have not wholly reached the player."""
        return []

    def finish(self, then: Callable[[], None]) -> None:
        """Calls `then` once the last line has had its time."""
        then()
