"""Holds the newcomers whom a person must approve. They are callers, and are sent nothing yet.

A removal bans the person's token, but a new token costs nothing. So after the first removal, a
table admits by itself only the tokens that it trusts: those present at a removal, and those let in
since. The owner is asked about anyone else.

A guest also has a new token once the host's address has changed, since a token is kept for one
address. So at a hosted table, a newcomer with the name of a disconnected player claims that seat.
A name proves nothing, so the host is asked, who knows the guests and is always there.
"""

import secrets
from collections.abc import Container
from typing import NamedTuple

from copas.net import limits
from copas.net.messages import MAX_PLAYERS, Caller, Hello, NetError
from copas.net.server.connection_tracker import ClientConnection
from copas.net.server.room_state import Person, RoomState, hash_token

# Callers' IDs are above any person's. They are random, so that an answer that is sent again after a
# restart cannot match another caller.
_CALLER_IDS = range(2**39, 2**40)


class PendingJoin(NamedTuple):
    """A caller's hello and connection, held until they are answered."""

    hello: Hello
    client: ClientConnection
    claimed: Person | None = None  # The player whose seat they claim.


class AdmissionList:
    """Keeps a room's banned and trusted tokens, and the callers who await approval.

    A caller waits for as long as their connection lasts.
    """

    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.pending: dict[int, PendingJoin] = {}

    def callers_for(self, person: Person) -> list[Caller]:
        """Returns the callers whom this person is to answer."""
        is_owner = person is self._state.people[0]
        return [
            Caller((each.claimed or each.hello).name, number, each.claimed is not None)
            for number, each in self.pending.items()
            if (person.hosts if each.claimed else is_owner)
        ]

    def needs_approval(self, hello: Hello) -> bool:
        return bool(self._state.removed) and hash_token(hello.token) not in self._state.trusted

    def add_pending(self, join: PendingJoin) -> None:
        if not self._state.people:
            raise NetError("nobody-to-ask")
        alike = sum(bool(each.claimed) == bool(join.claimed) for each in self.pending.values())
        if alike >= (MAX_PLAYERS if join.claimed else limits.MAX_CALLERS):
            raise NetError("too-many-callers")
        self.pending[
            _CALLER_IDS.start + secrets.randbelow(_CALLER_IDS.stop - _CALLER_IDS.start)
        ] = join

    def void_claims(self, connected: Container[int]) -> list[int]:
        """Returns the callers who claim the seat of someone who has since come back or left."""
        return [
            number
            for number, (_, _, claimed) in self.pending.items()
            if claimed and (claimed.id in connected or claimed not in self._state.people)
        ]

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
