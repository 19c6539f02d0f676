"""Sends lines that no voice of ours speaks: in a terminal, in braille alone, or while muted."""

from collections.abc import Callable

from copas.ui.core.channels.channel import Channel
from copas.ui.core.channels.line import Line
from copas.ui.core.channels.output_dispatcher import OutputDispatcher


class ImmediateChannel(Channel):
    """Sends every line at once, and holds the next event back for an estimated reading time."""

    def __init__(self, dispatcher: OutputDispatcher, on_free: Callable[[], None]) -> None:
        super().__init__(dispatcher, on_free)
        self._free_at = 0.0
        self._news_until = 0.0  # When the latest news will have been read.

    @property
    def is_free(self) -> bool:
        return self._now() >= self._free_at

    def add(self, line: Line) -> None:
        self._dispatcher.send(line)
        timing, now = self._dispatcher.timing, self._now()
        if line.lets_events_follow:
            self._free_at = min(self._free_at, self._news_until)
        elif self._dispatcher.preferences.pace not in ("step", "instant"):
            # Where an early line cuts nothing off, a pause would only make the table look slow.
            pause = 0 if self._dispatcher.output.capabilities.queues_lines else timing.pause
            seconds = timing.estimate(line.sent_speech) + pause
            self._free_at = max(now, self._free_at) + seconds
            self._news_until = self._free_at if line.is_news else self._news_until

    def signal_when_free(self) -> None:
        """Starts the timer only on request, as keys read from a pipe wait for every timer."""
        self._timer.start(max(0, self._free_at - self._now()), self._on_free)

    def add_answer(self, line: Line, *, keeps_news: bool) -> None:
        line.interrupts = not keeps_news
        if not (keeps_news or line.is_refusal):
            self._news_until = 0.0
        self._free_at = self._news_until
        self.add(line)

    def hold(self, seconds: float) -> None:
        self._free_at = max(self._free_at, self._now() + seconds)

    def take_unheard(self) -> list[Line]:
        self._news_until = 0.0
        self._free_at = 0.0
        self._timer.start(0, self._on_free)
        return []
