"""The table as one seat hears it: in a game, a lesson, a practice, or among friends."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from copas.coach.analysis import Decision
from copas.coach.hints import no_choice_reason
from copas.narration import answers, card_selection, game_events
from copas.narration.announcement import Announcement, join_announcements, join_sentences
from copas.narration.cues import Cue
from copas.narration.past_games import score_sheet
from copas.narration.picture import PASS, Picture, Target, table_rows
from copas.narration.status import status_summary, what_to_do
from copas.narration.words import Words, opponent_names
from copas.rules.cards import Card
from copas.rules.events import (
    CardPlayed,
    Event,
    GameOver,
    HeartsBroken,
    RoundScored,
    RoundStarted,
    TurnStarted,
)
from copas.rules.scoring import is_settled
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from copas.settings.commands import Command, Scope
from copas.table.record import MoveIds, move_id
from copas.table.seat import Seat
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.context import Context
from copas.ui.core.history import Topic
from copas.ui.core.screen import Handlers, Screen
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.command_menu import TableMenuItems, open_command_menu
from copas.ui.table.feed import EventFeed
from copas.ui.table.hand_cursor import HandCursor
from copas.ui.table.play_guard import AccidentalPlayGuard
from copas.ui.table.resume import ResumeState

CollaboratorFactory = Callable[["TableScreen"], Collaborator]


class TableScreen(Screen):
    """The one table screen. It starts when it is put on the stack."""

    def __init__(
        self,
        context: Context,
        seat: Seat,
        start: ResumeState,
        collaborators: Iterable[CollaboratorFactory],
        menu: TableMenuItems,
        *,
        is_pinned: bool = False,
        is_shared: bool = False,
    ) -> None:
        self.context = context
        self.seat = seat
        self.feed = EventFeed(context, start, self._on_beat)
        self.hand = HandCursor(start.marks, start.cursor)
        self.guard = AccidentalPlayGuard(context)
        self.helped_moves: MoveIds = frozenset()  # By a hint or by undo.
        self.is_shared = is_shared
        self.runs_unfocused = is_shared  # The other people do not wait.
        self._is_pinned = is_pinned
        self._start = start
        self.menu = menu
        self._say = context.speaker.say
        self._collaborators = [make(self) for make in collaborators]
        self._handlers = self._usual_handlers()
        for collaborator in self._collaborators:
            self._handlers |= collaborator.handlers(dict(self._handlers))

    @property
    def view(self) -> View:
        return self.feed.view

    @property
    def words(self) -> Words:
        return self.context.preferences.words(self._start.names, self.view.seat)

    @property
    def cursor_card(self) -> Card | None:
        """Under the cursor."""
        return self.hand.card(self.view)

    @property
    def is_helped(self) -> bool:
        return bool(self.helped_moves)

    @property
    def can_move(self) -> bool:
        return self.view.must_pass or bool(self.view.legal_cards)

    @property
    def next_event(self) -> Event | None:
        """The next event to be announced, if one is waiting."""
        return self.feed.pacer.next_event

    @property
    def is_skipping(self) -> bool:
        """Whether the rest of the round is being played out in silence."""
        return self.feed.pacer.is_skipping

    @property
    def scope(self) -> Scope:
        return Scope.PASSING if self.view.must_pass else Scope.PLAYING

    @property
    def is_pinned(self) -> bool:
        return self._is_pinned and not self.view.over

    def handlers(self) -> Handlers:
        return self._handlers

    def ignores_double_press(self, command: Command) -> bool:
        return command.ignores_double_press or any(
            each.ignores_double_press(command) for each in self._collaborators
        )

    def open(self) -> None:
        speaker = self.context.speaker
        speaker.history.reset_position()
        for earlier in self._start.history.values():
            speaker.history.add(earlier, Topic.GAME)
        if opening := next(filter(None, (each.opening() for each in self._collaborators)), None):
            speaker.report(self._as_prompt(opening))
        elif self.feed.heard:
            where = self.where_am_i()
            self._say(told := self._as_prompt(answers.resume_summary(self.words, self.view, where)))
            self.guard.arm_until_spoken(where, told, self.view)
            self.guard.start_countdown()
        else:
            self.feed.pacer.ask_for_next()
        self.seat.sit(self.feed.add, self.feed.heard)
        self._changed()

    def suspend(self) -> None:
        self.feed.pacer.pause()
        for collaborator in self._collaborators:
            collaborator.suspend()

    def resume(self) -> None:
        self.feed.pacer.resume()
        for collaborator in self._collaborators:
            collaborator.resume()

    def close(self) -> None:
        self.seat.leave()
        self.feed.pacer.clear()
        for collaborator in self._collaborators:
            collaborator.close()

    def press(self, key: str) -> None:
        for collaborator in self._collaborators if len(key) == 1 else ():
            collaborator.on_stray_key()

    def after_key(self) -> None:
        self._changed()
        self.feed.pacer.pump()

    def where_am_i(self) -> Announcement:
        where = status_summary(
            self.words, self.view, self.cursor_card, self.hand.marks, self.turn_status()
        )
        if task := self._task():
            where = Announcement(join_sentences(task.speech, where.speech), task.braille_text)
        return self._as_prompt(where)

    def what_to_do(self) -> Announcement:
        return self._task() or what_to_do(
            self.words, self.view, self.hand.marks, self.turn_status()
        )

    def picture(self, announcement: str) -> Picture:
        captions = (each.caption() for each in self._collaborators)
        return Picture(
            join_sentences(announcement, *(each for each in captions if each not in announcement)),
            table_rows(self.words, self.view, self.cursor_card, self.hand.marks),
        )

    def select(self, target: Target) -> None:
        if isinstance(target, Card) and target in self.view.hand:
            self._handlers["to-card"](target)
        elif self.view.must_pass:
            self.answer(card_selection.marks_so_far, self.hand.marks)

    def second_click_command(self, target: Target) -> str | None:
        if target == PASS:
            return "pass" if len(self.hand.marks) == CARDS_PASSED else None
        if target != self.cursor_card:
            return None
        return "mark" if self.view.must_pass else "play"

    def turn_status(self) -> str:
        """Whose turn it is and, if the game is waiting for something else, what."""
        is_stepping = self.feed.pacer.next_event and self.context.preferences.pace == "step"
        return join_sentences(
            answers.turn(self.words, self.view).speech,
            self.words.say("step-hint") if is_stepping else "",
            *(each.delay_reason() for each in self._collaborators),
        )

    def note_help(self) -> None:
        """Notes help with the move that is now to be made, unless that move is no real choice."""
        if not (self.can_move and no_choice_reason(self.view)):
            self.helped_moves |= {move_id(self.view)}

    def answer(self, query: Callable[..., Announcement], *more: object) -> None:
        """Answers a question about the table, which does not tell the player to move."""
        self._say(query(self.words, self.view, *more), keeps_prompt=True)

    def refuse(self, *messages: str, reason: str = "") -> None:
        self._say(
            self.words.speech_and_braille(
                lambda w: join_sentences(*map(w.say, messages), reason), Cue.REFUSAL
            )
        )

    def refuse_out_of_turn(self) -> None:
        if self.view.over:
            self.refuse("game-is-over", "after-game")
        else:
            self.refuse("not-yet", reason=self.turn_status())

    def skip(self) -> None:
        view = self.view
        if len(view.tricks) == view.rules.hand_size:
            self.refuse(reason=self.turn_status())
        elif not is_settled(view.rules, view.tricks):
            self.refuse("skip-refused")
        else:
            self._say(
                self.words.announce("skipping-with-friends" if self.is_shared else "skipping")
            )
            self.context.speaker.history.reset_position()
            self.feed.pacer.is_skipping = True
            if view.legal_cards:
                self.seat.move(Decision(view, view.legal_cards[:1]))

    def move(self, cards: Iterable[Card]) -> None:
        decision = Decision(self.view, tuple(sorted(cards)))
        self.feed.pacer.ask_for_next()
        self.seat.move(decision)

    def announce_next(self) -> None:
        """Announces the next event as soon as there is one, whatever the pace."""
        self.feed.pacer.ask_for_next()

    def announce_all(self) -> None:
        """Announces every waiting event now, even while the table is suspended."""
        self.feed.pacer.drain()

    def rewind(self, decision: Decision, heard: int) -> None:
        """Goes back to just before a move that was undone, with its cards selected again."""
        self.feed.rewind(decision.view, heard)
        self.hand.select_move(self.words, decision.view, decision.move)
        self.guard.disarm()

    def _task(self) -> Announcement | None:
        return next(filter(None, (each.task() for each in self._collaborators)), None)

    def _usual_handlers(self) -> dict[str, Callable[..., None]]:
        answer, rounds = self.answer, self.feed.rounds
        return {
            **{
                name: partial(self._walk, walk)
                for name, walk in self.hand.cursor_commands().items()
            },
            "to-card": lambda card: self._walk(partial(self.hand.go_to, card)),
            "table": partial(answer, answers.trick_status),
            "table-card": partial(answer, answers.table_card),
            "scores": partial(answer, answers.scores),
            "score-sheet": partial(
                answer, lambda words, _: join_announcements(*score_sheet(words, rounds))
            ),
            "turn": lambda: self._say(answers.turn(self.words, self.view)),
            "hand": partial(answer, answers.hand),
            "last-trick": partial(answer, answers.last_trick),
            "points": lambda: answer(answers.points, rounds[-1] if rounds else None),
            "round": lambda: answer(answers.round_so_far, self.hand.marks),
            "play": self._play,
            "mark": self._mark,
            "pass": self._mark_or_pass,
            "next-announcement": self._next_announcement,
            "skip": self.skip,
            "review": partial(self.refuse, "review-not-here"),
            "menu": self._open_menu,
        }

    def _walk(self, walk: Callable[[Words, View], Announcement]) -> None:
        self.guard.disarm()
        self._say((walk if self.view.hand else answers.hand)(self.words, self.view))

    def _open_menu(self) -> None:
        open_command_menu(self.context, self, self.menu, self.cursor_card, is_over=self.view.over)

    def _changed(self) -> None:
        for collaborator in self._collaborators:
            collaborator.on_change()

    def _on_beat(self, event: Event | None) -> None:
        if event:
            self._announce(event)
            for collaborator in self._collaborators:
                collaborator.on_event(event)
        self._changed()

    def _announce(self, event: Event) -> None:
        view, chosen, speaker = self.view, self.cursor_card, self.context.speaker
        preferences = self.context.preferences
        self.hand.on_event(event, self.words, view)
        told = game_events.announcement(self.words, event, view, self.cursor_card)
        for collaborator in () if self.feed.pacer.is_skipping else self._collaborators:
            if not (reworded := collaborator.reword(event, told)):
                return
            told = reworded
        if has_moved := self.cursor_card not in (None, chosen):
            self.guard.arm_until_spoken(told, told, view, had_chosen=chosen is not None)
        if not self.feed.pacer.is_skipping:
            is_whole = preferences.pace == "step" and preferences.whole_tricks
            self.feed.pacer.continues_step = is_whole and isinstance(
                event, CardPlayed | HeartsBroken
            )
            line = Line(
                self._as_prompt(told) if isinstance(event, TurnStarted | RoundStarted) else told,
                LineKind.TRANSIENT_EVENT
                if is_whole and isinstance(event, CardPlayed)
                else LineKind.EVENT,
                on_start=self.guard.start_countdown if has_moved else lambda: None,
                is_result=isinstance(event, RoundScored | GameOver),
                is_quotable=self._names_no_person(),
            )
            speaker.narrate(line)
        elif view.legal_cards:
            self.seat.move(Decision(view, view.legal_cards[:1]))
        else:
            speaker.history.add(told, Topic.GAME)

    def _as_prompt(self, told: Announcement) -> Announcement:
        """Marks a line that tells the player to move, so that a cut does not leave them waiting."""
        return replace(told, reminder=game_events.reminder(self.words, self.view, self.cursor_card))

    def _names_no_person(self) -> bool:
        """Whether all names at this table are Copas's own, and none was typed."""
        words = self.words
        usual = opponent_names(words.language, self.view.rules.players)
        return not (self.is_shared or words.own_name) and tuple(words.others) == usual

    def objection(self) -> Announcement | None:
        """To playing or marking the card under the cursor."""
        if not (card := self.cursor_card):
            return None
        reason = None if self.view.must_pass else self.view.forbidden_cards().get(card)
        barred = (
            card_selection.illegal_card_reason(self.words, self.view, reason) if reason else None
        )
        return next(filter(None, (c.objection(card, barred) for c in self._collaborators)), barred)

    def _play(self) -> None:
        if isinstance(self.feed.pacer.next_event, TurnStarted):
            # A player who knows that they are next is told their card, and plays nothing yet.
            self.feed.pacer.ask_for_next()
        elif self.view.turn != self.view.seat or not self.cursor_card:
            self.refuse_out_of_turn()
        elif instead := self.guard.announcement_to_repeat() or self.objection():
            self._say(instead)
        else:
            self._move([self.cursor_card])

    def _mark(self) -> None:
        instead = self.guard.announcement_to_repeat() or self.objection()
        self._say(instead or self.hand.toggle_mark(self.words, self.view))

    def _mark_or_pass(self) -> None:
        if len(self.hand.marks) == CARDS_PASSED:
            self._move(self.hand.marks)
        else:
            self._say(self.objection() or self.hand.mark(self.words, self.view))

    def _move(self, cards: Iterable[Card]) -> None:
        self.context.speaker.history.reset_position()
        self.move(cards)

    def _next_announcement(self) -> None:
        is_own_turn = self.view.turn == self.view.seat
        if self.view.over or is_own_turn:
            self._say(self.where_am_i())
        else:
            self.feed.pacer.ask_for_next()
