"""The table with the coach beside it: hints, memory aids, warnings and undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from copas.coach.hints import Hint
from copas.coach.warnings import moon_threat, needlessly_takes_queen
from copas.narration import advice, aids, handling
from copas.narration.announcement import Announcement, sentences
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.view import View
from copas.settings.commands import Command
from copas.ui.table.hints import Hinting
from copas.ui.table.screen import TableScreen


class CoachedTable(TableScreen):
    helped = False
    _accepted: tuple[View, Card] | None = None  # Hinted or warned of, so it needs no warning.
    _asked_on: Card | None = None

    @property
    def _is_coached(self) -> bool:
        return True

    @cached_property
    def _hinting(self) -> Hinting:
        return Hinting(self._scheduler, self._tell_hint, self._say_thinking)

    def _commands(self) -> dict[str, Callable[[], None]]:
        return super()._commands() | {
            "unseen": self._say_unseen,
            "all-unseen": lambda: self._speaker.say(aids.unseen(self.words, self.view)),
            "voids": lambda: self._speaker.say(aids.voids(self.words, self.view)),
            "hint": self._ask_for_hint,
            "undo": self._undo,
        }

    def run(self, command: Command, key: str) -> None:
        if command.name in ("play", "pass", "mark") and self._hinting.is_awaited:
            # The key was meant for the hinted card, which the player has yet to hear.
            self._say_thinking()
        else:
            super().run(command, key)

    def pause(self, paused: bool) -> None:
        if paused:
            self._hinting.forget_question()
        super().pause(paused)

    def _say_unseen(self) -> None:
        words, view, card = self.words, self.view, self._hand.card(self.view)
        told = aids.unseen_in_suit(words, view, card.suit) if card else aids.unseen(words, view)
        self._speaker.say(told)

    def _ask_for_hint(self) -> None:
        if isinstance(self.pacer.next_event, events.TurnStarted):
            self.pacer.ask_for_next()
        if self.view.must_pass or self.view.legal_cards:
            self._asked_on = self._hand.card(self.view)
            self._hinting.ask(self.view)
        else:
            self._refuse_out_of_turn()

    def _say_thinking(self) -> None:
        self._speaker.say(Announcement(self.words.say("thinking")))

    def _tell_hint(self, found: Hint) -> None:
        has_moved = self._hand.card(self.view) != self._asked_on
        self._hand.take_up(self.words, self.view, found.move)
        self.helped, self._accepted = True, (self.view, found.move[0])
        told = advice.hint(self.words, self.view, found)
        # A key that was meant for the card that the player had moved to must not play this one.
        self._unheard = (told, self._scheduler.now() + self._surprise) if has_moved else None
        with self._speaker.answering():
            self._speaker.report(told)
        self.on_progress()

    def _undo(self) -> None:
        words, number = self.words, self.view.round_number
        is_scored = len(self.rounds) == number
        if is_scored or not (moment := self._seat.take_back(number)):
            self._refuse(words.say("undo-scored" if is_scored else "undo-nothing"))
            return
        self.pacer.clear()
        self._hinting.forget_question()
        self.view, self.heard, self.helped = moment.decision.view, moment.seen, True
        self._hand.take_up(words, self.view, moment.move)
        where, self._unheard = self.where(), None
        speech = sentences(advice.taken_back(words, moment.decision), where.speech)
        self._speaker.report(replace(where, speech=speech))
        self._hinting.prepare(self.view)

    def _objection(self, cards: Sequence[Card]) -> Announcement | None:
        view, chosen = self.view, (self.view, cards[0])
        if view.must_pass or not self._preferences.queen_warning or self._accepted == chosen:
            return None
        if not self._is_coached or not needlessly_takes_queen(view, cards[0]):
            return None
        self._accepted = chosen
        return handling.refusal(self.words.say("warning-queen"))

    def _tell(self, event: events.Event, view: View) -> None:
        super()._tell(event, view)
        if not self._is_coached:
            return
        if isinstance(event, events.TrickTaken) and self._preferences.moon_warning:
            seat, before = moon_threat(view), replace(view, tricks=view.tricks[:-1])
            if seat is not None and moon_threat(before) is None:
                self._speaker.report(aids.moon_warning(self.words, seat))
        elif isinstance(event, events.RoundStarted | events.TurnStarted) and (
            view.must_pass or view.legal_cards
        ):
            self._hinting.prepare(view)
