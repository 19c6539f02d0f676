"""A table among people: who may do what, and who is told. It does no I/O."""

import time
from collections.abc import Callable, Container
from copy import deepcopy
from typing import Protocol

from copas.net import limits, messages
from copas.net.messages import VERSION, Hello, Member, News, Refusal, Refused, Request, State
from copas.net.server.chat_log import ChatLog
from copas.net.server.hosted_game import HostedGame
from copas.net.server.room_state import Person, RoomState
from copas.net.server.seating import enrol, new_game
from copas.table.table import Background

_REMOVED_KEPT = 100


class Guest(Protocol):
    def tell(self, news: News) -> None: ...


class Room:
    """A table's people and game. News waits in `outbox`, until `state` has been written.

    `revision` rises when `state` has changed in more than its moves and its chat.
    """

    def __init__(self, state: RoomState, background: Background) -> None:
        self.state = state
        self.outbox: list[tuple[Guest, News]] = []
        self.on_news: Callable[[], None] = lambda: None
        self.revision = 0
        self.guests: dict[int, Guest] = {}
        self.active_at = time.monotonic()
        self._background = background
        self._last_removed = 0
        self._absent_since = {person.id: self.active_at for person in state.people}
        self._chat = ChatLog(state)
        self._game = HostedGame(state.game, background) if state.game else None

    @property
    def is_playing(self) -> bool:
        return self._game is not None and not self._game.over

    @property
    def is_deserted(self) -> bool:
        since = time.monotonic() - limits.ABSENCE_ALLOWED
        return not self.guests and all(at <= since for at in self._absent_since.values())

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
        for guest in self.guests.values():
            if reason:
                self._post(guest, Refused(VERSION, reason, final=True))
        self.guests = {}
        if self._game:
            self._game.close()

    def admit(self, hello: Hello, guest: Guest) -> None:
        person = self.state.holder_of(hello.token)
        if person is None or person not in self.state.people:
            person = self._add(hello)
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

    def confirm_receipt(self, token: str) -> None:
        """That person's connection has closed in good order, so they got all that was sent."""
        person, game = self.state.holder_of(token), self.state.game
        if person and game and not self.is_playing and person.id not in game.end_received:
            game.end_received.append(person.id)
            self.revision += 1
            self.on_news()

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

    def drop_absentees(self) -> None:
        """Between games, nobody should be kept out or waiting by someone who has gone."""
        since = time.monotonic() - limits.ABSENCE_ALLOWED
        for person in [] if self.is_playing else list(self.state.people):
            if person.id not in self.guests and self._absent_since[person.id] <= since:
                self.state.people.remove(person)
                if self.state.seat_of(person) is not None:
                    self.state.lapsed.append(person)
                self._changed()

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
            case _ if person is not self.state.people[0]:
                raise Refusal("not-opener")
            case messages.Remove(other):
                removed = self._person(other)
                self._last_removed = other
                self.state.removed = [*self.state.removed[-_REMOVED_KEPT:], removed.key]
                self._unseat(removed, "removed")
            case messages.Change(setup):
                self._change(setup)
            case messages.Start():
                self._start()

    def _add(self, hello: Hello) -> Person:
        try:
            person = enrol(self.state, hello, is_playing=self.is_playing)
        except Refusal as refusal:
            if refusal.reason == "full" and (opener := self.guests.get(self.state.people[0].id)):
                self._post(opener, messages.Knock(hello.name))
            raise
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
        if setup.rules.players < len(self.state.people):
            raise Refusal("too-few-seats")
        self.state.setup = setup
        self._changed()

    def _start(self) -> None:
        if self.is_playing:
            raise Refusal("playing")
        standings = self._game.standings() if self._game else []
        self.state.game = new_game(self.state, standings)
        self.state.lapsed = []
        for person in self.state.people:
            person.stand_in = False
        self._game = HostedGame(self.state.game, self._background)
        self.revision += 1
        self._tell_all(with_events=self.guests)
        self.open()

    def _seat_stand_in(self, asker: Person, absent: Person) -> None:
        # If it is the opener who has dropped, the others must not have to wait for ever.
        if asker is not next(each for each in self.state.people if each.id in self.guests):
            raise Refusal("not-opener")
        if absent.id in self.guests or not self.is_playing:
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
        self._absent_since.pop(person.id, None)
        if self._game:
            self._game.let_computer_play(person.id, True, for_good=True)
        if not self.guests:  # Or computers would finish the game with nobody there.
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

    def _changed(self) -> None:
        self.revision += 1
        self._tell_all()
        self.on_news()

    def _tell_all(self, with_events: Container[int] = ()) -> None:
        state = self.state
        people = [Member(p.name, p.id, p.id in self.guests, p.stand_in) for p in state.people]
        for person in (each for each in state.people if each.id in self.guests):
            news = State(VERSION, person.id, people, state.setup, removed=self._last_removed)
            if self._game and (seat := state.seat_of(person)) is not None:
                # A copy, because a chair may change hands before this is sent.
                news.match = deepcopy(self._game.state.match)
                if person.id in with_events:
                    news.events = list(self._game.lines[seat])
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

    def _person_of(self, guest: Guest) -> Person | None:
        return next((each for each in self.state.people if self.guests.get(each.id) is guest), None)
