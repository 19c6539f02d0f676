"""Applies the requests of the people at one table, and queues the messages that result."""

import time
from collections.abc import Callable, Container
from copy import deepcopy

from copas.net import limits, messages
from copas.net.messages import (
    VERSION,
    Hello,
    Member,
    NetError,
    Refused,
    Request,
    Role,
    ServerMessage,
    State,
)
from copas.net.server import seating
from copas.net.server.admission_list import AdmissionList, PendingJoin
from copas.net.server.chat_log import ChatLog
from copas.net.server.connection_tracker import ClientConnection, ConnectionTracker
from copas.net.server.hosted_game import HostedGame
from copas.net.server.room_state import Person, RoomState, hash_token
from copas.table.table import BackgroundRunner


class Room:
    """The state machine of one table: its people, their chat, and their game. It does no I/O.

    Messages wait in `outbox`, and `request_flush` asks the registry to save `state` and then send
    them. `revision` rises when `state` changes in more than its moves and its chat, which tells the
    journal to rewrite the file instead of appending to it.
    """

    def __init__(self, state: RoomState, background: BackgroundRunner) -> None:
        self.state = state
        self.outbox: list[tuple[ClientConnection, ServerMessage]] = []
        self.request_flush: Callable[[], None] = lambda: None
        self.revision = 0
        self.can_list = False
        self._connections = ConnectionTracker(state)
        self.clients = self._connections.clients
        self.active_at = time.monotonic()
        self._background = background
        self._last_removed = 0
        self._chat = ChatLog(state)
        self._admissions = AdmissionList(state)
        self._game = HostedGame(state.game, background) if state.game else None

    @property
    def is_playing(self) -> bool:
        return self._game is not None and not self._game.over

    @property
    def is_deserted(self) -> bool:
        return self._connections.is_deserted

    @property
    def is_finished(self) -> bool:
        """Whether there is no game, or everyone with a seat is known to have received its end."""
        game = self.state.game
        return not game or all(c.person in (0, *game.end_received) for c in game.match.chairs)

    def open(self) -> None:
        """Starts or resumes the game, if there is one."""
        if self._game:
            self._game.open(self._send_events)
            for person in self.state.people:
                if person.stand_in:  # The file's moves do not say who made them.
                    self._game.note_stand_in_moves(person.id)
                self._set_stand_in(person, person.stand_in)

    def close(self, reason: str | None = None) -> None:
        """Stops the game and drops every client. They are sent the reason, if there is one."""
        callers = [each.client for each in self._admissions.pending.values()]
        for client in (*self.clients.values(), *callers):
            if reason:
                self._enqueue(client, Refused(VERSION, reason, final=True))
        self.clients.clear()
        self._admissions.pending = {}
        if self._game:
            self._game.close()

    def join(self, hello: Hello, client: ClientConnection, *, is_host: bool = False) -> None:
        """Connects a person to their place, adding them first if they are new. Raises NetError.

        A newcomer who needs approval waits in the admission list instead. A second connection with
        the same token displaces the first.
        """
        if claimed := seating.claimed_player(self.state, hello, self.clients):
            self._hold(PendingJoin(hello, client, claimed))
        else:
            self._connect(hello, client, is_host=is_host)

    def _hold(self, join: PendingJoin) -> None:
        self._admissions.add_pending(join)
        self._enqueue(join.client, messages.Hold(VERSION, claims_seat=join.claimed is not None))
        self._send_callers()

    def _connect(self, hello: Hello, client: ClientConnection, *, is_host: bool = False) -> None:
        person = self.state.person_with_token(hello.token)
        if person is None or person not in self.state.people:
            self._check_newcomer(hello, is_host=is_host)
            if self._admissions.needs_approval(hello) and not is_host:
                self._hold(PendingJoin(hello, client))
                return
            person = self._add_person(hello)
        person.hosts = is_host
        if self.is_playing and not self._connections.connected_players:
            # Nobody was kept waiting until now, so the wait for a stand-in starts afresh.
            self._connections.mark_absent(*self.state.players)
        self._disconnect(person, "seat-taken")
        self.clients[person.id] = client
        if person.stand_in:
            self._set_stand_in(person, False)
        self._broadcast_state(with_events=[person.id])
        for line in self._chat.lines_for(person):
            self._enqueue(client, line)
        self._decline_void_claims()

    def connection_closed(self, client: ClientConnection) -> None:
        if person := self._connections.person_of(client):
            del self.clients[person.id]
            self._connections.mark_absent(person)
            self._broadcast_state()
        elif self._admissions.forget(client):
            self._send_callers()

    def keep_place(self, token: str, seconds: float) -> None:
        """Lets a disconnected person be away this long between games, as a sleeping phone is."""
        if person := self.state.person_with_token(token):
            self._connections.allow_absence(person, seconds)

    def give_up_place(self, token: str) -> None:
        """Does what `Leave` does, for a person who need not be connected."""
        if (person := self.state.person_with_token(token)) is None:
            return
        if person in self.state.lapsed:
            self.state.lapsed.remove(person)
            self.state.people.append(person)
        self._drop_person(person, "left")

    def confirm_receipt(self, token: str) -> None:
        """Notes that a person has the game's end, since their connection then closed cleanly."""
        person, game = self.state.person_with_token(token), self.state.game
        if person and game and not self.is_playing and person.id not in game.end_received:
            game.end_received.append(person.id)
            self.revision += 1
            self.request_flush()

    def handle(self, client: ClientConnection, request: Request) -> bool:
        """Applies a request and returns True, or else sends a refusal and changes nothing."""
        if not (person := self._connections.person_of(client)):
            return False
        try:
            self._apply_request(person, request)
        except NetError as error:
            line = request.id if isinstance(request, messages.Say) else None
            self._enqueue(client, Refused(VERSION, error.reason, line=line))
            return False
        self.active_at = time.monotonic()
        return True

    def sweep(self) -> None:
        """Frees the places of people who have been away too long, and seats due stand-ins."""
        for person in self._connections.timed_out(is_playing=self.is_playing):
            self.state.people.remove(person)
            self._connections.forget(person)
            if self.state.seat_of(person) is not None:
                self.state.lapsed.append(person)
            elif self._game:
                self._game.release(person)
            self._publish_change()
        for person in self._connections.due_for_stand_in() if self.is_playing else []:
            self._set_stand_in(person, True)
            self._broadcast_state()

    def _apply_request(self, person: Person, request: Request) -> None:
        match request:
            case messages.Move():
                if not self._game:
                    raise NetError("out-of-turn")
                self._game.move(person.id, request)
            case messages.Say():
                self._broadcast_chat(person, request)
            case messages.Leave():
                self._drop_person(person, "left")
            case messages.StandIn(other):
                self._seat_stand_in(person, self._find_person(other))
            case messages.AskSeat():
                if person.role is Role.SPECTATOR:
                    person.role = Role.ASKING
                    self._publish_change()
            case messages.Admit(caller) | messages.Decline(caller) if any(
                each.id == caller for each in self._admissions.callers_for(person)
            ):
                self._answer_caller(caller, lets_in=isinstance(request, messages.Admit))
            case _ if person is self.state.people[0]:
                self._apply_owner_request(request)
            case _:
                raise NetError("not-opener")

    def _apply_owner_request(self, request: messages.OwnerRequest) -> None:
        match request:
            case messages.Remove(other):
                self._ban(self._find_person(other))
            case messages.Change(setup):
                self._change_setup(setup)
            case messages.Start(rating):
                self._start_game(rating)
            case messages.HandOver(other):
                if (
                    new_owner := self._find_person(other)
                ) not in self._connections.connected_players:
                    raise NetError("cannot-lead")
                seating.make_owner(self.state, new_owner)
                self._publish_change()
            case messages.GiveSeat(other, seat):
                self._give_seat(self._find_person(other), seat)
            case messages.Admit():
                raise NetError("no-such-person")
            case messages.Decline(other):
                if (asker := self._find_person(other)).role is Role.ASKING:
                    asker.role = Role.WAITING
                    self._publish_change()

    def _ban(self, person: Person) -> None:
        """Removes a person at the owner's request, and bans their token."""
        if person.hosts:
            raise NetError("is-host")
        self._last_removed = person.id
        self._admissions.ban(person)
        self._drop_person(person, "removed")

    def _give_seat(self, person: Person, seat: int) -> None:
        if not (self._game and seat in self._open_seats(person)):
            raise NetError("seat-not-open")
        person.role = Role.PLAYER
        self._game.give_seat(person, seat)
        self._publish_change(with_events=[person.id])

    def _open_seats(self, person: Person) -> list[int]:
        is_possible = self.is_playing and person.id in self.clients
        return seating.open_seats(self.state, person) if is_possible else []

    def _answer_caller(self, caller: int, *, lets_in: bool) -> None:
        hello, client, claimed = self._admissions.pending.pop(caller)
        try:
            if lets_in:
                self._admissions.trust(hash_token(hello.token))
                if claimed:
                    self._replace_token(claimed, hello.token)
            elif not claimed:
                raise NetError("not-admitted")
            self._connect(hello, client)
        except NetError as error:
            self._enqueue(client, Refused(VERSION, error.reason, final=True))
            self._send_callers()

    def _replace_token(self, person: Person, token: str) -> None:
        if self.state.person_with_token(token):  # It has got a place on another connection.
            raise NetError("seat-not-open")
        if self._game:
            self._game.transfer_seat(person)
        person.key = hash_token(token)
        self.revision += 1

    def _decline_void_claims(self) -> None:
        while void := self._admissions.void_claims(self.clients):
            self._answer_caller(void[0], lets_in=False)

    def _check_newcomer(self, hello: Hello, *, is_host: bool) -> None:
        try:
            seating.check_newcomer(self.state, hello, is_playing=self.is_playing, is_host=is_host)
        except NetError as error:
            if error.reason == "full" and (owner := self.clients.get(self.state.people[0].id)):
                self._enqueue(owner, messages.Knock(hello.name))
            raise

    def _add_person(self, hello: Hello) -> Person:
        person = seating.add_person(self.state, hello, is_playing=self.is_playing)
        seating.assign_roles(self.state, is_playing=self.is_playing)
        self.revision += 1
        self.active_at = time.monotonic()
        return person

    def _broadcast_chat(self, person: Person, request: messages.Say) -> None:
        if line := self._chat.add(person, request):
            if self.state.lines_said % limits.CHAT_KEPT == 0:
                self.revision += 1  # Compacts the file.
            for client in self.clients.values():
                self._enqueue(client, line)

    def _change_setup(self, setup: messages.Setup) -> None:
        before = self.state.setup
        if self.is_playing and (setup.rules, setup.computers) != (before.rules, before.computers):
            raise NetError("playing")
        if setup.rules.players < len(self.state.players):
            raise NetError("too-few-seats")
        self.state.setup = setup
        self._publish_change()

    def _start_game(self, rating: int | None) -> None:
        if self.is_playing:
            raise NetError("playing")
        final_scores = self._game.final_scores() if self._game else []
        seating.assign_roles(self.state, is_playing=False)
        self.state.game = seating.new_game(self.state, final_scores, rating)
        self.state.lapsed = []
        for person in self.state.people:
            person.stand_in = False
        self._game = HostedGame(self.state.game, self._background)
        self.revision += 1
        self._broadcast_state(with_events=self.clients)
        self.open()

    def _seat_stand_in(self, asker: Person, absent: Person) -> None:
        # The first connected player decides, because the absent one may be the owner.
        if [asker] != self._connections.connected_players[:1]:
            raise NetError("not-opener")
        if absent.id in self.clients or absent.role is not Role.PLAYER or not self.is_playing:
            raise NetError("not-absent")
        self._set_stand_in(absent, True)
        self._broadcast_state()

    def _set_stand_in(self, person: Person, plays: bool) -> None:
        if person.stand_in != plays:
            self.revision += 1
        person.stand_in = plays
        if self._game:
            self._game.let_computer_play(person.id, plays)

    def _drop_person(self, person: Person, reason: str) -> None:
        """Takes a person off the table for good. A computer player takes any seat of theirs."""
        self._disconnect(person, reason)
        self.state.people.remove(person)
        self._connections.forget(person)
        if self._game:
            self._game.release(person)
        if not self._connections.connected_players:
            # Stand-ins would otherwise finish the game with nobody there.
            for absent in self.state.people:
                self._set_stand_in(absent, False)
        if not (self.state.people or self.state.lapsed) and self._game:
            self._game.close()
            self._game = None
            self.state.game = None
        self._publish_change()

    def _disconnect(self, person: Person, reason: str) -> None:
        if client := self.clients.pop(person.id, None):
            self._enqueue(client, Refused(VERSION, reason, final=True))

    def _publish_change(self, with_events: Container[int] = ()) -> None:
        """Reassigns the roles after a change, and then saves and broadcasts the state."""
        seating.assign_roles(self.state, is_playing=self.is_playing)
        if not self.state.people:
            for _, client, _ in self._admissions.pending.values():
                self._enqueue(client, Refused(VERSION, "not-admitted", final=True))
            self._admissions.pending = {}
        self.revision += 1
        self._broadcast_state(with_events)
        self._decline_void_claims()
        self.request_flush()

    def _broadcast_state(self, with_events: Container[int] = ()) -> None:
        self._send_state(self.state.people, with_events)

    def _send_callers(self) -> None:
        """Sends the state to those who answer callers, who are the owner and the host."""
        self._send_state([p for at, p in enumerate(self.state.people) if at == 0 or p.hosts])

    def _send_state(self, recipients: list[Person], with_events: Container[int] = ()) -> None:
        """Sends a `State` to each recipient. Those in `with_events` also get their events."""
        state = self.state
        people = [
            Member(
                p.name, p.id, p.id in self.clients, p.stand_in, p.role, p.hosts, self._open_seats(p)
            )
            for p in state.people
        ]
        for person in (each for each in recipients if each.id in self.clients):
            game = self._game if self._game and self._game.has_viewer(person.id) else None
            # It is copied because a seat may change hands before this is sent.
            match = deepcopy(game.state.match) if game else None
            events = game.event_lines_for(person.id) if game and person.id in with_events else None
            message = State(
                VERSION, person.id, people, state.setup, match, events, self._last_removed
            )
            message.callers = self._admissions.callers_for(person)
            message.can_list = self.can_list
            message.levels = game.levels if game else {}
            self._enqueue(self.clients[person.id], message)

    def _send_events(self, person_id: int, lines: list[str]) -> None:
        if client := self.clients.get(person_id):
            self._enqueue(client, messages.Events(lines))
        self.request_flush()

    def _enqueue(self, client: ClientConnection, message: ServerMessage) -> None:
        self.outbox.append((client, message))
        self.request_flush()

    def _find_person(self, person_id: int) -> Person:
        for person in self.state.people:
            if person.id == person_id:
                return person
        raise NetError("no-such-person")
