"""The table among friends: the same keys, but others may be awaited, and nothing is undone."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from copas.coach.review import Decision
from copas.narration import answers, picture
from copas.narration.announcement import Announcement, sentences
from copas.rules.events import Event, TurnStarted
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import next_to_play
from copas.settings.commands import Command
from copas.ui.friends.chat import Chatter
from copas.ui.friends.presence import Company
from copas.ui.friends.remote_seat import RemoteSeat
from copas.ui.table.coach import CoachedTable

_COACH = ("hint", "unseen", "all-unseen", "voids")


class Circumstances(Protocol):
    is_connected: bool
    why_cut: str  # A message.
    company: Company
    chatter: Chatter


class SharedTable(CoachedTable):
    is_shared, _skipping = True, "skipping-with-friends"
    seat: RemoteSeat
    visit: Circumstances

    @property
    def awaited(self) -> list[int]:
        seat = next_to_play(self.view)
        return list(self.view.yet_to_pass) or ([] if seat is None else [seat])

    @property
    def _is_coached(self) -> bool:
        return self.visit.company.state.setup.coach

    @property
    def _is_retelling(self) -> bool:
        return self.heard < self.seat.retold_until

    def start_by_retelling(self) -> None:
        words, number = self.words, self.view.round_number
        names = words.language.join(words.others)
        opening = words.say("resumed", round=number, names=names) if self.heard else ""
        hint = words.say("step-hint") if self._preferences.pace == "step" else ""
        self.join(Announcement(sentences(opening, words.say("missed-some"), hint)))

    def run(self, command: Command, key: str) -> None:
        passes = command.name == "pass" and len(self._hand.marks) == CARDS_PASSED
        moves = (passes or command.name in ("play", "skip")) and not self.view.over
        if command.name == "turn":
            turn = answers.turn(self.words, self.view).speech
            self._speaker.say(Announcement(sentences(turn, self._absences())))
        elif self._is_retelling and command.name in ("play", "pass", "skip", "hint"):
            self._refuse(self.words.say("still-retelling"))
        elif moves and not (self.visit.is_connected and self.seat.is_taken):
            self._refuse(sentences(self.words.say("not-yet"), self.words.say(self.visit.why_cut)))
        else:
            super().run(command, key)

    def picture(self, announcement: str) -> picture.Picture:
        # An announcement is soon replaced, and a sighted player may have no voice on.
        chat = self.visit.chatter.latest
        return super().picture(
            announcement if chat == announcement else sentences(announcement, chat)
        )

    def _commands(self) -> dict[str, Callable[[], None]]:
        commands = super()._commands() | {"undo": partial(self._refuse_with, "no-undo-here")}
        barred = () if self._is_coached else _COACH
        return commands | dict.fromkeys(barred, partial(self._refuse_with, "no-coach-here"))

    def _is_silent(self, event: Event) -> bool:
        """A turn that a computer has taken is not announced as the player's."""
        if isinstance(event, TurnStarted) and self._is_retelling:
            retold = self.seat.events[self.heard : self.seat.retold_until]
            return super()._is_silent(event) or any(event is each for each in retold)
        return super()._is_silent(event)

    def _refuse_with(self, message: str) -> None:
        self._refuse(self.words.say(message))

    def _next_announcement(self) -> None:
        if self._is_retelling:
            self.pacer.ask_for_next()
            return
        if not (self.pacer.next_event or self.view.over or self.view.turn == self.view.seat):
            self._speaker.say(self._waiting())  # Someone else may take a while to bring it.
        super()._next_announcement()

    def _waiting(self) -> Announcement:
        return Announcement(sentences(super()._waiting().speech, self._absences()))

    def _absences(self) -> str:
        words, state = self.words, self.visit.company.state
        if not self.visit.is_connected:
            return words.say(self.visit.why_cut)
        if self.seat.unconfirmed:
            return words.say("move-unconfirmed")
        members = [state.member(self.seat.match.chairs[seat].person) for seat in self.awaited]
        return self.visit.company.absences(filter(None, members))

    def _announce(self, beat: list[Event]) -> None:
        if (cards := self.seat.cards_moved(beat[0])) and not self._is_retelling:
            self.seat.decisions[self.view.round_number].append(Decision(self.view, cards))
            self.visit.chatter.latest = ""
        super()._announce(beat)
