"""Answers the keys for a hint and for "what if". Asking again straight away gives more detail."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import TypeVar

from copas.coach.hints import Adviser, Hint
from copas.narration import card_selection, hints
from copas.narration.announcement import Announcement
from copas.rules.cards import Card
from copas.rules.events import TurnStarted
from copas.rules.variant import CARDS_PASSED
from copas.settings.commands import handler_names
from copas.ui.core.awaited_job import AwaitedJob
from copas.ui.core.remote_coach import CoachRefusal, RemoteCoach
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

T = TypeVar("T")

_SAY_THINKING_AFTER = 0.5


def _raise_if_failed(outcome: Callable[[], object]) -> None:
    outcome()


class Hints(Collaborator):
    """Asks the coach's `Adviser` in the background, and says its answers.

    Once the player has asked for one hint, it works each later one out in advance, while
    `may_volunteer` returns True. With `remote`, the work is done there, and only on request.
    """

    def __init__(
        self, table: TableScreen, may_volunteer: Callable[[], bool], remote: RemoteCoach | None
    ) -> None:
        self._table = table
        self._remote = remote
        self._may_volunteer = may_volunteer
        say_thinking = partial(table.context.say, "thinking")
        self._awaited = AwaitedJob(table.context.scheduler, _SAY_THINKING_AFTER, say_thinking)
        self._has_been_asked = False
        self._position: object = None
        self._adviser: Adviser
        self._lock = Lock()  # A question waits for a search under way, and does not repeat it.
        self._last_question: object = None  # If it is asked again, it gets the detailed answer.
        self._hint: Hint | None = None  # The one that has been told in this position.
        self._presses = 0  # How many times in a row more of that hint has been told.

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        on_card = handler_names(lambda command: command.acts_on_card)
        moves = {
            name: partial(self._move_unless_thinking, earlier_handlers[name]) for name in on_card
        }
        return moves | {"hint": self._ask_hint, "what-if": self._ask_what_if}

    def has_advised(self, card: Card) -> bool:
        is_current = self._position == self._position_now()
        return is_current and self._hint is not None and card in self._hint.move

    def consult(self, work: Callable[[Adviser], T], done: Callable[[T], None]) -> None:
        """Runs `work` in the background on the hints' own adviser, and holds up no key.

        `done` is called only if the position is still the same.
        """
        adviser = self._current_adviser()

        def arrived(outcome: Callable[[], T]) -> None:
            if self._adviser is adviser and self._position == self._position_now():
                done(outcome())

        self._run_in_background(partial(work, adviser), arrived)

    def on_change(self) -> None:
        table = self._table
        if self._position != self._position_now():
            self._awaited.end()
            is_wanted = self._has_been_asked and self._may_volunteer() and not self._remote
            if is_wanted and table.can_move:
                self._run_in_background(self._current_adviser().hint, _raise_if_failed)

    def suspend(self) -> None:
        if self._awaited.is_waiting:
            self._table.context.speaker.notify(self._table.words.say("hint-cancelled"))
        self._awaited.end()

    def _ask_hint(self) -> None:
        table = self._table
        if not self._check_can_move():
            return
        self._has_been_asked, adviser = True, self._current_adviser()
        if self._hint and self._last_question == self._question("hint"):
            self._tell_more(self._hint)
        else:
            self._answer_when_ready(adviser.hint, partial(self._tell_hint, table.cursor_card))

    def _ask_what_if(self) -> None:
        table = self._table
        if not self._check_can_move() or not (card := table.cursor_card):
            return
        view, marks, adviser = table.view, table.hand.marks, self._current_adviser()
        if illegal_reason := not view.must_pass and view.forbidden_cards().get(card):
            table.context.speaker.say(
                card_selection.illegal_card_reason(table.words, view, illegal_reason)
            )
            return
        cards = sorted(marks if len(marks) == CARDS_PASSED else {*marks, card})
        if self._last_question == (question := self._question("what-if")):
            self._answer_when_ready(
                partial(adviser.forecast_details, cards),
                partial(self._tell, hints.forecast_details),
            )
        else:
            tell = partial(self._tell, hints.forecast, question=question)
            self._answer_when_ready(partial(adviser.forecast, cards), tell)

    def _tell_hint(self, card_when_asked: Card | None, hint: Hint) -> None:
        table, view = self._table, self._table.view
        announcement = hints.hint(table.words, hint)
        if table.cursor_card == card_when_asked:
            table.guard.disarm()
        else:  # The player has moved on meanwhile, so an Enter now is meant for that other card.
            table.guard.arm(announcement)
        table.hand.select_move(table.words, view, hint.move)
        self._hint, self._presses = hint, 0
        self._say(announcement, self._question("hint"))
        if hint.idea:
            table.context.speaker.log("idea", hint.idea.name)

    def _tell_more(self, hint: Hint) -> None:
        """Tells the next part of a hint that has been heard. After the last, it starts again."""
        self._awaited.end()
        parts = hints.more(self._table.words, hint)
        index, self._presses = self._presses, self._presses + 1
        self._say(parts[index], self._question("hint") if self._presses < len(parts) else None)

    def _tell(
        self, compose: Callable[..., Announcement], found: object, question: object = None
    ) -> None:
        self._say(compose(self._table.words, found), question)

    def _say(self, announcement: Announcement, question: object) -> None:
        speaker = self._table.context.speaker
        self._table.note_help()
        self._last_question = question
        with speaker.answering():
            speaker.report(announcement)

    def _question(self, name: str) -> object:
        return name, self._table.cursor_card, sorted(self._table.hand.marks)

    def _check_can_move(self) -> bool:
        table = self._table
        if isinstance(table.next_event, TurnStarted):
            table.announce_next()
        if not table.can_move:
            table.refuse_out_of_turn()
        return table.can_move

    def _position_now(self) -> object:
        """Returns a key for the position. It omits others' passes, which do not change a hint."""
        view = self._table.view
        return view.round_number, view.hand, view.gave, view.plays

    def _current_adviser(self) -> Adviser:
        if self._position != (position := self._position_now()):
            self._adviser = Adviser(self._table.view, self._table.seat.levels)
            self._position, self._lock = position, Lock()
            self._last_question = self._hint = None
        return self._adviser

    def _answer_when_ready(self, work: Callable[[], T], tell: Callable[[T], None]) -> None:
        def arrived(outcome: Callable[[], T]) -> None:
            if self._awaited.is_current(job):
                self._awaited.end()
                try:
                    tell(outcome())
                except CoachRefusal as refusal:
                    with self._table.context.speaker.answering():
                        self._table.refuse(refusal.message)
                self._table.after_key()

        job = self._awaited.begin()
        (self._remote or self._run_in_background)(work, arrived)

    def _run_in_background(
        self, work: Callable[[], T], done: Callable[[Callable[[], T]], None]
    ) -> None:
        def locked(lock: Lock = self._lock) -> T:
            with lock:
                return work()

        self._table.context.scheduler.run_in_background(locked, done)

    def _move_unless_thinking(self, handler: Callable[[], None]) -> None:
        if self._awaited.is_waiting:  # The key was meant for the hinted card, not yet heard.
            self._table.context.say("thinking")
        else:
            handler()
