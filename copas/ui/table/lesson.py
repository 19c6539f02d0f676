"""A table at which each step of a lesson waits for the player to do the thing."""

from collections.abc import Callable, Sequence
from functools import partial

from copas.coach.lessons import Lesson, Step
from copas.narration import handling
from copas.narration.announcement import Announcement, sentences
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.view import View
from copas.settings.commands import Command
from copas.ui.table.coach import CoachedTable


class LessonTable(CoachedTable):
    _steps: list[Step]
    _is_set = False  # Whether the first of those has been asked for.

    def begin(self, lesson: Lesson, on_end: Callable[[], None]) -> None:
        self._steps, self._on_end, say = list(lesson.steps), on_end, self.words.say
        words, view, card = self.words, self.view, self.card_under_cursor
        parts = [f"{say(lesson.message)}.", say(f"{lesson.message}-intro")]
        parts += [say("dealt", hand=words.hand(view.hand))] * view.must_pass
        parts += [say("choose-pass", card=card)] * (view.must_pass or bool(view.legal_cards))
        self.join(Announcement(sentences(*parts)))
        self._unheard = None
        self._set_step()

    def run(self, command: Command, key: str) -> None:
        step = self._steps[0] if self._is_set else None
        super().run(command, key)
        if step and (step.press == command.name or self._hand.card(self.view) in step.reach):
            self._finish_step()
            self._set_step()

    def where(self) -> Announcement:
        where = super().where()
        if not self._is_set:
            return where
        return Announcement(sentences(self._task(), where.speech))

    def on_unbound_key(self) -> None:
        self._remind()

    def _commands(self) -> dict[str, Callable[[], None]]:
        refuse = partial(self._refuse, self.words.say("lesson-not-here"))
        return super()._commands() | {"hint": self._remind, "undo": refuse, "skip": refuse}

    def _remind(self) -> None:
        self._speaker.say(Announcement(self._task()) if self._is_set else self._waiting())

    def _task(self) -> str:
        return self.words.say(self._steps[0].message)

    def _objection(self, cards: Sequence[Card]) -> Announcement | None:
        step = self._steps[0]
        if set(cards) <= set(step.choose):
            return None
        if step.choose:
            return handling.refusal(self.words.say(f"{step.message}-wrong"))
        return handling.refusal(sentences(self.words.say("not-yet"), self._task()))

    def _refuse_barred(self, why: Announcement) -> None:
        self._refuse(sentences(why.speech, self.words.say("lesson-barred")))

    def _expect_own_move(self) -> None:
        self._is_set = False
        super()._expect_own_move()

    def _tell(self, event: events.Event, view: View) -> None:
        super()._tell(event, view)
        # The last trick's lesson is in how the round is scored.
        is_taken = isinstance(event, events.TrickTaken) and bool(view.hand)
        if is_taken or isinstance(event, events.CardsReceived | events.RoundScored):
            self._finish_step()
        self._set_step()

    def _set_step(self) -> None:
        if self._steps and not self._is_set and (self.view.must_pass or self.view.legal_cards):
            self._is_set = True
            self._speaker.report(Announcement(self._task()))

    def _finish_step(self) -> None:
        self._is_set, done = False, f"{self._steps.pop(0).message}-done"
        if self.words.language.has(done):
            self._speaker.report(Announcement(self.words.say(done)))
        if not self._steps:
            self._on_end()
