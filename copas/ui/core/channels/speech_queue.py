"""This module keeps the game in step with a voice, so that no line is lost to a key.

The life of a line:

1. It waits until the line before has ended and the pace's pause has passed. Only the answer to a
   key jumps the queue.
2. It is in flight until the voice reports its end or, where the voice cannot, for an estimate.
3. A screen reader stops speaking at any key, before the game sees that key. So a key marks the
   line as cut, and it is said again once the keys rest, unless the key's answer made it needless.

Control and Shift need more care. The screen reader keeps its own key and a command's letter to
itself, so the game cannot tell a lone Control or Shift from one that is part of such a command.
Control therefore never costs the turn's prompt, and Shift holds the game for good only where the
voice confirms the pause.
"""

from collections.abc import Callable
from functools import partial

from copas.ui.core.channels.channel import Channel
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.channels.speech_attempt import SpeechAttempt
from copas.ui.core.ports import SpeechOutcome

# In seconds without a key, before news is said again. Each new cut doubles it, up to a point.
_REST = 0.15
_TYPING_REST = 1.0
_MOST_DOUBLINGS = 2
_READER_SPEECH_SECONDS = 1.0  # What the screen reader says for itself gets this long to start.
_COMMAND_SECONDS = 4.0  # The longest that a command to the screen reader is waited for.
_KEY_LAG = 0.03  # The key that cut a line may reach the game after the news of its end.


