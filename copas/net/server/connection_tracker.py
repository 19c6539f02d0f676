"""Who at a table is connected, and for how long the others have been away."""

import time
from typing import Protocol

from copas.net import limits
from copas.net.messages import Role, ServerMessage
from copas.net.server.room_state import Person, RoomState


class ClientConnection(Protocol):
    def send_message(self, message: ServerMessage) -> None: ...


class ConnectionTracker:
    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.clients: dict[int, ClientConnection] = {}  # By person.
        self._absent_since = {person.id: time.monotonic() for person in state.people}

    @property
    def connected_players(self) -> list[Person]:
        """Those who are connected."""
        return [person for person in self._state.players if person.id in self.clients]

    @property
    def is_deserted(self) -> bool:
        since = time.monotonic() - limits.ABSENCE_TIMEOUT
        return not self.clients and all(at <= since for at in self._absent_since.values())

    def person_of(self, client: ClientConnection) -> Person | None:
        return next((p for p in self._state.people if self.clients.get(p.id) is client), None)

    def mark_absent(self, *people: Person) -> None:
        """From now."""
        self._absent_since |= {person.id: time.monotonic() for person in people}

    def forget(self, person: Person) -> None:
        self._absent_since.pop(person.id, None)

    def timed_out(self, *, is_playing: bool) -> list[Person]:
        """Those who have been gone for too long. A seat in a game is held for ever."""
        gone = self._away_for(limits.ABSENCE_TIMEOUT)
        return [person for person in gone if not (is_playing and person.role is Role.PLAYER)]

    def due_for_stand_in(self) -> list[Person]:
        """The players who have kept another waiting for as long as the table chose to wait."""
        wait = self._state.setup.stand_in_after
        gone = self._away_for(wait) if wait and self.connected_players else []
        return [person for person in gone if person.role is Role.PLAYER and not person.stand_in]

    def _away_for(self, seconds: float) -> list[Person]:
        away = (person for person in self._state.people if person.id not in self.clients)
        return [p for p in away if self._absent_since[p.id] <= time.monotonic() - seconds]
