"""Adapts the table screen to a network game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from copas.narration import answers
from copas.narration.announcement import Announcement, join_sentences
from copas.net.client.remote_seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.net.messages import Member
from copas.rules.events import CardPlayed, CardsPassed, Event
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View, next_to_play
from copas.settings.commands import handler_names
from copas.ui.core.screen import Handlers
from copas.ui.friends.people_menu import PeopleMenu
from copas.ui.friends.presence_announcer import may_seat_stand_in
from copas.ui.friends.seat_announcer import pending_questions
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

_MOVES = handler_names(lambda command: command.makes_move)
_COACHING = handler_names(lambda command: command.is_coaching)


def awaited_people(session: ClientSession, view: View) -> list[Member]:
    """Returns the people who are to move, the player included. Computers are left out."""
    chairs = session.seat.match.chairs if session.seat else []
    seats = view.yet_to_pass or [next_to_play(view)]
    members = (session.state.member(c.person) for seat, c in enumerate(chairs) if seat in seats)
    return [member for member in members if member]


@dataclass(eq=False, repr=False)
class OnlineMode(Collaborator):
    """Adds to the table screen what every network game needs.

    It adds the keys for chat and people, and says who or what the game is waiting for. It refuses
    undo, moves while disconnected, and hints unless the table allows them.
    """

    table: TableScreen
    seat: RemoteSeat
    people: PeopleMenu
    on_progress: Callable[[], None]

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        guarded = (name for name in (*_MOVES, *_COACHING) if name in earlier_handlers)
        return {
            **{name: partial(self._guard, name, earlier_handlers[name]) for name in guarded},
            **self.people.handlers(),
            "turn": self._say_turn,
            "undo": self._refuse_undo,
            "next-announcement": partial(
                self._next_announcement, earlier_handlers["next-announcement"]
            ),
        }

    def opening(self) -> Announcement | None:
        """Names only the round if the game ended in the player's absence, as the result follows."""
        table, words = self.table, self.table.words
        if not (self.seat.is_over and table.feed.heard) or table.view.over:
            return None
        hint = words.say("step-hint") if table.context.preferences.pace == "step" else ""
        number = words.say("round-started", round=table.view.round_number)
        return Announcement(join_sentences(number, hint))

    def delay_reason(self) -> str:
        if not self.people.session.is_connected:
            return self._why_disconnected()
        if self.seat.unconfirmed:
            return self.table.words.say("move-unconfirmed")
        return self.people.presence.absences(awaited_people(self.people.session, self.table.view))

    def caption(self) -> str:
        """Keeps the last chat in the window, for a sighted player who may have no voice on."""
        return self.people.chat.latest

    def withholds(self, name: str) -> bool:
        return name == "undo" or (name in _COACHING and not self.people.session.state.setup.coach)

    def actions(self) -> list[str]:
        """Offers the menu of people while someone there waits for the player's decision."""
        state = self.people.session.state
        is_absent = (e.is_player and not (e.present or e.stand_in) for e in state.people)
        needs_stand_in = any(is_absent) and may_seat_stand_in(state)
        return ["people"] if needs_stand_in or pending_questions(state) else []

    def seat_notes(self) -> dict[int, str]:
        state, language = self.people.session.state, self.table.context.language
        members = (state.member(chair.person) for chair in self.seat.match.chairs)
        return {
            seat: language("is-absent" if member and not member.stand_in else "window-computer")
            for seat, member in enumerate(members)
            if not (member and member.present)
        }

    def on_event(self, event: Event) -> None:
        is_own_move = isinstance(event, CardPlayed | CardsPassed) and event.seat == self.seat.number
        if is_own_move and self.seat.unconfirmed:
            self.people.chat.latest = ""

    def on_change(self) -> None:
        self.on_progress()

    def _why_disconnected(self) -> str:
        is_hostless = self.people.session.disconnect_reason == "host-left"
        message = "waiting-for-host" if is_hostless else "reconnecting"
        return self.table.words.say(message, host=self.people.presence.host)

    def _guard(self, name: str, handler: Callable[[], None]) -> None:
        table, session = self.table, self.people.session
        only_marks = name == "pass" and len(table.hand.marks) < CARDS_PASSED
        moves = name in _MOVES and not (only_marks or table.view.over)
        if moves and not (session.is_connected and self.seat.has_listener):
            table.refuse("not-yet", reason=self._why_disconnected())
        elif name in _COACHING and not session.state.setup.coach:
            table.refuse("no-coach-here")
        else:
            handler()

    def _refuse_undo(self) -> None:
        is_alone = len(self.people.session.state.people) == 1
        self.table.refuse("no-undo-on-server" if is_alone else "no-undo-here")

    def _say_turn(self) -> None:
        turn = answers.turn(self.table.words, self.table.view).speech
        say, pending = self.table.words.say, pending_questions(self.people.session.state).values()
        asks = (say(message, name=name) for message, name in pending)
        self.table.context.speaker.say(
            Announcement(join_sentences(turn, self.delay_reason(), *asks))
        )

    def _next_announcement(self, handler: Callable[[], None]) -> None:
        table, view = self.table, self.table.view
        if not (table.next_event or view.over or view.turn == view.seat):
            # Someone else may take a while to bring the next announcement.
            table.context.speaker.say(Announcement(table.turn_status()))
        handler()