class SpeechQueue(Channel):
    """The channel for a voice. One line is in flight at a time, so that each end can be known."""

    def __init__(self, dispatcher: OutputDispatcher, on_free: Callable[[], None]) -> None:
        super().__init__(dispatcher, on_free)
        self._current: SpeechAttempt | None = None
        self._finished: SpeechAttempt | None = None  # The latest, until another starts.
        self._waiting: list[Line] = []
        self._deferred: list[Line] = []  # Results that wait until the game has nothing else to say.
        self._pause_until = 0.0
        self._keys_rest_at = 0.0
        self._command_ends_at = 0.0  # Of the one that the latest Control may be part of.
        self._held_since: float | None = None  # By Shift.
        self._on_finished: Callable[[], None] | None = None

    @property
    def is_free(self) -> bool:
        if self._waiting or self._held_since is not None:
            return False
        if self._current:
            return self._current.line.shows_impatience
        return self._now() >= self._next_start()

    @property
    def is_quiet(self) -> bool:
        return not (self._unheard() or self._deferred) and self._now() >= self._pause_until

    def add(self, line: Line) -> None:
        self._waiting.append(line)
        self._go_on()

    def add_answer(self, line: Line, *, keeps_news: bool) -> None:
        current = self._current
        news = [each for each in self._unheard() if each.is_news]
        is_news_spoken = bool(current and current.line.is_news and not current.is_cut)
        if line.is_refusal and line.repeats_last_answer and news:
            self._dispatcher.play(
                line.announcement
            )  # Its reason was just told, and the news needs the time.
            self._current = current if current and current.line.is_news else None
            self._waiting = [each for each in self._waiting if each.is_news]
        elif keeps_news and is_news_spoken and not line.is_refusal:
            self._waiting = [line, *news[1:]]
        else:
            if keeps_news or line.is_refusal:
                self._waiting = news
            else:
                self._make_way(self._unheard(), line)
            for each in self._waiting:  # Or an estimate that falls short would cut the answer.
                each.interrupts = False
            line.interrupts = True
            self._start(line)
        self._go_on()

    def expect_late_answer(self) -> None:
        if self._current and self._current.is_cut:
            self._make_way(self._unheard(), None)
            self._current = None
        else:
            self._make_way(self._waiting, None)
        self._go_on()

    def on_key(self) -> None:
        self._hold(None)
        if self._dispatcher.output.capabilities.keys_cut:
            head = next(iter(self._unheard()), None)
            doublings = min(max(head.times_sent - 1, 0), _MOST_DOUBLINGS) if head else 0
            rest = _TYPING_REST if self._dispatcher.is_typing else _REST
            self._keys_rest_at = self._now() + rest * 2**doublings
            if current := self._current:
                # In case the screen reader is set not to stop at this key.
                current.line.interrupts = True
                current.is_cut = True
                current.due = self._keys_rest_at
        self._timer.start(0, self._go_on)  # Not at once: the key's answer goes first.

    def on_shift(self) -> None:
        capabilities = self._dispatcher.output.capabilities
        if self._held_since is not None:
            if self._current:
                self._current.due += self._now() - self._held_since
            # With no pause confirmed, both Shifts may have been commands that cut the prompt.
            attempt = self._saying_at(self._held_since)
            if attempt and attempt.outcome and attempt.line.reminder:
                self._say_again(attempt, after=_READER_SPEECH_SECONDS)
            self._hold(None)
        elif capabilities.shift_pauses:
            if self._saying_at(self._now()) or not self.is_free:
                self._hold(self._now())
        elif capabilities.shift_cuts:
            self.on_key()
        elif capabilities.keys_cut and self._current and self._current.line.reminder:
            self._say_again(self._current, after=_READER_SPEECH_SECONDS)
        self._go_on()

    def stop(self) -> list[Line]:
        self._current = self._saying_at(self._now())
        spoken = self._current.line if self._current else None
        lines = self.take_unheard()
        may_be_command = self._dispatcher.output.capabilities.keys_cut
        for line in lines:
            # On a screen reader, only a second Control is sure to mean that a result is skipped.
            is_skipped = line is spoken and (line.was_stopped or not may_be_command)
            if (line.is_result and not is_skipped) or (line.reminder and may_be_command):
                line.was_stopped = True
                line.interrupts = False
                self._waiting.append(line)
        self._command_ends_at = self._now() + (_COMMAND_SECONDS if may_be_command else 0)
        return lines

    def on_control_released(self) -> None:
        self._command_ends_at = min(self._command_ends_at, self._now() + _READER_SPEECH_SECONDS)
        self._go_on()

    def restore(self, lines: list[Line]) -> None:
        for line in lines:
            line.was_stopped = False
        self._waiting = [*lines, *(each for each in self._waiting if each not in lines)]
        self._go_on()

    def take_unheard(self) -> list[Line]:
        lines = [*self._unheard(), *self._deferred]
        self._current = self._finished = None
        self._waiting = []
        self._deferred = []
        self._hold(None)
        self._pause_until = self._now() + self._dispatcher.timing.pause
        self._timer.start(0, self._go_on)
        return lines

    def finish(self, then: Callable[[], None]) -> None:
        self._on_finished = then
        self._waiting += self._deferred
        self._deferred = []
        self._go_on()

    def _unheard(self) -> list[Line]:
        return [self._current.line, *self._waiting] if self._current else list(self._waiting)

    def _make_way(self, lines: list[Line], answer: Line | None) -> None:
        """Keeps waiting only those lines that outlast an answer, or one that is yet to come."""
        spoken = self._current.line if self._current else None
        is_event = bool(answer and answer.is_event)
        # At instant pace no event is left to skip to, so the event that answers a key is a move.
        is_skipping = is_event and self._dispatcher.preferences.pace != "instant"
        self._waiting = []
        for line in lines:
            if line.is_result:
                if line is not spoken or not is_skipping:
                    self._put_off(line)
            elif line.reminder:
                if answer and answer.keeps_prompt:
                    line.was_put_off = True
                    self._waiting.append(line)
            elif line is spoken:
                if (
                    is_event and line.kind is LineKind.INTERJECTION
                ):  # A move asks to hear nothing else.
                    self._waiting.append(line)
            elif line.is_news and not line.is_event:
                self._waiting.append(line)

    def _put_off(self, result: Line) -> None:
        """A result holds the game back only once, or a run of impatient keys would stall it."""
        (self._deferred if result.was_put_off else self._waiting).append(result)
        result.was_put_off = True

    def _saying_at(self, pressed: float) -> SpeechAttempt | None:
        """Returns what a Control or Shift that was pressed at that time fell on."""
        last = self._finished
        return (
            last
            if last and last.was_cut_before(pressed, self._dispatcher.timing)
            else self._current
        )

    def _hold(self, since: float | None) -> None:
        if (since is None) != (self._held_since is None):
            self._dispatcher.output.expect_pause(since is not None)
        self._held_since = since
        if since is not None and self._current:
            self._current.was_paused = True

    def _is_held(self) -> bool:
        """Whether Shift still holds the game. A hold that the voice does not confirm runs out."""
        if self._held_since is None:
            return False
        attempt = self._saying_at(self._held_since)
        if attempt and not attempt.outcome:
            return True
        if (left := self._held_since + _COMMAND_SECONDS - self._now()) > 0:
            self._timer.start(left, self._go_on)
            return True
        self._hold(None)
        if attempt:
            line = attempt.line
            if line.is_event or line.is_result or line.reminder or (line.is_news and self._waiting):
                self._say_again(attempt, after=0.0)
            else:  # A text that nothing follows is left alone, since it may really be paused.
                attempt.due = 0.0
        return False

    def _say_again(self, attempt: SpeechAttempt, *, after: float) -> None:
        """The line goes behind whatever the screen reader is saying for itself."""
        self._current, self._finished = attempt, None
        attempt.is_cut = True
        attempt.due = self._now() + after
        attempt.line.was_put_off = True
        attempt.line.interrupts = False

    def _next_start(self) -> float:
        head = next(iter(self._waiting), None)
        if head and not (head.is_news or head.times_sent or head.was_stopped):
            return self._pause_until
        after_command = self._command_ends_at if head and head.was_stopped else 0.0
        return max(self._pause_until, self._keys_rest_at, after_command)

    def _go_on(self) -> None:
        self._timer.cancel()
        if self._is_held():
            return
        now = self._now()
        if (current := self._current) and now >= current.due:
            self._current = None
            if current.is_cut:
                self._waiting.insert(0, current.line)
                self._pause_until = now
            else:
                self._finished = current
                ended = current.ended if current.is_timed else now
                self._pause_until = ended + self._dispatcher.timing.pause
                if current.line.is_result and current.was_cut_before(now, self._dispatcher.timing):
                    self._pause_until = now + _READER_SPEECH_SECONDS  # For a command's next key.
        if not self._current and self._waiting and now >= self._next_start():
            self._start(self._waiting.pop(0))
        if self._current:
            self._timer.start(self._current.due - now, self._go_on)
        elif self._on_finished and not self._waiting:
            self._on_finished()
        elif now < self._next_start():
            self._timer.start(self._next_start() - now, self._go_on)
        else:
            self._on_free()
            if self._deferred and not self._unheard():
                self.add(self._deferred.pop(0))

    def _start(self, line: Line) -> None:
        timing, now = self._dispatcher.timing, self._now()
        # Only now is it sure that no key will show the last line to have been cut.
        last, self._finished = self._finished, None
        if last and last.is_timed:
            timing.measure(last.line.sent_speech, last.ended - last.started)
        # The voice may never tell of its end.
        self._current = SpeechAttempt(
            line, now, due=now + timing.longest_duration(line.announcement.speech)
        )
        self._dispatcher.send(line, partial(self._ended, self._current))

    def _ended(self, attempt: SpeechAttempt, outcome: SpeechOutcome) -> None:
        if attempt is not self._current or attempt.outcome:
            return
        now, line = self._now(), attempt.line
        attempt.outcome, attempt.ended = outcome, now
        if outcome is SpeechOutcome.SPOKEN:
            attempt.is_cut = False
            attempt.due = self._held_since or now
        elif attempt.is_cut:
            pass
        elif outcome is SpeechOutcome.OVER:
            attempt.due = self._held_since or now + _KEY_LAG
        elif outcome is SpeechOutcome.UNTIMED:
            attempt.due = attempt.started + self._dispatcher.timing.estimate(line.sent_speech)
        else:
            # No key explains it. It is made good once, or every time if the game waits on it.
            is_wanted = line.times_sent == 1 or line.is_result or bool(line.reminder)
            attempt.is_cut = is_wanted and self._dispatcher.stack.has_focus
            attempt.due = now + _READER_SPEECH_SECONDS
        self._go_on()
