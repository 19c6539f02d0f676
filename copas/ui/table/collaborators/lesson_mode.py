"""Runs a lesson at the table, one step at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.coach.lessons import Lesson, LessonStep
from copas.narration import answers, card_selection, game_events
from copas.narration.announcement import Announcement, join_announcements, join_sentences
from copas.narration.cues import Cue
from copas.rules import events
from copas.rules.cards import Card
from copas.settings.commands import BUTTON_COMMANDS, handler_names
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

_BARRED = handler_names(lambda command: command.barred_in_lessons)
_CURSOR_MOVES = ("next-card", "next-suit")  # A page has no buttons for these.


class LessonMode(Collaborator):
    """Sets each step's task, refuses other moves, and goes on when the task is done."""

    def __init__(self, table: TableScreen, lesson: Lesson, on_end: Callable[[], None]) -> None:
        self._table = table
        self._title = lesson.message
        self._steps = list(lesson.steps)
        self._first_step = lesson.steps[0]
        self._on_end = on_end
        self._is_task_set = False  # Whether the current step's task has been announced.

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        refuse = partial(self._table.refuse, "lesson-not-here")
        checked_handlers = {
            name: partial(self._run_and_check, name, handler)
            for name, handler in earlier_handlers.items()
        }
        return checked_handlers | dict.fromkeys(_BARRED, refuse) | {"hint": self.on_stray_key}

    def opening(self) -> Announcement:
        table, words = self._table, self._table.words
        parts = [
            words.speech_and_braille(
                lambda w: f"{w.say(self._title)}. {w.say(f'{self._title}-intro')}"
            )
        ]
        if table.view.must_pass:
            parts.append(answers.dealt_hand(words, table.view))
        announcement = join_announcements(*parts)
        if table.can_move and table.cursor_card:
            cursor = game_events.cursor_position(words, table.cursor_card)
            return replace(announcement, speech=join_sentences(announcement.speech, cursor))
        return announcement

    def caption(self) -> str:
        """The other players' cards would wipe the teaching out before it had been read."""
        is_starting = bool(self._steps) and self._steps[0] is self._first_step
        return self._table.words.say(f"{self._title}-intro") if is_starting else ""

    def objection(self, card: Card, rules_refusal: Announcement | None) -> Announcement | None:
        step, announce = self._steps[0], self._table.words.announce
        if rules_refusal:
            announcement = join_announcements(rules_refusal, announce("lesson-barred"))
        elif not step.choose:
            announcement = join_announcements(announce("not-yet"), announce(step.message))
        elif card not in step.choose:
            announcement = announce(f"{step.message}-wrong")
        else:
            return None
        return replace(announcement, cue=Cue.REFUSAL)

    def forbids(self, card: Card) -> bool:
        return card not in self._steps[0].choose

    def withholds(self, name: str) -> bool:
        return name in _BARRED

    def actions(self) -> list[str]:
        """Gives a button to a command that the task asks for, if it has none already."""
        asked = self._steps[0].press if self._is_task_set else None
        return [asked] if asked and asked not in (*BUTTON_COMMANDS, *_CURSOR_MOVES) else []

    def status(self) -> str:
        task = self.task() if self._table.context.preferences.has_buttons else None
        return task.speech if task else ""

    def task(self) -> Announcement | None:
        if not self._is_task_set:
            return None
        table, step = self._table, self._steps[0]
        announcement = table.words.announce(step.message)
        if not (step.choose and table.cursor_card):
            return announcement
        cursor = card_selection.cursor_label(
            table.words, table.view, table.cursor_card, table.hand.marks
        )
        return replace(announcement, braille=join_sentences(cursor, announcement.braille_text))

    def on_event(self, event: events.Event) -> None:
        # After the last trick, the step ends only when the round has been scored.
        is_taken = isinstance(event, events.TrickTaken) and bool(self._table.view.hand)
        if is_taken or isinstance(event, events.CardsReceived | events.RoundScored):
            self._finish_step()

    def on_change(self) -> None:
        was_set = self._is_task_set
        self._is_task_set = bool(self._steps) and self._table.can_move
        if not was_set and (task := self.task()):
            self._table.context.speaker.report(task)

    def on_stray_key(self) -> None:
        self._table.context.speaker.say(self.task() or Announcement(self._table.turn_status()))

    def _run_and_check(self, name: str, handler: Callable[..., None], *arguments: object) -> None:
        step = self._steps[0] if self._is_task_set else None
        card_before = self._table.cursor_card
        handler(*arguments)
        if step and self._is_done(step, name, card_before):
            self._finish_step()

    def _is_done(self, step: LessonStep, name: str, card_before: Card | None) -> bool:
        card = self._table.cursor_card
        if name == "focus-card" and card and card_before and step.press in _CURSOR_MOVES:
            return card.suit is not card_before.suit or step.press == "next-card"
        return step.press == name or card in step.reach

    def _finish_step(self) -> None:
        self._is_task_set = False
        words, done = self._table.words, f"{self._steps.pop(0).message}-done"
        if words.language.has(done):
            self._table.context.speaker.report(words.announce(done))
        if not self._steps:
            self._on_end()
