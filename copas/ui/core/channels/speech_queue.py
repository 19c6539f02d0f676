"""Follows a voice: each line starts when the last has really ended, and none is lost to a key."""

from collections.abc import Callable
from functools import partial

from copas.ui.core.channels.channel import Channel
from copas.ui.core.channels.line import Kind, Line
from copas.ui.core.channels.outlet import Outlet
from copas.ui.core.ports import Ending

# In seconds without a key, before news is said again. Each new cut doubles it, up to a point.
_REST = 0.15
_TYPING_REST = 1.0
_MOST_DOUBLINGS = 2
# A cut that no key of ours explains is the screen reader's own speech, which gets this long.
_UNEXPLAINED_REST = 1.0
_KEY_LAG = 0.03  # The key that cut a line may reach the game after the news of its end.


class SpeechQueue(Channel):
    """A queue with one line in flight, as NVDA tells nothing of one that it drops unstarted."""

    def __init__(self, outlet: Outlet, on_free: Callable[[], None]) -> None:
        super().__init__(outlet, on_free)
        self._current: Line | None = None
        self._waiting: list[Line] = []
        self._is_cut = False  # The current line, which a key's answer may yet make needless.
        self._due = 0.0  # When the current line is taken to have ended or, if cut, waits again.
        self._pause_until = 0.0
        self._keys_rest_at = 0.0
        self._held_since: float | None = None  # By Shift.
        self._holds = 0
        self._on_finished: Callable[[], None] | None = None

    @property
    def is_free(self) -> bool:
        if self._waiting or self._held_since is not None:
            return False
        if self._current:
            return self._current.shows_impatience
        return self._now() >= self._next_start()

    @property
    def is_quiet(self) -> bool:
        return not (self._current or self._waiting) and self._now() >= self._pause_until

    def add(self, line: Line) -> None:
        self._waiting.append(line)
        self._go_on()

    def answer(self, line: Line, *, politely: bool) -> None:
        current = self._current
        is_news_spoken = bool(current and current.is_news and not self._is_cut)
        news = [each for each in (current, *self._waiting) if each and each.is_news]
        if line.is_refusal and line.is_repeat and news:
            self._outlet.play(line.told)  # Its reason was just told, and the news needs the time.
            self._current = current if current in news else None
            self._waiting = [each for each in news if each is not current]
        elif politely and is_news_spoken and not line.is_refusal:
            self._waiting = [line, *news[1:]]
        else:
            self._waiting = news if politely or line.is_refusal else self._outlasting_questions()
            # A move is not a request to hear something else.
            if line.is_event and current and current.kind is Kind.INTERJECTION:
                self._waiting = [current, *(each for each in self._waiting if each is not current)]
            line.interrupts = True
            self._start(line)
        self._go_on()

    def skip(self) -> None:
        self._waiting = self._outlasting_questions()
        if self._is_cut:
            self._current = None
        self._go_on()

    def touch(self) -> None:
        self._held_since = None
        if self._outlet.output.traits.keys_cut:
            head = self._current or next(iter(self._waiting), None)
            doublings = min(max(head.starts - 1, 0), _MOST_DOUBLINGS) if head else 0
            rest = _TYPING_REST if self._outlet.is_typing else _REST
            self._keys_rest_at = self._now() + rest * 2**doublings
            if self._current:
                # In case the screen reader is set not to stop at this key.
                self._current.interrupts = True
                self._is_cut = True
                self._due = self._keys_rest_at
        self._timer.start(0, self._go_on)  # Not at once: the key's answer goes first.

    def shift(self) -> None:
        if self._held_since is not None:
            self._due += self._now() - self._held_since
            self._held_since = None
        elif self._outlet.output.traits.shift_pauses and (self._current or not self.is_free):
            self._held_since = self._now()
            self._holds += 1
        elif self._outlet.output.traits.shift_cuts:
            self.touch()
        self._go_on()

    def take_back(self) -> list[Line]:
        lines = [each for each in (self._current, *self._waiting) if each]
        self._current = None
        self._waiting = []
        self._held_since = None
        self._pause_until = self._now() + self._outlet.timing.pause
        self._timer.start(0, self._go_on)
        return lines

    def finish(self, then: Callable[[], None]) -> None:
        self._on_finished = then
        self._go_on()

    def _outlasting_questions(self) -> list[Line]:
        return [each for each in self._waiting if each.is_news and not each.is_event]

    def _next_start(self) -> float:
        head = next(iter(self._waiting), None)
        is_answering = head and not head.is_news and not head.starts
        return self._pause_until if is_answering else max(self._pause_until, self._keys_rest_at)

    def _go_on(self) -> None:
        self._timer.cancel()
        if self._held_since is not None:
            return
        now = self._now()
        if self._current and now >= self._due:
            if self._is_cut:
                self._waiting.insert(0, self._current)
            self._pause_until = now + (0 if self._is_cut else self._outlet.timing.pause)
            self._current = None
        if not self._current and self._waiting and now >= self._next_start():
            self._start(self._waiting.pop(0))
        if self._current:
            self._timer.start(self._due - now, self._go_on)
        elif self._on_finished and not self._waiting:
            self._on_finished()
        elif now < self._next_start():
            self._timer.start(self._next_start() - now, self._go_on)
        else:
            self._on_free()

    def _start(self, line: Line) -> None:
        now = self._now()
        self._current = line
        self._is_cut = False
        self._due = now + self._outlet.timing.at_worst(line.told.speech)  # It may never tell.
        self._outlet.send(line, partial(self._ended, line, line.starts + 1, now, self._holds))

    def _ended(self, line: Line, starts: int, started: float, holds: int, ending: Ending) -> None:
        if line is not self._current or line.starts != starts:
            return
        now, timing, speech = self._now(), self._outlet.timing, line.spoken
        if ending is Ending.SPOKEN:
            if speech and holds == self._holds:
                timing.measure(speech, now - started)
            self._is_cut = False
            self._due = self._held_since or now
        elif self._is_cut:
            return
        elif ending is Ending.OVER:
            self._due = now + _KEY_LAG
        elif ending is Ending.UNTIMED:
            self._due = started + timing.estimate(speech)
        else:
            self._held_since = None  # That Shift was part of a command to the screen reader.
            self._is_cut = starts == 1 and self._outlet.stack.has_focus
            self._due = now + _UNEXPLAINED_REST
        self._go_on()
