"""Keeps the game in step with a voice, and decides what becomes of a line that a key cuts.

A screen reader stops speaking at every key, before the game sees that key. If Copas handed it
all lines at once, one stray key would silence them all, and the game would not know what the
player had missed. So the queue is kept here, and the voice has only one line at a time.

`line.py` defines the words used below. An *answer* replies to a key, and *news* is what the game
says by itself. A *prompt* is news that asks the player to move, and a *result* is the news of a
round's or a game's score. A *refusal* is an answer that says why a key did nothing. A *report* is
news of the game other than a move, such as a warning, and a *notice* is news from outside the game.

The life of a line
------------------

1. Waiting. `add` puts it in `_waiting`. It is sent once the line before it has ended and the
   pace's pause has passed. An answer (`add_answer`) does not wait: it interrupts the voice. The
   table holds its next event back until `is_free`, so events pile up here only at instant pace.
2. Sent. `_send` makes it `_current`. Its braille and its cue go out with the speech.
3. Ended. The voice reports the end (`_on_voice_outcome`). Where it cannot, `SpeechTiming`
   estimates it. `_advance` then starts the pause before the next line.

When a key cuts a line
----------------------

`on_key` only marks the current line as cut. The key is then handled, and its answer, if it has
one, decides whether the line is dropped or said again:

- No answer (an unbound key, Alt, a doubled Enter, a held key's repeat). The cut line is said
  again, and all waiting lines stay. An unbound key and a doubled Enter also get a short cue.
- A refusal, or an answer in a text field. The answer is spoken, and then all news, starting with
  the cut line. Earlier answers are dropped. The same refusal twice running only plays its cue.
- A key in the text that F9 opens. Cut news is said again, behind the screen reader's own speech,
  and a cut answer is dropped.
- Any other answer (to a question, a move, or a step through the hand). The player has asked to
  hear something else, so the cut line is dropped, and so are waiting events and answers. Waiting
  reports, notices and chat stay. Events that the table still holds back are not affected. This
  rule (`_drop_superseded`) has three exceptions:

  - A result is said again after the answer, unless the key was the one that asks for the next
    event (Space). If a second answer displaces it, it moves to `_deferred` and waits until the
    game has nothing else to say, so that impatient keys cannot stall the game. It is then heard
    late, after the next deal and its prompt.
  - A prompt is said again, in its short form, if the answer has `keeps_prompt`. Questions about
    the table have it, and so do changes of pace, verbosity and volume. The short form is
    `narration.game_events.reminder`. It leaves the hand out of a deal, and for "Your turn" it is
    the same words.
  - Chat that was cut by a move or by Space is said again.

A command whose answer has to be computed first drops the same lines at once (`expect_late_answer`).
Its answer, when it comes, drops no news.

A line that is said again starts from its beginning, after a moment with no key (`_KEY_REST`).
It has no second cue and no second braille message. Dropped news can still be read in the history.

A system voice does not stop at keys (`keys_cut` is false). There `on_key` marks nothing, and only
an answer or Control interrupts the line, by the same rules. An unbound key still gets its cue.

If the voice reports a cut that no key explains, the line is said again once. A prompt or a result
is said again every time. When the window loses the focus, `Speaker.lose_focus` takes the unheard
lines out, and their news is put back at the return.

Native controls
---------------

A screen reader itself reads a native text field, and echoes what is typed there. Copas's own line
for that still goes through the queue, but without its words, so news waits for the reader's echo
as it would for any answer. When a control closes, the reader announces the window again. The next
line then waits a moment (`await_focus`), even if it is an answer, so that it comes last.

Control and Shift
-----------------

A screen reader keeps its own modifier (Insert) and the last key of its commands from the window.
For Insert+Control+Up the game sees only Control, exactly as if it had been pressed alone. So
neither key may cost the player anything that the game is waiting on.

Control (`stop`) silences the voice, and the game goes on with its next event. If it turns out to
begin a combination such as Control+Z, `Speaker.restore` puts the news back. Otherwise every line
is dropped, except these:

- A result stays, unless the player surely means to skip it. On a system voice, that is any Control
  while it is being spoken. On a screen reader, it is a second Control, once the result has started
  again after the first.
- On a screen reader a prompt stays too, in its short form.
- On a screen reader those two wait until a second after Control is released, so that the reader
  can first say its own reply.

Shift (`on_shift`) pauses NVDA, so it pauses the game too, until the next key. That lasts for as
long as NVDA confirms the pause, by reporting no end for the line. Otherwise the game goes on after
`_COMMAND_SECONDS`, and first repeats the news that the Shift interrupted. One case is not solved:
a command with Shift that says nothing looks just like a pause, and holds the game until a key.
Orca stops at Shift as at any key. On the other screen readers, Shift only has a prompt said again.
"""

