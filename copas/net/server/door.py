"""Keeps out whoever was removed. A new token costs nothing, so strangers then wait to be let in."""

import secrets
from typing import NamedTuple

from copas.net import limits
from copas.net.messages import Caller, Hello, Refusal
from copas.net.server.attendance import Guest
from copas.net.server.room_state import Person, RoomState, key_of

# Above any person's, and random, so that an answer sent again after a restart fits no other caller.
_IDS = range(2**39, 2**40)


class Waiter(NamedTuple):
    hello: Hello
    guest: Guest


class Door:
    """A room's callers, each of whom waits for as long as their connection lasts."""

    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.waiting: dict[int, Waiter] = {}

    @property
    def callers(self) -> list[Caller]:
        return [Caller(each.hello.name, number) for number, each in self.waiting.items()]

    def stops(self, hello: Hello) -> bool:
        return bool(self._state.removed) and key_of(hello.token) not in self._state.trusted

    def hold(self, hello: Hello, guest: Guest) -> None:
        if not self._state.people:
            raise Refusal("nobody-to-ask")
        if len(self.waiting) >= limits.MAX_CALLERS:
            raise Refusal("too-many-callers")
        self.waiting[_IDS.start + secrets.randbelow(_IDS.stop - _IDS.start)] = Waiter(hello, guest)

    def forget(self, guest: Guest) -> bool:
        """Whether that guest was waiting."""
        before = len(self.waiting)
        self.waiting = {n: each for n, each in self.waiting.items() if each.guest is not guest}
        return len(self.waiting) < before

    def trust(self, *keys: str) -> None:
        state = self._state
        kept = [key for key in state.trusted if key not in keys]
        state.trusted = [key for key in (*kept, *keys) if key not in state.removed]
        del state.trusted[: -limits.KEYS_KEPT]

    def bar(self, person: Person) -> None:
        state = self._state
        state.removed = [*state.removed, person.key][-limits.KEYS_KEPT :]
        self.trust(*(each.key for each in (*state.lapsed, *state.people)))
