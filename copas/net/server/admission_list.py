"""Keeps out whoever was removed from a table.

A removal bans the person's token, but a new token costs nothing. So after the first removal, a
table admits by itself only the tokens that it trusts: those present at a removal, and those let in
since. Anyone else is a caller, and is sent nothing of the table until the owner lets them in.
"""

import secrets
from typing import NamedTuple

from copas.net import limits
from copas.net.messages import Caller, Hello, NetError
from copas.net.server.connection_tracker import ClientConnection
from copas.net.server.room_state import Person, RoomState, hash_token

# Callers' IDs are above any person's. They are random, so that an answer that is sent again after a
# restart cannot match another caller.
_CALLER_IDS = range(2**39, 2**40)


class PendingJoin(NamedTuple):
    """A caller's hello and connection, held until the owner answers."""

    hello: Hello
    client: ClientConnection


class AdmissionList:
    """Keeps a room's banned and trusted tokens, and the callers who await approval.

    A caller waits for as long as their connection lasts.
    """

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
        self.pending[
            _CALLER_IDS.start + secrets.randbelow(_CALLER_IDS.stop - _CALLER_IDS.start)
        ] = PendingJoin(hello, client)

    def forget(self, client: ClientConnection) -> bool:
        """Drops the client's pending join, and returns whether it had one."""
        before = len(self.pending)
        self.pending = {n: each for n, each in self.pending.items() if each.client is not client}
        return len(self.pending) < before

    def trust(self, *keys: str) -> None:
        state = self._state
        kept = [key for key in state.trusted if key not in keys]
        state.trusted = [key for key in (*kept, *keys) if key not in state.removed]
        del state.trusted[: -limits.KEYS_KEPT]

    def ban(self, person: Person) -> None:
        """Bans the person's token, and trusts those of everyone else at the table."""
        state = self._state
        state.removed = [*state.removed, person.key][-limits.KEYS_KEPT :]
        self.trust(*(each.key for each in (*state.lapsed, *state.people)))
