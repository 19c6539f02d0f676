"""Defines the one screen on which every game, lesson and puzzle is played.

The seat delivers events to an `EventFeed`, which releases them at the player's pace. The screen
words each released event, lets its collaborators reword it, and sends it to the speaker. Its view
of the game advances with those announcements, so no answer runs ahead of speech.

The keys are handled by the collaborators, in `collaborators/`, which act through the public
methods here.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from copas.coach.analysis import Decision
from copas.coach.hints import no_choice_reason
from copas.narration import answers, card_selection, game_events
from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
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
from copas.rules.view import View
from copas.settings.commands import COMMANDS_BY_NAME, Command, Scope
from copas.table.moves import MoveIds, move_id
from copas.table.seat import Seat
from copas.ui.core.channels.line import Line, LineKind
from copas.ui.core.context import Context
from copas.ui.core.history import Topic
from copas.ui.core.screen import Handlers, Screen
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.command_menu import TableMenuItems, open_command_menu
from copas.ui.table.feed import EventFeed
from copas.ui.table.hand_cursor import HandCursor
from copas.ui.table.hand_pointer import HandPointer
from copas.ui.table.play_guard import AccidentalPlayGuard
from copas.ui.table.resume import ResumeState

CollaboratorFactory = Callable[["TableScreen"], Collaborator]


class TableScreen(Screen):
    """The table screen presents a game from one seat. It starts when it is put on the stack.

    `collaborators` decide what kind of table it is, and `menu` adds to its command menu. A pinned
    table stays beneath the main menu until its game is over. A shared table has other people at it.
    """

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
        self.feed = EventFeed(context, start, self._on_release)
        self.hand = HandCursor(start.marks, start.cursor)
        self.guard = AccidentalPlayGuard(context)
        self.helped_moves: MoveIds = frozenset()  # The moves for which a hint or undo was used.
        self.is_shared = is_shared
        self.runs_unfocused = is_shared  # The other people do not wait.
        self._is_pinned = is_pinned
        self._start = start
        self.menu = menu
        self.is_sheet_asked_for = False  # The picture shows the score sheet in mid-round.
        self.pointer = HandPointer(self)
        self._say = context.speaker.say
        self.collaborators = [make(self) for make in collaborators]
        self._handlers: dict[str, Callable[..., None]] = {
            "menu": self._open_menu,
            "review": partial(self.refuse, "review-not-here"),  # Unless a collaborator replaces it.
        }
        for collaborator in self.collaborators:
            self._handlers |= collaborator.handlers(dict(self._handlers))

    @property
    def view(self) -> View:
        return self.feed.view

    @property
    def words(self) -> Words:
        words = self.context.preferences.words(self._start.names, self.view.seat)
        return replace(words, own_name=self._start.own_name) if self._start.own_name else words

    @property
    def cursor_card(self) -> Card | None:
        return self.hand.card(self.view)

    @property
    def version(self) -> str:
        view = self.view
        return f"{view.round_number}.{len(view.hand)}.{view.must_pass:d}.{view.turn == view.seat:d}"

    @property
    def is_scored(self) -> bool:
        """Whether the round's score has been announced, and the next deal has not."""
        return 0 < len(self.feed.rounds) == self.view.round_number

    @property
    def shows_sheet(self) -> bool:
        return self.is_scored or self.is_sheet_asked_for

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
            each.ignores_double_press(command) for each in self.collaborators
        )

    def open(self) -> None:
        speaker = self.context.speaker
        speaker.history.reset_position()
        for earlier in self._start.history.values():
            speaker.history.add(earlier, Topic.GAME)
        if opening := _first(each.opening() for each in self.collaborators):
            speaker.report(self._as_prompt(opening))
        elif self.feed.heard:
            where = self.where_am_i()
            resumed = answers.resume_summary(self.words, self.view, self.seat.levels, where)
            summary = self._as_prompt(resumed)
            self._say(replace(summary, describes_focus=where.describes_focus))
            self.guard.arm_until_spoken(where, summary, self.view)
            self.guard.start_countdown()
        else:
            self.announce_next()
        self.seat.sit(self.feed.add, self.feed.heard)
        self._notify_change()

    def suspend(self) -> None:
        self.feed.pacer.pause()
        for collaborator in self.collaborators:
            collaborator.suspend()

    def resume(self) -> None:
        self.feed.pacer.resume()
        for collaborator in self.collaborators:
            collaborator.resume()

    def detach(self) -> None:
        """Stops taking events from the seat, and drops those not yet announced."""
        self.seat.leave()
        self.feed.pacer.clear()

    def close(self) -> None:
        self.detach()
        for collaborator in self.collaborators:
            collaborator.close()

    def press(self, key: str) -> None:
        for collaborator in self.collaborators if len(key) == 1 else ():
            collaborator.on_stray_key()

    def after_key(self) -> None:
        self._notify_change()
        self.feed.pacer.pump()

    def where_am_i(self) -> Announcement:
        where = status_summary(
            self.words, self.view, self.cursor_card, self.hand.marks, self.turn_status()
        )
        if task := self.task():
            speech = join_sentences(task.speech, where.speech)
            where = Announcement(speech, task.braille_text, describes_focus=where.describes_focus)
        return self._as_prompt(where)

    def what_to_do(self) -> Announcement:
        return self.task() or what_to_do(self.words, self.view, self.hand.marks, self.turn_status())

    def news(self, caption: str) -> str:
        more = (each.caption() for each in self.collaborators)
        return join_sentences(caption, *(each for each in more if each not in caption))

    def panel(self) -> None:
        return None

    def offers(self, name: str) -> bool:
        """Returns whether the handler with this name is of use at this table."""
        command = COMMANDS_BY_NAME.get(name)
        is_handled = name in self._handlers or bool(command and command.scope is Scope.ANYWHERE)
        return is_handled and not any(each.withholds(name) for each in self.collaborators)

    def tap(self, target: str) -> None:
        self.is_sheet_asked_for = False
        self.pointer.tap(target)

    def takes_double_tap(self, target: str) -> bool:
        return target == f"card:{self.pointer.selected_card}"

    def focus(self, target: str) -> None:
        self.pointer.focus(target)

    def select(self, target: str) -> None:
        self.pointer.click(target)

    def second_click_command(self, target: str) -> str | None:
        return self.pointer.second_click_command(target)

    def task(self) -> Announcement | None:
        """Returns what a lesson, a puzzle or the like asks of the player, if anything."""
        return _first(each.task() for each in self.collaborators)

    def turn_status(self) -> str:
        """Returns whose turn it is, and anything else that the game is waiting for."""
        is_stepping = self.next_event and self.context.preferences.pace == "step"
        return join_sentences(
            answers.turn(self.words, self.view).speech,
            self.words.say("step-hint") if is_stepping else "",
            *(each.delay_reason() for each in self.collaborators),
        )

    def note_help(self) -> None:
        """Records that the player had help with this move, unless they have no real choice."""
        if not (self.can_move and no_choice_reason(self.view)):
            self.helped_moves |= {move_id(self.view)}

    def answer(self, query: Callable[..., Announcement], *more: object) -> None:
        """Says `query(words, view, *more)`, and then repeats a prompt to move that it cut off."""
        self._say(query(self.words, self.view, *more), keeps_prompt=True)

    def refuse(self, *messages: str, reason: str = "") -> None:
        """Says the messages with these IDs and then `reason`, with the cue for a refusal."""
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

    def objection(self) -> Announcement | None:
        """Returns the reason why the card under the cursor cannot be played or marked, if any."""
        view, card = self.view, self.cursor_card
        if not card:
            return None
        reason = None if view.must_pass else view.forbidden_cards().get(card)
        illegal = card_selection.illegal_card_reason(self.words, view, reason) if reason else None
        return _first(each.objection(card, illegal) for each in self.collaborators) or illegal

    def move(self, cards: Iterable[Card]) -> None:
        """Plays or passes these cards. The announcement of the move comes without delay."""
        decision = Decision(self.view, tuple(sorted(cards)))
        self.is_sheet_asked_for = False
        self.announce_next()
        self.seat.move(decision)

    def skip_round(self) -> None:
        """Plays the rest of the round out in silence, up to its score."""
        self.feed.pacer.is_skipping = True
        if self.view.legal_cards:
            self._play_any_card()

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
        self.pointer.deselect()

    def _open_menu(self) -> None:
        card, is_over = self.cursor_card, self.view.over
        open_command_menu(self.context, self, self.menu, card, self.offers, is_over=is_over)

    def _play_any_card(self) -> None:
        self.seat.move(Decision(self.view, self.view.legal_cards[:1]))

    def _notify_change(self) -> None:
        for collaborator in self.collaborators:
            collaborator.on_change()

    def _on_release(self, event: Event | None) -> None:
        if event:
            self._announce(event)
            for collaborator in self.collaborators:
                collaborator.on_event(event)
        self._notify_change()

    def _announce(self, event: Event) -> None:
        view, card_before = self.view, self.cursor_card
        self.hand.on_event(event, self.words, view)
        announcement = game_events.announcement(self.words, event, view, self.cursor_card)
        for collaborator in () if self.is_skipping else self.collaborators:
            if not (reworded := collaborator.reword(event, announcement)):
                return
            announcement = reworded
        if cursor_moved := self.cursor_card not in (None, card_before):
            self.guard.arm_until_spoken(
                announcement, announcement, view, had_chosen=card_before is not None
            )
        elif not self.pointer.has_tapped_card:
            # A page's focus stays where it is, so its reader will not say what Enter would play.
            announcement = replace(announcement, describes_focus="")
        if not self.is_skipping:
            self._narrate(event, announcement, cursor_moved=cursor_moved)
        elif view.legal_cards:
            self._play_any_card()
        else:
            self.context.speaker.history.add(announcement, Topic.GAME)

    def _narrate(self, event: Event, announcement: Announcement, *, cursor_moved: bool) -> None:
        preferences = self.context.preferences
        steps_by_trick = preferences.pace == "step" and preferences.whole_tricks
        is_mid_trick = isinstance(event, CardPlayed | HeartsBroken)
        self.feed.pacer.continues_step = steps_by_trick and is_mid_trick
        is_transient = steps_by_trick and isinstance(event, CardPlayed)
        line = Line(
            self._as_prompt(announcement)
            if isinstance(event, TurnStarted | RoundStarted)
            else announcement,
            LineKind.TRANSIENT_EVENT if is_transient else LineKind.EVENT,
            on_start=self.guard.start_countdown if cursor_moved else lambda: None,
            is_result=isinstance(event, RoundScored | GameOver),
            is_quotable=self._has_only_default_names(),
        )
        self.context.speaker.narrate(line)

    def _as_prompt(self, announcement: Announcement) -> Announcement:
        """Adds the short reminder that is said if a key cuts off this prompt to move."""
        return replace(
            announcement, reminder=game_events.reminder(self.words, self.view, self.cursor_card)
        )

    def _has_only_default_names(self) -> bool:
        """Returns whether nobody typed a name here, so that a problem report may quote the game."""
        words = self.words
        defaults = opponent_names(words.language, self.view.rules.players)
        return not (self.is_shared or words.own_name) and tuple(words.others) == defaults


def _first(announcements: Iterable[Announcement | None]) -> Announcement | None:
    return next(filter(None, announcements), None)
