"""A table among people: who may do what, and who is told. It does no I/O."""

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
from copas.net.server.admission_list import AdmissionList
from copas.net.server.chat_log import ChatLog
from copas.net.server.connection_tracker import ClientConnection, ConnectionTracker
from copas.net.server.hosted_game import HostedGame
from copas.net.server.room_state import Person, RoomState, hash_token
from copas.table.table import BackgroundRunner


class Room:
    """A table's people and game. News waits in `outbox`, until `state` has been written.

    `revision` rises when `state` has changed in more than its moves and its chat.
    """

    def __init__(self, state: RoomState, background: BackgroundRunner) -> None:
        self.state = state
        self.outbox: list[tuple[ClientConnection, ServerMessage]] = []
        self.request_flush: Callable[[], None] = lambda: None
        self.revision = 0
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
        """Whether nobody with a seat has any of a game still to be sent."""
        game = self.state.game
        return not game or all(c.person in (0, *game.end_received) for c in game.match.chairs)

    def open(self) -> None:
        if self._game:
            self._game.open(self._send_events)
            for person in self.state.people:
                self._set_stand_in(person, person.stand_in)

    def close(self, reason: str | None = None) -> None:
        for client in (
            *self.clients.values(),
            *(each.client for each in self._admissions.pending.values()),
        ):
            if reason:
                self._enqueue(client, Refused(VERSION, reason, final=True))
        self.clients.clear()
        self._admissions.pending = {}
        if self._game:
            self._game.close()

    def join(self, hello: Hello, client: ClientConnection, *, is_host: bool = False) -> None:
        person = self.state.person_with_token(hello.token)
        if person is None or person not in self.state.people:
            self._check_newcomer(hello, is_host=is_host)
            if self._admissions.needs_approval(hello) and not is_host:
                self._admissions.add_pending(hello, client)
                self._enqueue(client, messages.Hold(VERSION))
                self._send_state_to_owner()
                return
            person = self._add(hello)
        person.hosts = is_host
        if (
            self.is_playing and not self._connections.connected_players
        ):  # Nobody has been kept waiting so far.
            self._connections.mark_absent(*self.state.players)
        self._disconnect(person, "seat-taken")
        self.clients[person.id] = client
        if person.stand_in:
            self._set_stand_in(person, False)
        self._broadcast_state(with_events=[person.id])
        for line in self._chat.lines_for(person):
            self._enqueue(client, line)

    def connection_closed(self, client: ClientConnection) -> None:
        if person := self._connections.person_of(client):
            del self.clients[person.id]
            self._connections.mark_absent(person)
            self._broadcast_state()
        elif self._admissions.forget(client):
            self._send_state_to_owner()

    def confirm_receipt(self, token: str) -> None:
        """That person's connection has closed in good order, so they got all that was sent."""
        person, game = self.state.person_with_token(token), self.state.game
        if person and game and not self.is_playing and person.id not in game.end_received:
            game.end_received.append(person.id)
            self.revision += 1
            self.request_flush()

    def handle(self, client: ClientConnection, request: Request) -> bool:
        """Whether it was granted. A refusal is sent to the guest, and changes nothing."""
        if not (person := self._connections.person_of(client)):
            return False
        try:
            self._apply_request(person, request)
        except NetError as refusal:
            line = request.id if isinstance(request, messages.Say) else None
            self._enqueue(client, Refused(VERSION, refusal.reason, line=line))
            return False
        self.active_at = time.monotonic()
        return True

    def sweep(self) -> None:
        """Nobody should be kept out or waiting by someone who has gone."""
        for person in self._connections.timed_out(is_playing=self.is_playing):
            self.state.people.remove(person)
            self._connections.forget(person)
            if self.state.seat_of(person) is not None:
                self.state.lapsed.append(person)
            elif self._game:
                self._game.release(person)
            self._changed()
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
                self._say(person, request)
            case messages.Leave():
                self._drop_person(person, "left")
            case messages.StandIn(other):
                self._seat_stand_in(person, self._person(other))
            case messages.AskSeat():
                if person.role is Role.SPECTATOR:
                    person.role = Role.ASKING
                    self._changed()
            case _ if person is self.state.people[0]:
                self._apply_owner_request(request)
            case _:
                raise NetError("not-opener")

    def _apply_owner_request(self, request: messages.OwnerRequest) -> None:
        match request:
            case messages.Remove(other):
                self._remove(self._person(other))
            case messages.Change(setup):
                self._change(setup)
            case messages.Start():
                self._start()
            case messages.HandOver(other):
                if (new_owner := self._person(other)) not in self._connections.connected_players:
                    raise NetError("cannot-lead")
                seating.make_owner(self.state, new_owner)
                self._changed()
            case messages.GiveSeat(other, seat):
                self._give_seat(self._person(other), seat)
            case messages.Admit(caller):
                self._answer_caller(caller, lets_in=True)
            case messages.Decline(other) if other in self._admissions.pending:
                self._answer_caller(other, lets_in=False)
            case messages.Decline(other):
                if (asker := self._person(other)).role is Role.ASKING:
                    asker.role = Role.WAITING
                    self._changed()

    def _remove(self, person: Person) -> None:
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
        self._changed(with_events=[person.id])

    def _open_seats(self, person: Person) -> list[int]:
        is_possible = self.is_playing and person.id in self.clients
        return seating.open_seats(self.state, person) if is_possible else []

    def _answer_caller(self, caller: int, *, lets_in: bool) -> None:
        if caller not in self._admissions.pending:
            raise NetError("no-such-person")
        hello, client = self._admissions.pending.pop(caller)
        try:
            if not lets_in:
                raise NetError("not-admitted")
            self._admissions.trust(hash_token(hello.token))
            self.join(hello, client)
        except NetError as refusal:
            self._enqueue(client, Refused(VERSION, refusal.reason, final=True))
            self._send_state_to_owner()

    def _check_newcomer(self, hello: Hello, *, is_host: bool) -> None:
        try:
            seating.check_newcomer(self.state, hello, is_playing=self.is_playing, is_host=is_host)
        except NetError as refusal:
            if refusal.reason == "full" and (owner := self.clients.get(self.state.people[0].id)):
                self._enqueue(owner, messages.Knock(hello.name))
            raise

    def _add(self, hello: Hello) -> Person:
        person = seating.add_person(self.state, hello, is_playing=self.is_playing)
        seating.assign_roles(self.state, is_playing=self.is_playing)
        self.revision += 1
        self.active_at = time.monotonic()
        return person

    def _say(self, person: Person, say: messages.Say) -> None:
        if line := self._chat.add(person, say):
            if self.state.lines_said % limits.CHAT_KEPT == 0:
                self.revision += 1  # Compacts the file.
            for client in self.clients.values():
                self._enqueue(client, line)

    def _change(self, setup: messages.Setup) -> None:
        before = self.state.setup
        if self.is_playing and (setup.rules, setup.computers) != (before.rules, before.computers):
            raise NetError("playing")
        if setup.rules.players < len(self.state.players):
            raise NetError("too-few-seats")
        self.state.setup = setup
        self._changed()

    def _start(self) -> None:
        if self.is_playing:
            raise NetError("playing")
        final_scores = self._game.final_scores() if self._game else []
        seating.assign_roles(self.state, is_playing=False)
        self.state.game = seating.new_game(self.state, final_scores)
        self.state.lapsed = []
        for person in self.state.people:
            person.stand_in = False
        self._game = HostedGame(self.state.game, self._background)
        self.revision += 1
        self._broadcast_state(with_events=self.clients)
        self.open()

    def _seat_stand_in(self, asker: Person, absent: Person) -> None:
        # If it is the opener who has dropped, the others must not have to wait for ever.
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
        self._disconnect(person, reason)
        self.state.people.remove(person)
        self._connections.forget(person)
        if self._game:
            self._game.release(person)
        if (
            not self._connections.connected_players
        ):  # Or computers would finish the game with nobody there.
            for absent in self.state.people:
                self._set_stand_in(absent, False)
        if not (self.state.people or self.state.lapsed) and self._game:
            self._game.close()
            self._game = None
            self.state.game = None
        self._changed()

    def _disconnect(self, person: Person, reason: str) -> None:
        if client := self.clients.pop(person.id, None):
            self._enqueue(client, Refused(VERSION, reason, final=True))

    def _changed(self, with_events: Container[int] = ()) -> None:
        seating.assign_roles(self.state, is_playing=self.is_playing)
        if not self.state.people:
            for caller in list(self._admissions.pending):
                self._answer_caller(caller, lets_in=False)
        self.revision += 1
        self._broadcast_state(with_events)
        self.request_flush()

    def _broadcast_state(self, with_events: Container[int] = ()) -> None:
        self._send_state(self.state.people, with_events)

    def _send_state_to_owner(self) -> None:
        self._send_state(self.state.people[:1])

    def _send_state(self, whom: list[Person], with_events: Container[int] = ()) -> None:
        state = self.state
        people = [
            Member(
                p.name, p.id, p.id in self.clients, p.stand_in, p.role, p.hosts, self._open_seats(p)
            )
            for p in state.people
        ]
        for person in (each for each in whom if each.id in self.clients):
            game = self._game if self._game and self._game.has_viewer(person.id) else None
            # A copy, because a chair may change hands before this is sent.
            match = deepcopy(game.state.match) if game else None
            events = game.lines_for(person.id) if game and person.id in with_events else None
            message = State(
                VERSION, person.id, people, state.setup, match, events, self._last_removed
            )
            if person is state.people[0]:
                message.callers = self._admissions.callers
            self._enqueue(self.clients[person.id], message)

    def _send_events(self, person_id: int, lines: list[str]) -> None:
        if client := self.clients.get(person_id):
            self._enqueue(client, messages.Events(lines))
        self.request_flush()

    def _enqueue(self, client: ClientConnection, message: ServerMessage) -> None:
        self.outbox.append((client, message))
        self.request_flush()

    def _person(self, person_id: int) -> Person:
        for person in self.state.people:
            if person.id == person_id:
                return person
        raise NetError("no-such-person")