from collections.abc import Callable
from functools import partial

from copas.ui.core.channels.channel import Channel
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.channels.speech_attempt import SpeechAttempt
from copas.ui.core.ports import SpeechOutcome

# How many seconds must pass without a key before news is sent, or a cut line is said again. The
# wait doubles each time that the same line is cut again, up to four times its length.
_KEY_REST = 0.15
_KEY_REST_IN_TEXT_FIELD = 1.0
_MAX_DOUBLINGS = 2
_READER_SPEECH_SECONDS = 1.0  # The time that a screen reader gets to start speech of its own.
_FOCUS_SECONDS = 0.25  # The time that a screen reader gets to notice that the focus has moved.
_COMMAND_SECONDS = 4.0  # The longest that a command to the screen reader is taken to last.
# The key that cut a line may reach the game this much later than the report of the line's end.
_KEY_LAG_SECONDS = 0.03


class SpeechQueue(Channel):
    """The channel for a voice. The module's docstring explains what it does with each line."""

    def __init__(self, dispatcher: OutputDispatcher, on_free: Callable[[], None]) -> None:
        super().__init__(dispatcher, on_free)
        self._timing = dispatcher.timing
        self._waiting: list[Line] = []
        self._deferred: list[Line] = []  # Results that wait until the game has nothing else to say.
        self._current: SpeechAttempt | None = None  # The line that was sent, even if it is cut.
        self._previous: SpeechAttempt | None = None  # The line that ended, until another is sent.
        self._gap_ends_at = 0.0  # When the pause between two lines is over.
        self._keys_rest_at = 0.0  # When the wait after the latest key press is over.
        self._command_ends_at = 0.0  # When a screen reader command begun by Control is over.
        self._focus_settles_at = 0.0  # Until then, the screen reader may cut even an answer.
        self._shift_paused_at: float | None = None  # None unless Shift has paused the game.
        self._on_finished: Callable[[], None] | None = None

    @property
    def is_free(self) -> bool:
        """An answer delays the next event too, so a player who reads their hand misses no play."""
        if self._waiting or self._shift_paused_at is not None:
            return False
        if self._current:
            return self._current.line.lets_events_follow
        return self._now() >= self._next_send_time()

    @property
    def is_quiet(self) -> bool:
        return not (self._unheard() or self._deferred) and self._now() >= self._gap_ends_at

    # Lines that come in.

    def add(self, line: Line) -> None:
        self._waiting.append(line)
        self._advance()

    def add_answer(self, line: Line, *, keeps_news: bool) -> None:
        current = self._current
        news = [each for each in self._unheard() if each.is_news]
        is_speaking_news = bool(current and current.line.is_news and not current.is_cut)
        if line.is_refusal and line.repeats_last_answer and news:
            # The player has just been told why, so only the cue plays and the news goes on.
            self._dispatcher.play(line.announcement)
            self._current = current if current and current.line.is_news else None
            self._waiting = [each for each in self._waiting if each.is_news]
        elif keeps_news and is_speaking_news and not line.is_refusal:
            # No key has cut the news, so it may finish, and the answer comes next.
            self._waiting = [line, *news[1:]]
        elif keeps_news or line.is_refusal:
            self._waiting = news
            self._interrupt_with(line)
        else:
            self._drop_superseded(self._unheard(), answer=line)
            self._interrupt_with(line)
        self._advance()

    def expect_late_answer(self) -> None:
        if self._current and self._current.is_cut:
            self._drop_superseded(self._unheard(), answer=None)
            self._current = None
        else:
            self._drop_superseded(self._waiting, answer=None)
        self._advance()

    def hold(self, seconds: float) -> None:
        self._keys_rest_at = self._now() + seconds
        for line in self._unheard():
            line.interrupts = False

    def await_focus(self) -> None:
        self._focus_settles_at = self._now() + _FOCUS_SECONDS
        self._gap_ends_at = self._keys_rest_at = self._focus_settles_at

    def restore(self, lines: list[Line]) -> None:
        for line in lines:
            line.was_stopped = False
        self._waiting = [*lines, *(each for each in self._waiting if each not in lines)]
        self._advance()

    def take_unheard(self) -> list[Line]:
        lines = [*self._unheard(), *self._deferred]
        self._current = self._previous = None
        self._waiting = []
        self._deferred = []
        self._set_shift_pause(None)
        self._gap_ends_at = self._now() + self._timing.pause
        self._timer.start(0, self._advance)
        return lines

    def finish(self, then: Callable[[], None]) -> None:
        self._on_finished = then
        self._waiting += self._deferred
        self._deferred = []
        self._advance()

    # Sending each line, and waiting for its end.

    def _unheard(self) -> list[Line]:
        """Returns the current line and the waiting ones, in order."""
        return [self._current.line, *self._waiting] if self._current else list(self._waiting)

    def _advance(self) -> None:
        """Does whatever is due now, and sets the timer for what is due next."""
        self._timer.cancel()
        if self._stays_paused():
            return
        now = self._now()
        if self._current and now >= self._current.due:
            self._retire(self._current, now)
        if not self._current and self._waiting and now >= self._next_send_time():
            self._send(self._waiting.pop(0))
        if self._current:
            self._timer.start(self._current.due - now, self._advance)
        elif self._on_finished and not self._waiting:
            self._on_finished()
        elif now < self._next_send_time():
            self._timer.start(self._next_send_time() - now, self._advance)
        else:
            self._on_free()
            if self._deferred and not self._unheard():  # The game had nothing more to say.
                self.add(self._deferred.pop(0))

    def _next_send_time(self) -> float:
        head = next(iter(self._waiting), None)
        is_new_answer = head and not (head.is_news or head.times_sent or head.was_stopped)
        if is_new_answer:  # It need not wait for a pause in the key presses.
            return self._gap_ends_at
        after_command = self._command_ends_at if head and head.was_stopped else 0.0
        return max(self._gap_ends_at, self._keys_rest_at, after_command)

    def _send(self, line: Line) -> None:
        now = self._now()
        # The previous line is measured only now, when no key can still show that it was cut.
        previous, self._previous = self._previous, None
        if previous and previous.is_timed:
            self._timing.measure(previous.line.sent_speech, previous.ended - previous.started)
        # This deadline stands until the voice reports an outcome, which it may never do.
        deadline = now + self._timing.longest_duration(line.announcement.speech)
        self._current = SpeechAttempt(line, now, due=deadline)
        self._dispatcher.send(line, partial(self._on_voice_outcome, self._current))

    def _on_voice_outcome(self, attempt: SpeechAttempt, outcome: SpeechOutcome) -> None:
        if attempt is not self._current or attempt.outcome:
            return
        now, line = self._now(), attempt.line
        attempt.outcome, attempt.ended = outcome, now
        if outcome is SpeechOutcome.SPOKEN:
            attempt.is_cut = False  # It was heard whole, even if a key came meanwhile.
            attempt.due = self._shift_paused_at or now
        elif attempt.is_cut:
            pass  # A key explains the outcome, and `on_key` has set the time to say it again.
        elif outcome is SpeechOutcome.OVER:
            attempt.due = self._shift_paused_at or now + _KEY_LAG_SECONDS
        elif line.is_left_to_reader and self._dispatcher.speaks_for_field:
            attempt.is_cut, attempt.due = True, now  # The screen reader has quit, so Copas says it.
        elif outcome is SpeechOutcome.UNTIMED:
            heard = line.announcement.speech if line.is_left_to_reader else line.sent_speech
            attempt.due = attempt.started + self._timing.estimate(heard)
        else:  # Something other than a key has cut it.
            is_said_again = line.times_sent == 1 or line.is_result or line.is_prompt
            attempt.is_cut = is_said_again and self._dispatcher.stack.has_focus
            attempt.due = now + _READER_SPEECH_SECONDS
        self._advance()

    def _retire(self, attempt: SpeechAttempt, now: float) -> None:
        """Ends the current attempt. A line that was cut returns to the head of the queue."""
        self._current = None
        if attempt.is_cut:
            self._waiting.insert(0, attempt.line)
            self._gap_ends_at = now
            return
        self._previous = attempt
        pause = self._timing.pause_after(attempt.line.sent_speech, is_timed=attempt.is_timed)
        self._gap_ends_at = (attempt.ended if attempt.is_timed else now) + pause
        if attempt.line.is_result and attempt.was_cut_before(now, self._timing):
            # It ended early, perhaps at Insert. If a Control or Shift follows, it is said again.
            self._gap_ends_at = now + _READER_SPEECH_SECONDS

    # A key, and its answer.

    def on_key(self) -> None:
        self._set_shift_pause(None)
        if self._dispatcher.output.capabilities.keys_cut:
            head = next(iter(self._unheard()), None)
            doublings = min(max(head.times_sent - 1, 0), _MAX_DOUBLINGS) if head else 0
            rest = _KEY_REST_IN_TEXT_FIELD if self._dispatcher.is_typing else _KEY_REST
            self._keys_rest_at = self._now() + rest * 2**doublings
            if self._dispatcher.stack.cover and self._current and not self._current.line.is_news:
                self._current = None  # The player reads on, and has heard enough of the answer.
            if current := self._current:
                current.is_cut = True
                current.due = self._keys_rest_at
                # The screen reader may be set not to stop at this key, and still be speaking. Under
                # a cover, what it is speaking is more likely to be the text that the key moved to.
                current.line.interrupts = not self._dispatcher.stack.cover
        self._timer.start(0, self._advance)  # By the timer, so that the key's answer goes first.

    def _interrupt_with(self, answer: Line) -> None:
        # The lines that follow must not interrupt, or a short estimate would cut the answer off.
        for line in self._waiting:
            line.interrupts = False
        answer.interrupts = True
        if self._now() < self._focus_settles_at:
            self._current = None
            self._waiting.insert(0, answer)
        else:
            self._send(answer)

    def _drop_superseded(self, lines: list[Line], *, answer: Line | None) -> None:
        """Refills the queue with only those of `lines` that are still wanted after an answer.

        `answer` is None if the key's answer is yet to come.
        """
        cut_line = self._current.line if self._current else None
        # An event answers a key when it tells the player's own move, or when Space asked for it.
        is_event = bool(answer and answer.is_event)
        # At instant pace no event is held back for Space to ask for, so there it is a move.
        is_skipping = is_event and self._dispatcher.preferences.pace != "instant"
        self._waiting = []
        for line in lines:
            if line.is_result:
                if line is not cut_line or not is_skipping:
                    (self._deferred if line.was_postponed else self._waiting).append(line)
                    line.was_postponed = True
            elif line.is_prompt:
                if answer and answer.keeps_prompt:
                    line.is_shortened = True
                    self._waiting.append(line)
            elif line is cut_line:
                if is_event and line.kind is LineKind.INTERJECTION:
                    self._waiting.append(line)
            elif line.is_news and not line.is_event:
                self._waiting.append(line)

    # Control and Shift.

    def stop(self) -> list[Line]:
        self._current = self._attempt_hit_at(self._now())
        cut_line = self._current.line if self._current else None
        lines = self.take_unheard()
        may_be_command = self._dispatcher.output.capabilities.keys_cut
        for line in lines:
            is_skipped = line is cut_line and (line.was_stopped or not may_be_command)
            if (line.is_result and not is_skipped) or (line.is_prompt and may_be_command):
                line.was_stopped = True
                line.interrupts = False
                self._waiting.append(line)
        self._command_ends_at = self._now() + (_COMMAND_SECONDS if may_be_command else 0)
        return lines

    def on_control_released(self) -> None:
        self._command_ends_at = min(self._command_ends_at, self._now() + _READER_SPEECH_SECONDS)
        self._advance()

    def on_shift(self) -> None:
        capabilities = self._dispatcher.output.capabilities
        if self._shift_paused_at is not None:
            self._resume_from_shift(self._shift_paused_at)
        elif capabilities.shift_pauses:
            if self._attempt_hit_at(self._now()) or not self.is_free:
                self._set_shift_pause(self._now())
        elif capabilities.shift_cuts:
            self.on_key()
        elif capabilities.keys_cut and self._current and self._current.line.is_prompt:
            self._say_again(self._current, after=_READER_SPEECH_SECONDS)
        self._advance()

    def _resume_from_shift(self, paused_at: float) -> None:
        if self._current:
            self._current.due += self._now() - paused_at
        # If the voice confirmed no pause, both Shifts may have been commands that cut the prompt.
        attempt = self._attempt_hit_at(paused_at)
        if attempt and attempt.outcome and attempt.line.is_prompt:
            self._say_again(attempt, after=_READER_SPEECH_SECONDS)
        self._set_shift_pause(None)

    def _set_shift_pause(self, paused_at: float | None) -> None:
        if (paused_at is None) != (self._shift_paused_at is None):
            self._dispatcher.output.expect_pause(paused_at is not None)
        self._shift_paused_at = paused_at
        if paused_at is not None and self._current:
            self._current.was_paused = True

    def _stays_paused(self) -> bool:
        """Returns whether Shift still pauses the game, and ends a pause that has timed out."""
        if self._shift_paused_at is None:
            return False
        attempt = self._attempt_hit_at(self._shift_paused_at)
        if attempt and not attempt.outcome:  # The voice confirms the pause.
            return True
        if (left := self._shift_paused_at + _COMMAND_SECONDS - self._now()) > 0:
            self._timer.start(left, self._advance)
            return True
        self._set_shift_pause(None)
        if attempt:
            line = attempt.line
            is_vital = line.is_event or line.is_result or line.is_prompt
            if is_vital or (line.is_news and self._waiting):
                self._say_again(attempt, after=0.0)
            else:  # It may really be paused, in an NVDA that cannot say so, and can still resume.
                attempt.due = 0.0
        return False

    def _attempt_hit_at(self, pressed_at: float) -> SpeechAttempt | None:
        """Returns the attempt that a Control or Shift pressed at that time interrupted.

        That is the previous line, if the screen reader's own modifier seems to have just cut it.
        """
        if self._previous and self._previous.was_cut_before(pressed_at, self._timing):
            return self._previous
        return self._current

    def _say_again(self, attempt: SpeechAttempt, *, after: float) -> None:
        """Repeats a line that a Shift interrupted, after whatever the screen reader says itself."""
        self._current, self._previous = attempt, None
        attempt.is_cut = True
        attempt.due = self._now() + after
        line = attempt.line
        line.is_shortened, line.was_postponed = line.is_prompt, line.is_result
        line.interrupts = False
