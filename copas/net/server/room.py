"""A table among people: who may do what, and who is told. It does no I/O."""

import time
from collections.abc import Callable, Container
from copy import deepcopy

from copas.net import limits, messages
from copas.net.messages import VERSION, Hello, Member, News, Refusal, Refused, Request, Role, State
from copas.net.server import seating
from copas.net.server.attendance import Attendance, Guest
from copas.net.server.chat_log import ChatLog
from copas.net.server.door import Door
from copas.net.server.hosted_game import HostedGame
from copas.net.server.room_state import Person, RoomState, key_of
from copas.table.table import BackgroundRunner


class Room:
    """A table's people and game. News waits in `outbox`, until `state` has been written.

    `revision` rises when `state` has changed in more than its moves and its chat.
    """

    def __init__(self, state: RoomState, background: BackgroundRunner) -> None:
        self.state = state
        self.outbox: list[tuple[Guest, News]] = []
        self.on_news: Callable[[], None] = lambda: None
        self.revision = 0
        self._attendance = Attendance(state)
        self.guests = self._attendance.guests
        self.active_at = time.monotonic()
        self._background = background
        self._last_removed = 0
        self._chat = ChatLog(state)
        self._door = Door(state)
        self._game = HostedGame(state.game, background) if state.game else None

    @property
    def is_playing(self) -> bool:
        return self._game is not None and not self._game.over

    @property
    def is_deserted(self) -> bool:
        return self._attendance.is_deserted

    @property
    def is_finished(self) -> bool:
        """Whether nobody with a seat has any of a game still to be sent."""
        game = self.state.game
        return not game or all(c.person in (0, *game.end_received) for c in game.match.chairs)

    def open(self) -> None:
        if self._game:
            self._game.open(self._tell_events)
            for person in self.state.people:
                self._set_stand_in(person, person.stand_in)

    def close(self, reason: str | None = None) -> None:
        for guest in (*self.guests.values(), *(each.guest for each in self._door.waiting.values())):
            if reason:
                self._post(guest, Refused(VERSION, reason, final=True))
        self.guests.clear()
        self._door.waiting = {}
        if self._game:
            self._game.close()

    def admit(self, hello: Hello, guest: Guest, *, is_host: bool = False) -> None:
        person = self.state.holder_of(hello.token)
        if person is None or person not in self.state.people:
            self._check_newcomer(hello, is_host=is_host)
            if self._door.stops(hello) and not is_host:
                self._door.hold(hello, guest)
                self._post(guest, messages.Hold(VERSION))
                self._tell_opener()
                return
            person = self._add(hello)
        person.hosts = is_host
        if self.is_playing and not self._attendance.players:  # Nobody has been kept waiting so far.
            self._attendance.note_absence(*self.state.players)
        self._dismiss(person, "seat-taken")
        self.guests[person.id] = guest
        if person.stand_in:
            self._set_stand_in(person, False)
        self._tell_all(with_events=[person.id])
        for line in self._chat.lines_for(person):
            self._post(guest, line)

    def depart(self, guest: Guest) -> None:
        if person := self._attendance.person_of(guest):
            del self.guests[person.id]
            self._attendance.note_absence(person)
            self._tell_all()
        elif self._door.forget(guest):
            self._tell_opener()

    def confirm_receipt(self, token: str) -> None:
        """That person's connection has closed in good order, so they got all that was sent."""
        person, game = self.state.holder_of(token), self.state.game
        if person and game and not self.is_playing and person.id not in game.end_received:
            game.end_received.append(person.id)
            self.revision += 1
            self.on_news()

    def handle(self, guest: Guest, request: Request) -> bool:
        """Whether it was granted. A refusal is sent to the guest, and changes nothing."""
        if not (person := self._attendance.person_of(guest)):
            return False
        try:
            self._grant(person, request)
        except Refusal as refusal:
            line = request.id if isinstance(request, messages.Say) else None
            self._post(guest, Refused(VERSION, refusal.reason, line=line))
            return False
        self.active_at = time.monotonic()
        return True

    def sweep(self) -> None:
        """Nobody should be kept out or waiting by someone who has gone."""
        for person in self._attendance.absentees(is_playing=self.is_playing):
            self.state.people.remove(person)
            self._attendance.forget(person)
            if self.state.seat_of(person) is not None:
                self.state.lapsed.append(person)
            elif self._game:
                self._game.release(person)
            self._changed()
        for person in self._attendance.overdue() if self.is_playing else []:
            self._set_stand_in(person, True)
            self._tell_all()

    def _grant(self, person: Person, request: Request) -> None:
        match request:
            case messages.Move():
                if not self._game:
                    raise Refusal("out-of-turn")
                self._game.move(person.id, request)
            case messages.Say():
                self._say(person, request)
            case messages.Leave():
                self._unseat(person, "left")
            case messages.StandIn(other):
                self._seat_stand_in(person, self._person(other))
            case messages.AskSeat():
                if person.role is Role.SPECTATOR:
                    person.role = Role.ASKING
                    self._changed()
            case _ if person is self.state.people[0]:
                self._obey(request)
            case _:
                raise Refusal("not-opener")

    def _obey(self, order: messages.Order) -> None:
        match order:
            case messages.Remove(other):
                self._remove(self._person(other))
            case messages.Change(setup):
                self._change(setup)
            case messages.Start():
                self._start()
            case messages.HandOver(other):
                if (heir := self._person(other)) not in self._attendance.players:
                    raise Refusal("cannot-lead")
                seating.put_in_charge(self.state, heir)
                self._changed()
            case messages.GiveSeat(other, seat):
                self._give_seat(self._person(other), seat)
            case messages.Admit(caller):
                self._answer_door(caller, lets_in=True)
            case messages.Decline(other) if other in self._door.waiting:
                self._answer_door(other, lets_in=False)
            case messages.Decline(other):
                if (asker := self._person(other)).role is Role.ASKING:
                    asker.role = Role.WAITING
                    self._changed()

    def _remove(self, person: Person) -> None:
        if person.hosts:
            raise Refusal("is-host")
        self._last_removed = person.id
        self._door.bar(person)
        self._unseat(person, "removed")

    def _give_seat(self, person: Person, seat: int) -> None:
        if not (self._game and seat in self._open_seats(person)):
            raise Refusal("seat-not-open")
        person.role = Role.PLAYER
        self._game.give_seat(person, seat)
        self._changed(with_events=[person.id])

    def _open_seats(self, person: Person) -> list[int]:
        is_possible = self.is_playing and person.id in self.guests
        return seating.open_seats(self.state, person) if is_possible else []

    def _answer_door(self, caller: int, *, lets_in: bool) -> None:
        if caller not in self._door.waiting:
            raise Refusal("no-such-person")
        hello, guest = self._door.waiting.pop(caller)
        try:
            if not lets_in:
                raise Refusal("not-admitted")
            self._door.trust(key_of(hello.token))
            self.admit(hello, guest)
        except Refusal as refusal:
            self._post(guest, Refused(VERSION, refusal.reason, final=True))
            self._tell_opener()

    def _check_newcomer(self, hello: Hello, *, is_host: bool) -> None:
        try:
            seating.check_newcomer(self.state, hello, is_playing=self.is_playing, is_host=is_host)
        except Refusal as refusal:
            if refusal.reason == "full" and (opener := self.guests.get(self.state.people[0].id)):
                self._post(opener, messages.Knock(hello.name))
            raise

    def _add(self, hello: Hello) -> Person:
        person = seating.enrol(self.state, hello, is_playing=self.is_playing)
        seating.settle_roles(self.state, is_playing=self.is_playing)
        self.revision += 1
        self.active_at = time.monotonic()
        return person

    def _say(self, person: Person, say: messages.Say) -> None:
        if line := self._chat.add(person, say):
            if self.state.lines_said % limits.CHAT_KEPT == 0:
                self.revision += 1  # Compacts the file.
            for guest in self.guests.values():
                self._post(guest, line)

    def _change(self, setup: messages.Setup) -> None:
        before = self.state.setup
        if self.is_playing and (setup.rules, setup.computers) != (before.rules, before.computers):
            raise Refusal("playing")
        if setup.rules.players < len(self.state.players):
            raise Refusal("too-few-seats")
        self.state.setup = setup
        self._changed()

    def _start(self) -> None:
        if self.is_playing:
            raise Refusal("playing")
        standings = self._game.standings() if self._game else []
        seating.settle_roles(self.state, is_playing=False)
        self.state.game = seating.new_game(self.state, standings)
        self.state.lapsed = []
        for person in self.state.people:
            person.stand_in = False
        self._game = HostedGame(self.state.game, self._background)
        self.revision += 1
        self._tell_all(with_events=self.guests)
        self.open()

    def _seat_stand_in(self, asker: Person, absent: Person) -> None:
        # If it is the opener who has dropped, the others must not have to wait for ever.
        if [asker] != self._attendance.players[:1]:
            raise Refusal("not-opener")
        if absent.id in self.guests or absent.role is not Role.PLAYER or not self.is_playing:
            raise Refusal("not-absent")
        self._set_stand_in(absent, True)
        self._tell_all()

    def _set_stand_in(self, person: Person, plays: bool) -> None:
        if person.stand_in != plays:
            self.revision += 1
        person.stand_in = plays
        if self._game:
            self._game.let_computer_play(person.id, plays)

    def _unseat(self, person: Person, reason: str) -> None:
        self._dismiss(person, reason)
        self.state.people.remove(person)
        self._attendance.forget(person)
        if self._game:
            self._game.release(person)
        if not self._attendance.players:  # Or computers would finish the game with nobody there.
            for absent in self.state.people:
                self._set_stand_in(absent, False)
        if not (self.state.people or self.state.lapsed) and self._game:
            self._game.close()
            self._game = None
            self.state.game = None
        self._changed()

    def _dismiss(self, person: Person, reason: str) -> None:
        if guest := self.guests.pop(person.id, None):
            self._post(guest, Refused(VERSION, reason, final=True))

    def _changed(self, with_events: Container[int] = ()) -> None:
        seating.settle_roles(self.state, is_playing=self.is_playing)
        if not self.state.people:
            for caller in list(self._door.waiting):
                self._answer_door(caller, lets_in=False)
        self.revision += 1
        self._tell_all(with_events)
        self.on_news()

    def _tell_all(self, with_events: Container[int] = ()) -> None:
        self._tell_state(self.state.people, with_events)

    def _tell_opener(self) -> None:
        self._tell_state(self.state.people[:1])

    def _tell_state(self, whom: list[Person], with_events: Container[int] = ()) -> None:
        state = self.state
        people = [
            Member(
                p.name, p.id, p.id in self.guests, p.stand_in, p.role, p.hosts, self._open_seats(p)
            )
            for p in state.people
        ]
        for person in (each for each in whom if each.id in self.guests):
            game = self._game if self._game and self._game.is_followed_by(person.id) else None
            # A copy, because a chair may change hands before this is sent.
            match = deepcopy(game.state.match) if game else None
            events = game.lines_for(person.id) if game and person.id in with_events else None
            news = State(VERSION, person.id, people, state.setup, match, events, self._last_removed)
            if person is state.people[0]:
                news.callers = self._door.callers
            self._post(self.guests[person.id], news)

    def _tell_events(self, person_id: int, lines: list[str]) -> None:
        if guest := self.guests.get(person_id):
            self._post(guest, messages.Events(lines))
        self.on_news()

    def _post(self, guest: Guest, news: News) -> None:
        self.outbox.append((guest, news))
        self.on_news()

    def _person(self, person_id: int) -> Person:
        for person in self.state.people:
            if person.id == person_id:
                return person
        raise Refusal("no-such-person")
