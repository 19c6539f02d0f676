"""The table as one seat hears it. Its view moves on only as events are announced."""

from collections.abc import Callable, Sequence

from copas.narration import answers, handling, news, past, picture
from copas.narration.announcement import Announcement, sentences
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.scoring import is_settled
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View
from copas.settings.commands import Command, Scope
from copas.settings.preferences import Preferences
from copas.table.seat import Seat
from copas.ui.core.menu import Item
from copas.ui.core.ports import Scheduler
from copas.ui.core.speaker import Speaker
from copas.ui.table.hand import HAND_COMMANDS, Hand
from copas.ui.table.pacer import Pacer
from copas.ui.table.resume import ResumeState

# In double presses: how long a player takes to hear that the card they chose is not the one.
_SURPRISE = 2.5
_QUERIES: dict[str, Callable[[Words, View], Announcement]] = {
    "table": answers.table,
    "scores": answers.scores,
    "turn": answers.turn,
    "hand": answers.hand,
    "last-trick": answers.last_trick,
}


class TableScreen:
    is_shared, _skipping = False, "skipping"

    def __init__(
        self,
        seat: Seat,
        recalled: ResumeState,
        others: Sequence[str],
        *,
        speaker: Speaker,
        scheduler: Scheduler,
        preferences: Preferences,
        double_press: float,
    ) -> None:
        self._seat, self.view, self._others = seat, recalled.view, others
        self._recalled, self.heard = recalled, recalled.heard
        self.on_progress: Callable[[], None] = lambda: None  # Something worth saving may differ.
        self.on_round_scored: Callable[[], None] = lambda: None
        self.own_items: Sequence[Item] = ()  # For its menu, if it is not the game in progress.
        self.after_game: Item | None = None  # Instead of New game.
        self.ways_out: Sequence[Item] = ()  # Instead of Main menu and Quit.
        self._speaker, self._scheduler, self._preferences = speaker, scheduler, preferences
        self._double_press, self._surprise = double_press, _SURPRISE * double_press
        self._unheard: tuple[Announcement, float] | None = None
        self.rounds = recalled.rounds
        self._hand = Hand(recalled.marks, recalled.cursor)
        self.pacer = Pacer(scheduler, speaker, preferences, self._is_silent, self._announce)

    @property
    def place(self) -> Scope:
        return Scope.PASSING if self.view.must_pass else Scope.PLAYING

    @property
    def words(self) -> Words:
        return self._preferences.words(self._others, self.view.seat)

    @property
    def hand_state(self) -> tuple[tuple[Card, ...], Card | None]:
        return tuple(sorted(self._hand.marks)), self._hand.position

    @property
    def card_under_cursor(self) -> str:
        card = self._hand.card(self.view)
        return self.words.card(card) if card else ""

    def start(self) -> None:
        self._speaker.history.release()
        if self.heard:
            for earlier in self._recalled.history:
                self._speaker.history.add(earlier.speech, earlier.braille)
            where = self.where()
            self._speaker.say(told := answers.resumed(self.words, self.view, where))
            self._unheard = where, self._scheduler.now() + self._time_to_notice(told, None)
        else:
            self.pacer.ask_for_next()
        self._seat.sit(self.pacer.add)

    def join(self, opening: Announcement) -> None:
        """Starts in mid-round, with words of the caller's."""
        self._speaker.history.release()
        self._speaker.report(opening)
        self._unheard = self.where(), self._scheduler.now() + self._surprise
        self._seat.sit(self.pacer.add)

    def leave(self) -> None:
        self._seat.leave()
        self.pause(True)

    def pause(self, paused: bool) -> None:
        self.pacer.pause(paused)

    def run(self, command: Command, key: str) -> None:
        name, words, view = command.name, self.words, self.view
        if name in _QUERIES:
            self._speaker.say(_QUERIES[name](words, view))
        elif name == "points":
            self._speaker.say(answers.points(words, view, self.rounds[-1] if self.rounds else None))
        elif name == "score-sheet":
            self._speaker.say(Announcement(sentences(*past.score_sheet(words, self.rounds))))
        elif name == "round":
            self._speaker.say(answers.round_so_far(words, view, self._hand.marks))
        elif name == "table-card":
            self._speaker.say(
                answers.table_card(words, view, self._preferences.keys.keys(command).index(key))
            )
        elif name in HAND_COMMANDS:
            self._unheard = None
            self._speaker.say(self._hand.move(name, words, view))
        else:
            self._commands()[name]()
        self.on_progress()

    def on_unbound_key(self) -> None:
        """Silence, so that a stray key does not cut the game's news off."""

    def where(self) -> Announcement:
        words, view = self.words, self.view
        if view.over:
            return Announcement(news.game_over(words, view).speech)
        if view.must_pass:
            marks = handling.marks_so_far(words, view, self._hand.marks)
            ready = len(self._hand.marks) == CARDS_PASSED
            instruction = "" if ready else news.pass_instruction(words, view)
            parts = [Announcement(sentences(instruction, marks.speech), marks.braille)]
        else:
            parts = [answers.table(words, view)] if view.trick else []
            parts.append(self._waiting())
        card = self._hand.told(words, view)
        speech = sentences(*(part.speech for part in parts), card.speech if card else "")
        if card and not view.trick:
            return Announcement(speech, f"{card.braille}; {parts[0].braille or parts[0].speech}")
        return Announcement(speech, (card or parts[0]).braille)

    def picture(self, announcement: str) -> picture.Picture:
        words, view, hand = self.words, self.view, self._hand
        return picture.Picture(
            announcement,
            picture.table_line(words, view),
            picture.hand_line(words, view, hand.card(view), hand.marks),
        )

    def _commands(self) -> dict[str, Callable[[], None]]:
        return {
            "play": self._play,
            "mark": self._mark,
            "pass": self._mark_or_pass,
            "next-announcement": self._next_announcement,
            "skip": self._skip,
        }

    def _objection(self, cards: Sequence[Card]) -> Announcement | None:
        """What to say instead of playing or marking cards that the rules allow."""
        return None

    def _is_silent(self, event: events.Event) -> bool:
        return news.is_silent(event, self.view.seat)

    def _announce(self, beat: list[events.Event]) -> None:
        for event in beat:
            self.view = self.view.after(event)
        self.heard += len(beat)
        if not self._is_silent(beat[0]):
            self._tell(beat[0], self.view)
        self.on_progress()
        if isinstance(beat[0], events.RoundScored):
            self.on_round_scored()

    def _tell(self, event: events.Event, view: View) -> None:
        chosen = self._hand.card(view)
        self._hand.follow(event, self.words, view)
        if isinstance(event, events.RoundScored):
            self.rounds.append(event)
            self.pacer.rushing = False
        told = news.announcement(self.words, event, view, self._hand.card(view))
        if self._hand.card(view) not in (None, chosen):
            self._unheard = told, self._scheduler.now() + self._time_to_notice(told, chosen)
        if not self.pacer.rushing:
            self._speaker.report(told)
        elif view.legal_cards:
            self._seat.play(view.legal_cards[0])
        else:
            self._speaker.history.add(told.speech, told.braille)

    def _time_to_notice(self, told: Announcement, chosen: Card | None) -> float:
        """For how long after the game moves the cursor a key cannot mean the new card."""
        if self.view.must_pass:
            # Space brought this deal, and the next Space was meant to bring more.
            return self._surprise if self._preferences.pace == "step" and self.rounds else 0.0
        if chosen or not self._double_press:
            return self._surprise
        return self._speaker.time_to_hear(len(told.speech), at_best=True)

    def _still_unheard(self) -> Announcement | None:
        if self._unheard and self._scheduler.now() < self._unheard[1]:
            return self._unheard[0]
        return None

    def _waiting(self) -> Announcement:
        """Whose turn it is and, if the game is waiting for a key, which."""
        words = self.words
        hint = words.say("step-hint") if self.pacer.waits_for_key else ""
        return Announcement(sentences(answers.turn(words, self.view).speech, hint))

    def _play(self) -> None:
        words, view, card = self.words, self.view, self._hand.card(self.view)
        if isinstance(self.pacer.next_event, events.TurnStarted):
            # A player who knows that they are next is told their card, and plays nothing yet.
            self.pacer.ask_for_next()
        elif view.turn != view.seat or card is None:
            self._refuse_out_of_turn()
        elif unheard := self._still_unheard():
            self._speaker.say(unheard)
        elif reason := view.forbidden_cards().get(card):
            self._refuse_barred(handling.why_barred(words, view, reason))
        elif objection := self._objection([card]):
            self._speaker.say(objection)
        else:
            self._expect_own_move()
            self._seat.play(card)

    def _mark(self) -> None:
        held_back = self._still_unheard() or self._objection_to_marking()
        self._speaker.say(held_back or self._hand.toggle_mark(self.words, self.view))

    def _objection_to_marking(self) -> Announcement | None:
        card = self._hand.card(self.view)
        return self._objection([card]) if card else None

    def _mark_or_pass(self) -> None:
        if len(self._hand.marks) == CARDS_PASSED:
            cards = sorted(self._hand.marks)
            self._expect_own_move()
            self._seat.pass_cards(cards)
        else:
            self._speaker.say(
                self._objection_to_marking() or self._hand.mark(self.words, self.view)
            )

    def _expect_own_move(self) -> None:
        self._speaker.history.release()
        self.pacer.ask_for_next()

    def _next_announcement(self) -> None:
        if self.view.over or self.view.turn == self.view.seat:
            self._speaker.say(self.where())
        else:
            self.pacer.ask_for_next()

    def _skip(self) -> None:
        view = self.view
        if len(view.tricks) == view.rules.hand_size:
            self._refuse(self._waiting().speech)
        elif not is_settled(view.rules, view.tricks):
            self._refuse(self.words.say("skip-refused"))
        else:
            self._speaker.say(Announcement(self.words.say(self._skipping)))
            self._speaker.history.release()
            self.pacer.rushing = True
            if view.legal_cards:
                self._seat.play(view.legal_cards[0])

    def _refuse_barred(self, why: Announcement) -> None:
        self._speaker.say(why)

    def _refuse_out_of_turn(self) -> None:
        say = self.words.say
        if self.view.over:
            self._refuse(sentences(say("game-is-over"), say("after-game")))
        else:
            self._refuse(sentences(say("not-yet"), self._waiting().speech))

    def _refuse(self, speech: str) -> None:
        self._speaker.say(handling.refusal(speech))
