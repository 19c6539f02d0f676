"""The coach at the table: hints, memory aids, warnings and undo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.coach.hints import Hint, hint
from copas.coach.warnings import moon_threat, needlessly_takes_queen
from copas.narration import advice, aids
from copas.narration.announcement import Announcement, ended, sentences
from copas.narration.cues import Cue
from copas.rules.cards import Card
from copas.rules.events import Event, TrickTaken, TurnStarted
from copas.rules.view import View
from copas.ui.core.scheduler import Timer
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

_SAY_THINKING_AFTER = 0.5


class Coach(Collaborator):
    """The coach. It warns, and makes the next hint ready, only while it `may_volunteer`."""

    def __init__(
        self, table: TableScreen, may_volunteer: Callable[[], bool] = lambda: True
    ) -> None:
        self._table = table
        self._may_volunteer = may_volunteer
        self._timer = Timer(table.context.scheduler)
        self._position: object = None  # That of the hint that is found, or being looked for.
        self._found: Hint | None = None
        self._is_used = False
        self._is_awaited = False
        self._asked_on: Card | None = None
        self._accepted: tuple[View, Card] | None = None  # Hinted or warned of already.

    def handlers(self, usual: Handlers) -> Handlers:
        moves = {name: partial(self._move, usual[name]) for name in ("play", "pass", "mark")}
        table = self._table
        return moves | {
            "hint": self._ask,
            "undo": self._undo,
            "unseen": self._say_unseen,
            "all-unseen": partial(table.answer, aids.unseen),
            "voids": partial(table.answer, aids.voids),
        }

    def objection(self, card: Card, barred: Announcement | None) -> Announcement | None:
        view, is_on = self._table.view, self._table.context.preferences.queen_warning
        if barred or view.must_pass or not is_on or self._accepted == (view, card):
            return None
        if not self._may_volunteer() or not needlessly_takes_queen(view, card):
            return None
        self._accepted = view, card
        return self._table.words.both(
            lambda words: words.say("warning-queen", card=words.card(card)), Cue.REFUSAL
        )

    def on_event(self, event: Event) -> None:
        context, view = self._table.context, self._table.view
        if isinstance(event, TrickTaken) and context.preferences.moon_warning:
            seat, before = moon_threat(view), replace(view, tricks=view.tricks[:-1])
            if seat is not None and moon_threat(before) is None and self._may_volunteer():
                words = self._table.words
                context.speaker.report(words.announce("warning-moon", name=words.name(seat)))

    def on_change(self) -> None:
        table, view = self._table, self._table.view
        is_wanted = self._is_used and self._may_volunteer() and not table.feed.is_retelling
        if not (is_wanted and table.can_move):
            return
        # Other seats' passes change a view, but not what is best in it.
        if self._position != (position := (view.round_number, view.hand, view.gave, view.plays)):
            self._stop_waiting()
            self._position = position
            self._found = None
            table.context.scheduler.background(
                partial(hint, view), partial(self._arrived, position)
            )

    def suspend(self) -> None:
        if self._is_awaited:
            self._table.context.speaker.notify(self._table.words.say("hint-cancelled"))
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        self._is_awaited = False
        self._timer.cancel()

    def _say_unseen(self) -> None:
        if card := self._table.card:
            self._table.answer(aids.unseen_in_suit, card.suit)
        else:
            self._table.answer(aids.unseen)

    def _undo(self) -> None:
        table, number = self._table, self._table.view.round_number
        is_scored = len(table.feed.rounds) == number
        if is_scored or not (taken_back := table.seat.take_back(number)):
            table.refuse("undo-scored" if is_scored else "undo-nothing")
            return
        # A card that played itself was not the player's move.
        while table.context.preferences.auto_play and len(taken_back[0].view.legal_cards) == 1:
            if not (earlier := table.seat.take_back(number)):
                break
            taken_back = earlier
        decision, heard = taken_back
        table.feed.rewind(decision.view, heard)
        table.hand.take_up(table.words, decision.view, decision.move)
        table.guard.release()
        table.is_helped = True
        where = table.where()
        undone = table.words.both(lambda words: advice.taken_back(words, decision))
        speech, line = sentences(undone.speech, where.speech), ended(where.shown)
        table.context.speaker.report(Announcement(speech, sentences(line, undone.shown)))

    def _move(self, usual: Callable[[], None]) -> None:
        if self._is_awaited:  # The key was meant for the hinted card, which is yet to be heard.
            self._table.context.say("thinking")
        else:
            usual()

    def _ask(self) -> None:
        table = self._table
        if isinstance(table.feed.pacer.next_event, TurnStarted):
            table.feed.pacer.ask_for_next()
        if not table.can_move:
            table.refuse_out_of_turn()
            return
        self._is_used = True
        self._asked_on = table.card
        self.on_change()
        if self._found:
            self._tell(self._found)
        else:
            self._is_awaited = True
            self._timer.start(_SAY_THINKING_AFTER, partial(table.context.say, "thinking"))

    def _arrived(self, position: object, outcome: Callable[[], Hint]) -> None:
        if position is not self._position:
            return
        was_awaited = self._is_awaited
        self._stop_waiting()
        self._position = None  # So that a failure is not remembered as a search under way.
        self._found = outcome()
        self._position = position
        if was_awaited:
            self._tell(self._found)
            self._table.after_key()

    def _tell(self, found: Hint) -> None:
        table, speaker = self._table, self._table.context.speaker
        told = advice.hint(table.words, table.view, found)
        if table.card == self._asked_on:
            table.guard.release()
        else:  # A key that was meant for the card that the player had moved to.
            table.guard.hold(told)
        table.hand.take_up(table.words, table.view, found.move)
        table.is_helped = True
        self._accepted = table.view, found.move[0]
        with speaker.answering():
            speaker.report(told)
