"""Brings the coach to the table, with hints, memory aids, warnings and undo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.coach.warnings import moon_threat, needlessly_takes_queen
from copas.narration import memory_aids, reviews
from copas.narration.announcement import Announcement, join_sentences, with_full_stop
from copas.narration.cues import Cue
from copas.rules.cards import Card
from copas.rules.events import Event, TrickTaken
from copas.rules.view import View
from copas.ui.core.remote_coach import RemoteCoach
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.collaborators.hints import Hints
from copas.ui.table.screen import TableScreen


class Coach(Collaborator):
    """Handles the coach's commands.

    It gives warnings and works hints out in advance only while `may_volunteer` returns True.
    """

    def __init__(
        self,
        table: TableScreen,
        may_volunteer: Callable[[], bool] = lambda: True,
        remote: RemoteCoach | None = None,
    ) -> None:
        self._table = table
        self._may_volunteer = may_volunteer
        self._hints = Hints(table, may_volunteer, remote)
        self.consult = self._hints.consult
        self.has_advised = self._hints.has_advised
        self._warned: tuple[View, Card] | None = None

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        table = self._table
        return {
            **self._hints.handlers(earlier_handlers),
            "undo": self._undo,
            "unseen": self._say_unseen,
            "all-unseen": partial(table.answer, memory_aids.unseen),
            "voids": partial(table.answer, memory_aids.voids),
        }

    def objection(self, card: Card, rules_refusal: Announcement | None) -> Announcement | None:
        """Warns once about a card that would needlessly take the queen of spades."""
        view, is_on = self._table.view, self._table.context.preferences.queen_warning
        if rules_refusal or view.must_pass or not is_on or self._warned == (view, card):
            return None
        if self._hints.has_advised(card) or not self._may_volunteer():
            return None
        if not needlessly_takes_queen(view, card):
            return None
        self._warned = view, card
        return self._table.words.speech_and_braille(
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
        self._hints.on_change()

    def suspend(self) -> None:
        self._hints.suspend()

    def _say_unseen(self) -> None:
        if card := self._table.cursor_card:
            self._table.answer(memory_aids.unseen_in_suit, card.suit)
        else:
            self._table.answer(memory_aids.unseen)

    def _undo(self) -> None:
        table, number = self._table, self._table.view.round_number
        is_scored = len(table.feed.rounds) == number
        if is_scored or not (taken_back := table.seat.take_back(number)):
            table.refuse("undo-scored" if is_scored else "undo-nothing")
            return
        # A card that was played automatically was not the player's move, so undo goes past it.
        while table.context.preferences.auto_play and len(taken_back[0].view.legal_cards) == 1:
            if not (earlier := table.seat.take_back(number)):
                break
            taken_back = earlier
        decision, heard = taken_back
        table.rewind(decision, heard)
        table.note_help()
        where = table.where_am_i()
        undone = table.words.speech_and_braille(lambda words: reviews.move_undone(words, decision))
        speech = join_sentences(undone.speech, where.speech)
        braille = join_sentences(with_full_stop(where.braille_text), undone.braille_text)
        table.context.speaker.report(Announcement(speech, braille))
