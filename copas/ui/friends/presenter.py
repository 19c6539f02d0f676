"""One stay at a shared table, from the first try at connecting until the player leaves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from copas.narration.announcement import Announcement, Cue
from copas.net import messages
from copas.net.following import Progress
from copas.net.hosting import Hosting, Network
from copas.net.link import Link
from copas.net.messages import VERSION, Hello, News, Request, State
from copas.net.tickets import Ticket, Tickets
from copas.settings.commands import Command
from copas.ui.friends.chat import Chatter
from copas.ui.friends.entry import Surroundings
from copas.ui.friends.lobby import Lobby, WaitingRoom
from copas.ui.friends.presence import Company
from copas.ui.friends.setups import own_setup
from copas.ui.friends.shared_game import Playing
from copas.ui.friends.sharing import Sharing

SAY_CUT_AFTER = 1.0  # Most cuts mend sooner, and are not worth a word.
_MOVE_REFUSALS = ("stale-move", "out-of-turn", "illegal-move", "game-too-long")
_PLAIN_CUTS = ("cut", "unreachable", "no-tls", "nothing-listens", "unknown-host")
_SEAT_LOST = ("removed", "begun", "table-closed", "no-such-table")


class Arrival(NamedTuple):
    ticket: Ticket
    is_proposed: bool  # The game made the name up, so the player has yet to hear it.
    hosting: Hosting | None = None
    networks: Sequence[Network] = ()


class Visit:
    """`on_failure` gets the words for why the table could not be joined."""

    company: Company  # This and the next two exist once the table has answered.
    chatter: Chatter
    lobby: Lobby

    def __init__(
        self,
        around: Surroundings,
        tickets: Tickets,
        arrival: Arrival,
        on_failure: Callable[[str], None],
    ) -> None:
        self._around, self._navigation, self._tickets = around, around.navigation, tickets
        self._arrival, self.ticket, self._on_failure = arrival, arrival.ticket, on_failure
        self.has_arrived = self.has_ended = self.is_connected = False
        self.is_hosting = arrival.hosting is not None
        self._is_asking, self.why_cut = False, "reconnecting"
        self._told_of_cut: set[str] = set()
        self._cancel_cut: Callable[[], None] = lambda: None
        self.playing = Playing(
            around,
            self,
            self.ticket,
            self._send,
            save=self.save,
            furnish=lambda table: self.lobby.furnish(table),
        )
        setup = own_setup(self._navigation.preferences)
        hello = Hello(VERSION, self.ticket.token, self.ticket.name, setup)
        self._link = Link(self.ticket.place, hello, self, around.scheduler.post)

    def run(self, command: Command) -> None:
        {"chat": self.chatter.open, "people": self.lobby.open_people}[command.name]()

    def save(self) -> None:
        self._tickets.save(self.ticket)

    def ask(self, request: Request) -> bool:
        """Sends it, or says why it cannot be sent."""
        self._is_asking = self._send(request)
        if not self._is_asking:
            self._navigation.say("not-done-while-cut", Cue.REFUSAL)
        return self._is_asking

    def quit(self) -> None:
        """In mid-game, the seat is kept."""
        if self.has_ended:
            return
        if not (self.playing.is_on or self.is_hosting):
            self._send(messages.Leave())
        self._end()

    def step_out(self) -> None:
        self.quit()
        self._navigation.say("table-left")
        self._around.show_main_menu()

    def give_up(self) -> None:
        if not self.playing.is_on or self.ask(messages.Leave()):
            self._forget_game()
            self.step_out()

    def wait(self) -> None:
        """For what was being sent and saved when the visit ended."""
        self._link.wait()
        if self._arrival.hosting:
            self._arrival.hosting.wait()

    def holds_back(self, key: str, *, has_more: bool) -> bool:
        """Whether a piped key should wait. Amid others, Enter waits for the player's turn."""
        seat, table, screen = self.playing.seat, self.playing.table, self._navigation.screens[-1]
        is_unanswered = self._is_asking or (seat is not None and seat.unconfirmed is not None)
        if (
            not self.has_arrived
            or self.playing.is_preparing
            or (is_unanswered and self.is_connected)
        ):
            return True
        is_scripted = key == "enter" and has_more
        if isinstance(screen, WaitingRoom):
            return is_scripted and screen.is_at_start and not self.company.state.is_mine
        if not table or screen is not table or table.view.over or table.pacer.next_event:
            return False
        if not self.is_connected:
            return is_scripted
        people = [
            self.company.state.member(table.seat.match.chairs[s].person) for s in table.awaited
        ]
        if table.view.seat in table.awaited:
            return False
        return is_scripted or all(not person or person.stand_in for person in people)

    def on_news(self, news: News, progress: Progress | None) -> None:
        self._is_asking = False
        match news:
            case State():
                self._restate(news, progress)
            case messages.Events() if progress and self.playing.seat:
                self.playing.follow(self.playing.seat.match, self.playing.seat.number, progress)
            case messages.Chat():
                self.chatter.hear(news)
                self.save()
            case messages.Knock(name):
                self._interject("turned-away", name=name)
            case messages.Refused(reason=reason, line=line):
                self.chatter.refused(line or "")
                self._navigation.speaker.interject(self._explained(reason), Cue.REFUSAL)
                if reason in _MOVE_REFUSALS:
                    self.playing.sit_again()

    def on_cut(self, reason: str) -> None:
        if self.is_connected:
            self.why_cut = "waiting-for-host" if reason == "host-left" else "reconnecting"
        if reason not in _PLAIN_CUTS:
            self._tell_cut(self._explained(reason))
        elif self.is_connected:
            lost = self._navigation.preferences.language("connection-lost")
            self._cancel_cut = self._around.scheduler.later(
                SAY_CUT_AFTER, partial(self._tell_cut, lost)
            )
        self.is_connected = self._is_asking = False

    def on_end(self, reason: str) -> None:
        if (table := self.playing.table) and table.seat.is_over:
            table.pacer.drain()  # The host may have heard the end sooner, and gone.
        self._end()
        if reason in _SEAT_LOST:
            self._forget_game()
        # After a cut, the server may have given this token a place all the same.
        if not self.ticket.used and reason not in _PLAIN_CUTS:
            self._tickets.forget(self.ticket)
        if self.has_arrived:
            self._navigation.speaker.report(
                Announcement(self._explained(reason), cue=Cue.DEPARTURE)
            )
            self._around.show_main_menu()
        else:
            self._on_failure(self._explained(reason))

    def _restate(self, state: State, progress: Progress | None) -> None:
        is_first, was_cut = not self.has_arrived, not self.is_connected
        self.has_arrived = self.is_connected = True
        is_lost = not state.match and (self.playing.is_on or (is_first and self.ticket.unfinished))
        self._cancel_cut()
        if is_first:
            self._meet(state)
        else:
            if self._told_of_cut:
                self._told_of_cut.clear()
                self._interject("reconnected", Cue.ARRIVAL)
            self.company.update(state, quietly=is_lost)
        if state.match and progress:
            self.playing.follow(state.match, state.match.seat_of(state.you) or 0, progress)
        if is_lost:
            self.playing.stop()
            self._forget_game()
            self._interject("game-lost")
            self._welcome()
        elif is_first and not (self.playing.table or self.playing.is_preparing):
            self._welcome()
        if was_cut:
            self.chatter.send_again()
            if self.playing.seat:
                self.playing.seat.send_again()

    def _meet(self, state: State) -> None:
        navigation, scheduler = self._navigation, self._around.scheduler
        self.company = Company(navigation, scheduler, state, lambda: self.playing.is_on)
        self.chatter = Chatter(navigation, self.company, self.ticket, self._send)
        self._sharing = Sharing(navigation, self.ticket.place, self._arrival.networks)
        self.lobby = Lobby(self._around, self, self._sharing)
        own = state.member(state.you)
        if own and own.name != self.ticket.name and not state.match:
            self._interject("name-in-use", name=own.name)
        self._tickets.mark_used(self.ticket)

    def _welcome(self) -> None:
        speaker = self._navigation.speaker
        if self._arrival.is_proposed:
            speaker.interject(self._sharing.invitation(), Cue.ARRIVAL)
        speaker.interject(
            self.company.introduction(), None if self._arrival.is_proposed else Cue.ARRIVAL
        )
        self.lobby.show()

    def _send(self, request: Request) -> bool:
        if self.is_connected:
            self._link.send(request)
        return self.is_connected

    def _end(self) -> None:
        self.has_ended, self.is_connected = True, False
        self._cancel_cut()
        self._link.close()
        self.playing.stop()
        if self.has_arrived:
            self.company.close()
        if self._arrival.hosting:
            self._arrival.hosting.stop()

    def _forget_game(self) -> None:
        if self.ticket.unfinished:
            self.ticket.unfinished = False
            self.save()

    def _tell_cut(self, text: str) -> None:
        if text not in self._told_of_cut:
            self._told_of_cut.add(text)
            self._navigation.speaker.interject(text, Cue.DEPARTURE)

    def _explained(self, reason: str) -> str:
        say, message = self._navigation.preferences.language, f"net-{reason}"
        if reason == "no-such-table" and self._arrival.is_proposed:
            return say("address-no-name")
        return say(message if say.has(message) else "net-unknown", server=self.ticket.place.server)

    def _interject(self, message: str, cue: Cue | None = None, /, **values: str) -> None:
        self._navigation.speaker.interject(
            self._navigation.preferences.language(message, **values), cue
        )
