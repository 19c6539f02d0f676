"""Tells the player what happens in a session, and opens the screens that it calls for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net import messages
from copas.net.client.remote_seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.net.invitation import Invitation
from copas.net.messages import VERSION, Hello, State
from copas.net.saved_seats import SavedSeat
from copas.rules.events import Event
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.friends import piped_keys
from copas.ui.friends.announcing import interject
from copas.ui.friends.chat import ChatController
from copas.ui.friends.connection_announcer import ORDINARY_DISCONNECTS, ConnectionAnnouncer
from copas.ui.friends.connection_plan import ConnectionPlan
from copas.ui.friends.hosted_link_invite import HostedLinkInvite
from copas.ui.friends.link_invite import LinkInvite
from copas.ui.friends.people_menu import PeopleMenu
from copas.ui.friends.presence_announcer import PresenceAnnouncer
from copas.ui.friends.seat_announcer import SeatAnnouncer
from copas.ui.friends.shared_game import Coaching, SharedGame
from copas.ui.friends.table_setup import setup_from_preferences
from copas.ui.friends.waiting_room import WaitingRoom
from copas.ui.friends.words_invite import WordsInvite

_SEAT_LOST = ("removed", "table-closed", "no-such-table")


class SeatStore(Protocol):
    """Keeps saved seats: in the player's own files, or in a visitor's record."""

    def save(self, saved_seat: SavedSeat) -> None: ...

    def mark_used(self, saved_seat: SavedSeat) -> None: ...

    def forget(self, saved_seat: SavedSeat) -> None: ...


class SessionPresenter:
    """Builds one client session with its announcers and screens, and is its `Observer`.

    `on_failure` gets the announcement of why the table could not be joined, if it never is.
    """

    _waiting_room_class = WaitingRoom
    _people_class = PeopleMenu

    def __init__(
        self,
        context: Context,
        saved_seats: SeatStore,
        plan: ConnectionPlan,
        coaching: Coaching,
        on_failure: Callable[[Announcement], None],
    ) -> None:
        self.saved_seat = saved_seat = plan.saved_seat
        self._context = context
        self._saved_seats = saved_seats
        self._plan = plan
        self._on_failure = on_failure
        self.waiting_message = ""  # The message that says whose approval is awaited, if anyone's.
        hello = Hello(
            VERSION, saved_seat.token, saved_seat.name, setup_from_preferences(context.preferences)
        )
        self.session = session = ClientSession(hello, plan.link, self)
        save = partial(saved_seats.save, saved_seat)
        self._presence = PresenceAnnouncer(context, session)
        self._connection_announcer = ConnectionAnnouncer(context, plan, self._presence)
        self._seat_announcer = SeatAnnouncer(context, session)
        self._chat = ChatController(context, session, saved_seat, save)
        people = self._people_class(context, session, self._presence, self._chat)
        self._hosted_link = (
            HostedLinkInvite(context, plan.hosted_link, people.handlers, has_screen=plan.has_screen)
            if plan.hosted_link
            else None
        )
        where = saved_seat.destination
        self._invite = (
            WordsInvite(context, where, plan.renew_words, self._hosted_link)
            if isinstance(where, Invitation)
            else self._hosted_link or LinkInvite(context, where, people.handlers)
        )
        self._waiting_room = self._waiting_room_class(
            people, self._invite, plan.embedded_server is not None, self._leave
        )
        self.game = SharedGame(self._waiting_room, coaching, saved_seat, save)

    @property
    def is_hosting_others(self) -> bool:
        """Whether the table runs on this computer, and anyone else has a place at it."""
        session = self.session
        return (
            bool(self._plan.embedded_server)
            and session.has_joined
            and len(session.state.people) > 1
        )

    def ask_to_quit(self, quit_copas: Callable[[], None]) -> None:
        self._waiting_room.confirm_host_exit(MenuItem("menu-quit-copas", quit_copas))

    def close(self) -> None:
        """Ends the session. A seat in a running game is kept, so that the player can return."""
        session = self.session
        self.game.announce_end_now()
        if not (session.is_over or session.holds_seat or self._plan.embedded_server):
            session.give_up_seat()
        session.close()
        self._clean_up()

    def disconnect(self) -> None:
        """Ends the session as a lost connection would, so the table keeps the player's place."""
        self.session.close()
        self._clean_up()

    def tell_host_has_stopped(self) -> str:
        """Announces that the host has paused the game, or else returns the words for a shut table.

        A visitor's app stops with the host's server, and so cannot wait to be told by it.
        """
        self.game.announce_end_now()
        if not self.session.is_playing:
            return self._connection_announcer.explain("table-closed").speech
        self._context.speaker.report(self._connection_announcer.explain("host-left"))
        return ""

    def wait(self) -> None:
        """Blocks for a moment, until the last messages are sent and any server has stopped."""
        self._plan.link.wait()
        if self._plan.embedded_server:
            self._plan.embedded_server.wait()

    def should_delay_piped_key(self, key: str, has_more: bool) -> bool:
        screen = self._context.stack.top
        return piped_keys.should_wait(self.game, self._waiting_room, screen, key, has_more)

    def on_state(self, before: State | None) -> None:
        state = self.session.state
        was_playing = self.session.is_playing if before else self.saved_seat.unfinished
        is_lost = was_playing and not state.match  # The server no longer has the player's game.
        has_lost_seat = is_lost and (not before or before.own_member.is_player)
        is_latecomer = not before and state.match is not None and not state.own_member.is_player
        self._connection_announcer.on_connected()
        if not is_lost:
            self._presence.update(before)
        if not before:
            if state.own_member.name != self.saved_seat.name and (is_latecomer or not state.match):
                self._context.interject("name-in-use", name=state.own_member.name)
            self._saved_seats.mark_used(self.saved_seat)
        if is_lost:
            self.game.forget()
            self._context.interject("game-lost" if has_lost_seat else "missed-end")
        if is_lost or not (before or state.match):
            self._welcome()
        elif is_latecomer:
            interject(self._context, self._presence.introduction(), Cue.ARRIVAL)
        elif not before and was_playing and self._hosted_link:
            self._hosted_link.on_game_resumed()
        self._seat_announcer.update(before)
        self.game.rename_players()

    def on_seat(self, seat: RemoteSeat, *, is_same_game: bool) -> None:
        self.game.follow_seat(seat, is_same_game=is_same_game)
        # The game is over, and its end was heard on an earlier visit.
        if not (self.game.table or self.game.is_preparing):
            self._welcome()

    def on_events(self, events: Sequence[Event]) -> None:
        self.game.on_events(events)

    def on_out_of_sync(self) -> None:
        self.game.resync()

    def on_notice(self, message: messages.Notice) -> None:
        match message:
            case messages.Chat():
                self._chat.receive(message)
            case messages.Knock(name):
                self._context.interject("turned-away", name=name)
            case messages.Hold(claims_seat=claims_seat):
                self.waiting_message = "held-for-seat" if claims_seat else "held-at-door"
                self._context.report(self.waiting_message)
            case messages.Refused(reason=reason):
                interject(self._context, self._connection_announcer.explain(reason), Cue.REFUSAL)

    def on_disconnect(self, reason: str, *, was_connected: bool) -> None:
        self._connection_announcer.on_disconnect(reason, was_connected=was_connected)

    def on_end(self, reason: str) -> None:
        self.game.announce_end_now()
        self._clean_up()
        if reason in _SEAT_LOST:
            self.game.forget()
        # Forget a seat that was never used, unless the connection just dropped: the server may then
        # have given this token a place all the same.
        if not self.saved_seat.used and reason not in ORDINARY_DISCONNECTS:
            self._saved_seats.forget(self.saved_seat)
        explanation = self._connection_announcer.explain(reason)
        if self.session.has_joined:
            self._context.speaker.report(replace(explanation, cue=Cue.DEPARTURE))
            self._chat.tell_unsent()
            self._context.actions.main_menu()
        else:
            self._on_failure(explanation)

    def _leave(self, *, for_good: bool) -> None:
        is_offline = not self.session.is_connected
        is_server_unaware = for_good and is_offline and self.session.holds_seat
        if for_good:
            self.game.announce_end_now()
            self.session.give_up_seat()
            self._clean_up()
            self.game.forget()
        else:
            self.close()
        self._context.say("table-left-untold" if is_server_unaware else "table-left")
        if is_offline:
            self._chat.tell_unsent()
        self._context.actions.main_menu()

    def _clean_up(self) -> None:
        self._connection_announcer.close()
        self.game.stop()
        self._presence.close()
        if self._plan.embedded_server:
            self._plan.embedded_server.stop()

    def _welcome(self) -> None:
        context, is_name_generated = self._context, self._plan.is_name_generated
        if is_name_generated:
            interject(context, self._invite.invitation(), Cue.ARRIVAL)
        interject(
            context, self._presence.introduction(), None if is_name_generated else Cue.ARRIVAL
        )
        self._waiting_room.show()
        if is_name_generated:
            self._invite.copy_unasked()
