"""A table among people: who may come, who may do what, and who is told. It does no I/O."""

import time
from collections.abc import Callable
from copy import deepcopy
from hashlib import sha256
from typing import Protocol

from copas.net import limits, messages
from copas.net.messages import VERSION, Hello, Member, News, Refusal, Refused, Request, State
from copas.net.server.chat_log import ChatLog
from copas.net.server.hosted_game import HostedGame
from copas.net.server.room_state import Person, RoomState
from copas.net.server.seating import new_game
from copas.table.names import distinct, name_problem
from copas.table.table import Background

_REMOVED_KEPT = 100


class Guest(Protocol):
    def tell(self, news: News) -> None: ...


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Room:
    """News waits in `outbox`, so that it can be held until `kept` has been written.

    `revision` rises when `kept` has changed in more than its moves and its chat.
    """

    def __init__(self, kept: RoomState, background: Background) -> None:
        self.kept, self._background = kept, background
        self.outbox: list[tuple[Guest, News]] = []
        self.on_news: Callable[[], None] = lambda: None
        self.revision = self._last_removed = 0
        self.guests: dict[int, Guest] = {}
        self.active_at = time.monotonic()
        self._absent_since = {person.id: self.active_at for person in kept.people}
        self._chat = ChatLog(kept)
        self._sitting = HostedGame(kept.game, background) if kept.game else None

    @property
    def is_playing(self) -> bool:
        return self._sitting is not None and not self._sitting.over

    @property
    def is_deserted(self) -> bool:
        since = time.monotonic() - limits.PLACE_HELD
        return not self.guests and all(at <= since for at in self._absent_since.values())

    def open(self) -> None:
        if self._sitting:
            self._sitting.open(self._tell_seat)
            for person in self.kept.people:
                self._set_stand_in(person, person.stand_in)

    def close(self, reason: str | None = None) -> None:
        for guest in self.guests.values():
            if reason:
                self._post(guest, Refused(VERSION, reason, final=True))
        self.guests = {}
        if self._sitting:
            self._sitting.close()

    def knows(self, token: str) -> bool:
        return key_of(token) in (person.key for person in (*self.kept.people, *self.kept.lapsed))

    def admit(self, hello: Hello, guest: Guest) -> None:
        key = key_of(hello.token)
        person = next((each for each in self.kept.people if each.key == key), None)
        person = person or self._add(hello, key)
        self._dismiss(person, "seat-taken")
        self.guests[person.id] = guest
        if person.stand_in:
            self._set_stand_in(person, False)
        self._tell_all(with_events=[person.id])
        for line in self._chat.lines_for(person):
            self._post(guest, line)

    def depart(self, guest: Guest) -> None:
        if person := self._person_of(guest):
            del self.guests[person.id]
            self._absent_since[person.id] = time.monotonic()
            self._tell_all()

    def handle(self, guest: Guest, request: Request) -> bool:
        """Whether it was granted. A refusal is sent to the guest, and changes nothing."""
        if not (person := self._person_of(guest)):
            return False
        try:
            self._grant(person, request)
        except Refusal as refusal:
            line = request.id if isinstance(request, messages.Say) else None
            self._post(guest, Refused(VERSION, refusal.reason, line=line))
            return False
        self.active_at = time.monotonic()
        return True

    def release_places(self) -> None:
        """Between games, nobody should be kept out or waiting by someone who has gone."""
        since = time.monotonic() - limits.PLACE_HELD
        for person in [] if self.is_playing else list(self.kept.people):
            if person.id not in self.guests and self._absent_since[person.id] <= since:
                self.kept.people.remove(person)
                self.kept.lapsed += [person] * (self._seat_of(person) is not None)
                self._changed()

    def _grant(self, person: Person, request: Request) -> None:
        match request:
            case messages.Move():
                self._move(person, request)
            case messages.Say():
                self._say(person, request)
            case messages.Leave():
                self._unseat(person, "left")
            case messages.StandIn(other):
                self._seat_stand_in(person, self._person(other))
            case _ if person is not self.kept.people[0]:
                raise Refusal("not-opener")
            case messages.Remove(other):
                removed, self._last_removed = self._person(other), other
                self.kept.removed = [*self.kept.removed[-_REMOVED_KEPT:], removed.key]
                self._unseat(removed, "removed")
            case messages.Change(setup):
                self._change(setup)
            case messages.Start():
                self._start()

    def _add(self, hello: Hello, key: str) -> Person:
        kept, name = self.kept, hello.name
        lapsed = next((each for each in kept.lapsed if each.key == key), None)
        if key in kept.removed:
            raise Refusal("removed")
        if self.is_playing:
            raise Refusal("begun")
        if name_problem(name) and not lapsed:
            raise Refusal("blank-name")
        if not kept.people:
            kept.setup = hello.setup
        elif kept.setup.locked and not lapsed:
            raise Refusal("locked")
        if len(kept.people) >= kept.setup.rules.players:
            if opener := self.guests.get(kept.people[0].id):
                self._post(opener, messages.Knock(name))
            raise Refusal("full")
        kept.arrivals += 1
        person = lapsed or Person(kept.arrivals, name, key, kept.lines_said)
        person.name = distinct(person.name, (each.name for each in kept.people))
        kept.lapsed = [each for each in kept.lapsed if each is not person]
        kept.people.append(person)
        self.revision += 1
        self.active_at = time.monotonic()
        return person

    def _move(self, person: Person, move: messages.Move) -> None:
        if not self._sitting or (seat := self._seat_of(person)) is None:
            raise Refusal("out-of-turn")
        if len(self._sitting.kept.moves) >= limits.MAX_MOVES:
            raise Refusal("game-too-long")
        self._sitting.move(seat, move)

    def _say(self, person: Person, say: messages.Say) -> None:
        if line := self._chat.add(person, say):
            self.revision += self.kept.lines_said % limits.CHAT_KEPT == 0  # Compacts the file.
            for guest in self.guests.values():
                self._post(guest, line)

    def _change(self, setup: messages.Setup) -> None:
        before = self.kept.setup
        if self.is_playing and (setup.rules, setup.computers) != (before.rules, before.computers):
            raise Refusal("playing")
        if setup.rules.players < len(self.kept.people):
            raise Refusal("too-few-seats")
        self.kept.setup = setup
        self._changed()

    def _start(self) -> None:
        if self.is_playing:
            raise Refusal("playing")
        standings = self._sitting.standings() if self._sitting else []
        self.kept.game, self.kept.lapsed = new_game(self.kept, standings), []
        for person in self.kept.people:
            person.stand_in = False
        self._sitting = HostedGame(self.kept.game, self._background)
        self.revision += 1
        self._tell_all(with_events=list(self.guests))
        self.open()

    def _seat_stand_in(self, asker: Person, absent: Person) -> None:
        # If it is the opener who has dropped, the others must not have to wait for ever.
        if asker is not next(each for each in self.kept.people if each.id in self.guests):
            raise Refusal("not-opener")
        if absent.id in self.guests or not self.is_playing:
            raise Refusal("not-absent")
        self._set_stand_in(absent, True)
        self._tell_all()

    def _set_stand_in(self, person: Person, plays: bool) -> None:
        self.revision += person.stand_in != plays
        person.stand_in = plays
        if self._sitting and (seat := self._seat_of(person)) is not None:
            self._sitting.let_computer_play(seat, plays)

    def _unseat(self, person: Person, reason: str) -> None:
        self._dismiss(person, reason)
        self.kept.people.remove(person)
        self._absent_since.pop(person.id, None)
        if self._sitting and (seat := self._seat_of(person)) is not None:
            self._sitting.kept.match.chairs[seat].person = 0
            self._sitting.let_computer_play(seat, True)
        if not self.guests:  # Or computers would finish the game with nobody there.
            for absent in self.kept.people:
                self._set_stand_in(absent, False)
        if not (self.kept.people or self.kept.lapsed) and self._sitting:
            self._sitting.close()
            self._sitting = self.kept.game = None
        self._changed()

    def _dismiss(self, person: Person, reason: str) -> None:
        if guest := self.guests.pop(person.id, None):
            self._post(guest, Refused(VERSION, reason, final=True))

    def _changed(self) -> None:
        self.revision += 1
        self._tell_all()
        self.on_news()

    def _tell_all(self, with_events: list[int] | None = None) -> None:
        kept, sitting = self.kept, self._sitting
        people = [Member(p.name, p.id, p.id in self.guests, p.stand_in) for p in kept.people]
        for person in (each for each in kept.people if each.id in self.guests):
            state = State(VERSION, person.id, people, kept.setup, removed=self._last_removed)
            if sitting and (seat := self._seat_of(person)) is not None:
                # A copy, because a chair may change hands before this is sent.
                state.match = deepcopy(sitting.kept.match)
                if person.id in (with_events or ()):
                    state.events = list(sitting.lines[seat])
            self._post(self.guests[person.id], state)

    def _tell_seat(self, seat: int, lines: list[str]) -> None:
        if self.kept.game and (guest := self.guests.get(self.kept.game.match.chairs[seat].person)):
            self._post(guest, messages.Events(lines))
        self.on_news()

    def _post(self, guest: Guest, news: News) -> None:
        self.outbox.append((guest, news))
        self.on_news()

    def _seat_of(self, person: Person) -> int | None:
        return self.kept.game.match.seat_of(person.id) if self.kept.game else None

    def _person(self, person_id: int) -> Person:
        for person in self.kept.people:
            if person.id == person_id:
                return person
        raise Refusal("no-such-person")

    def _person_of(self, guest: Guest) -> Person | None:
        return next((each for each in self.kept.people if self.guests.get(each.id) is guest), None)
