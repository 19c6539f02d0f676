"""Keeps out whoever was removed. A new token costs nothing, so strangers then wait to be let in."""

import secrets
from typing import NamedTuple

from copas.net import limits
from copas.net.messages import Caller, Hello, NetError
from copas.net.server.connection_tracker import ClientConnection
from copas.net.server.room_state import Person, RoomState, hash_token

# Above any person's, and random, so that an answer sent again after a restart fits no other caller.
_IDS = range(2**39, 2**40)


class PendingJoin(NamedTuple):
    hello: Hello
    client: ClientConnection


class AdmissionList:
    """A room's callers, each of whom waits for as long as their connection lasts."""

    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.pending: dict[int, PendingJoin] = {}

    @property
    def callers(self) -> list[Caller]:
        return [Caller(each.hello.name, number) for number, each in self.pending.items()]

    def needs_approval(self, hello: Hello) -> bool:
        return bool(self._state.removed) and hash_token(hello.token) not in self._state.trusted

    def add_pending(self, hello: Hello, client: ClientConnection) -> None:
        if not self._state.people:
            raise NetError("nobody-to-ask")
        if len(self.pending) >= limits.MAX_CALLERS:
            raise NetError("too-many-callers")
        self.pending[_IDS.start + secrets.randbelow(_IDS.stop - _IDS.start)] = PendingJoin(
            hello, client
        )

    def forget(self, client: ClientConnection) -> bool:
        """Whether that guest was waiting."""
        before = len(self.pending)
        self.pending = {n: each for n, each in self.pending.items() if each.client is not client}
        return len(self.pending) < before

    def trust(self, *keys: str) -> None:
        state = self._state
        kept = [key for key in state.trusted if key not in keys]
        state.trusted = [key for key in (*kept, *keys) if key not in state.removed]
        del state.trusted[: -limits.KEYS_KEPT]

    def ban(self, person: Person) -> None:
        state = self._state
        state.removed = [*state.removed, person.key][-limits.KEYS_KEPT :]
        self.trust(*(each.key for each in (*state.lapsed, *state.people)))
