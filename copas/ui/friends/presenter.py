"""Tells the player what happens in a session, and opens the screens that it calls for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net import messages
from copas.net.client.connection import Connection
from copas.net.client.seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.net.invitation import Invitation
from copas.net.messages import VERSION, Hello, State
from copas.net.tickets import Tickets
from copas.rules.events import Event
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.core.scheduler import Timer
from copas.ui.friends.addresses import with_address
from copas.ui.friends.arrival import Arrival
from copas.ui.friends.chat import Chat
from copas.ui.friends.lobby import Lobby
from copas.ui.friends.online import awaited_people
from copas.ui.friends.people import People
from copas.ui.friends.presence import Presence, interject
from copas.ui.friends.seat_news import SeatNews
from copas.ui.friends.setups import own_setup
from copas.ui.friends.shared_game import SharedGame
from copas.ui.friends.sharing import Sharing
from copas.ui.friends.word_sharing import WordSharing
from copas.ui.menus.review import Reviewer

SAY_CUT_AFTER = 1.0  # Most cuts mend sooner, and are not worth a word.
_PLAIN_CUTS = (
    "cut",
    "unreachable",
    "no-tls",
    "nothing-listens",
    "unknown-host",
    "no-host",
    "no-relay",
)
_SEAT_LOST = ("removed", "table-closed", "no-such-table")


class SessionPresenter:
    """A session's observer. `on_failure` gets the words for why the table could not be joined."""

    def __init__(
        self,
        context: Context,
        tickets: Tickets,
        arrival: Arrival,
        reviewer: Reviewer,
        on_failure: Callable[[Announcement], None],
    ) -> None:
        self.ticket = ticket = arrival.ticket
        self._context = context
        self._tickets = tickets
        self._arrival = arrival
        self._on_failure = on_failure
        self.is_held = False  # Whether whoever is in charge was asked to let the player in.
        self._told_of_cut: set[str] = set()
        self._cut_timer = Timer(context.scheduler)
        self._connection = Connection(ticket.parsed_address, arrival.dial, context.scheduler.post)
        hello = Hello(VERSION, ticket.token, ticket.name, own_setup(context.preferences))
        self.session = session = ClientSession(hello, self._connection, self)
        save = partial(tickets.save, ticket)
        self._presence = Presence(context, session)
        self._seat_news = SeatNews(context, session)
        self._chat = Chat(context, session, ticket, save)
        where = ticket.parsed_address
        self._sharing = (
            WordSharing(context, where, arrival.renew_words)
            if isinstance(where, Invitation)
            else Sharing(context, where, arrival.networks)
        )
        people = People(context, session, self._presence, self._chat)
        self._lobby = Lobby(people, self._sharing, arrival.hosting is not None, self._leave)
        self.game = SharedGame(self._lobby, reviewer, ticket, save)

    @property
    def is_hosting_others(self) -> bool:
        """Whether the table runs on this computer, and anyone else has a place at it."""
        session = self.session
        return bool(self._arrival.hosting) and session.has_joined and len(session.state.people) > 1

    def ask_to_quit(self, quit_copas: Callable[[], None]) -> None:
        self._lobby.ask_host(MenuItem("menu-quit-copas", quit_copas))

    def close(self) -> None:
        """In mid-game, the seat is kept."""
        session = self.session
        self.game.hear_the_end()
        if not (session.is_over or session.holds_seat or self._arrival.hosting):
            session.give_up_seat()
        session.close()
        self._wind_up()

    def wait(self) -> None:
        """For what was being sent and saved at the end."""
        self._connection.wait()
        if self._arrival.hosting:
            self._arrival.hosting.wait()

    def holds_back(self, key: str, has_more: bool) -> bool:
        """Whether a piped key should wait. Amid others, Enter waits for the player's turn."""
        session, table, screen = self.session, self.game.table, self._context.stack.top
        if not session.has_joined or self.game.is_preparing or session.awaits_answer:
            return True
        is_scripted = key == "enter" and has_more
        if screen is self._lobby:
            return is_scripted and self._lobby.index == 0 and not session.state.is_mine
        if not table or screen is not table or table.view.over or table.feed.pacer.next_event:
            return False
        if not session.holds_seat:
            return False
        if not session.is_connected:
            return is_scripted
        people = awaited_people(session, table.view)
        is_own_turn = any(each.id == session.state.you for each in people)
        return not is_own_turn and (is_scripted or all(each.stand_in for each in people))

    def on_state(self, before: State | None) -> None:
        state = self.session.state
        was_playing = self.session.is_playing if before else self.ticket.unfinished
        is_lost = was_playing and not state.match
        has_lost_seat = is_lost and (not before or before.own.plays)
        is_latecomer = not before and state.match is not None and not state.own.plays
        self._cut_timer.cancel()
        if self._told_of_cut:
            self._told_of_cut.clear()
            self._context.interject("reconnected", Cue.ARRIVAL)
        if not is_lost:
            self._presence.update(before)
        if not before:
            if state.own.name != self.ticket.name and (is_latecomer or not state.match):
                self._context.interject("name-in-use", name=state.own.name)
            self._tickets.mark_used(self.ticket)
        if is_lost:
            self.game.forget()
            self._context.interject("game-lost" if has_lost_seat else "missed-end")
        if is_lost or not (before or state.match):
            self._welcome()
        elif is_latecomer:
            interject(self._context, self._presence.introduction(), Cue.ARRIVAL)
        self._seat_news.update(before)
        self.game.rename_players()

    def on_seat(self, seat: RemoteSeat, *, is_same_game: bool) -> None:
        self.game.take_up(seat, is_same_game=is_same_game)
        if not (self.game.table or self.game.is_preparing):  # Its end has been heard already.
            self._welcome()

    def on_events(self, events: Sequence[Event]) -> None:
        self.game.follow(events)

    def on_move_overtaken(self) -> None:
        self.game.sit_again()

    def on_news(self, news: messages.Notice) -> None:
        match news:
            case messages.Chat():
                self._chat.hear(news)
            case messages.Knock(name):
                self._context.interject("turned-away", name=name)
            case messages.Hold():
                self.is_held = True
                self._context.report("held-at-door")
            case messages.Refused(reason=reason):
                interject(self._context, self._explained(reason), Cue.REFUSAL)

    def on_cut(self, reason: str, *, was_connected: bool) -> None:
        lost = self._context.language.announce("connection-lost")
        if reason not in _PLAIN_CUTS:
            if not was_connected:  # The cut comes before why a new try failed.
                self._tell_cut(lost)
            self._tell_cut(self._explained(reason))
        elif was_connected:
            self._cut_timer.start(SAY_CUT_AFTER, partial(self._tell_cut, lost))

    def on_end(self, reason: str) -> None:
        self.game.hear_the_end()
        self._wind_up()
        if reason in _SEAT_LOST:
            self.game.forget()
        # After a cut, the server may have given this token a place all the same.
        if not self.ticket.used and reason not in _PLAIN_CUTS:
            self._tickets.forget(self.ticket)
        if self.session.has_joined:
            self._context.speaker.report(replace(self._explained(reason), cue=Cue.DEPARTURE))
            self._chat.tell_unsent()
            self._context.routes.main_menu()
        else:
            self._on_failure(self._explained(reason))

    def _leave(self, *, for_good: bool) -> None:
        is_cut = not self.session.is_connected
        is_untold = for_good and is_cut and self.session.holds_seat
        if for_good:
            self.game.hear_the_end()
            self.session.give_up_seat()
            self._wind_up()
            self.game.forget()
        else:
            self.close()
        self._context.say("table-left-untold" if is_untold else "table-left")
        if is_cut:
            self._chat.tell_unsent()
        self._context.routes.main_menu()

    def _wind_up(self) -> None:
        self._cut_timer.cancel()
        self.game.stop()
        self._presence.close()
        if self._arrival.hosting:
            self._arrival.hosting.stop()

    def _welcome(self) -> None:
        context, is_proposed = self._context, self._arrival.is_proposed
        if is_proposed:
            interject(context, self._sharing.invitation(), Cue.ARRIVAL)
        interject(context, self._presence.introduction(), None if is_proposed else Cue.ARRIVAL)
        self._lobby.show()

    def _tell_cut(self, told: Announcement) -> None:
        if told.speech not in self._told_of_cut:
            self._told_of_cut.add(told.speech)
            interject(self._context, told, Cue.DEPARTURE)

    def _explained(self, reason: str) -> Announcement:
        context, message = self._context, f"net-{reason}"
        if reason == "no-such-table" and self._arrival.is_proposed:
            message = "address-no-name"
        elif not context.language.has(message):
            message = "net-unknown"
        server = self.ticket.parsed_address.server or context.language("friends-table")
        host = self._presence.host
        return with_address(context, server, lambda say, text: say(message, server=text, host=host))
